"""SVG pictures and the films that move them. Nothing here imports matplotlib."""

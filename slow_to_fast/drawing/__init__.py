"""What every picture shares: colours, SVG shapes, and the style of a chart."""

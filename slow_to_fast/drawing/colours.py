"""The colours that every film and chart shares."""

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN = "#0072B2", "#D55E00", "#009E73"
PINK, SKY, GOLD = "#CC79A7", "#56B4E9", "#E69F00"

INK, GREY, PALE, WHITE = "#222222", "#8A8A8A", "#E4E4E4", "#FFFFFF"

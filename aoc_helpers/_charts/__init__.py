"""Charts with axes, drawn by matplotlib in one house style."""

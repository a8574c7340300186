"""More shapes for the lessons' films and diagrams, beside the kit's basic ones."""

from slow_to_fast.drawing.shapes import TEXT, Point, Shape, Value, rect, spell, text


def window(x: float, y: float, width: float, height: float, *children: Shape) -> Shape:
    """A group that shows only the parts of its children that lie inside a rectangle."""
    # A clip path would need an id, which could clash with another film on the same page.
    box: dict[str, Value] = {"x": x, "y": y, "width": width, "height": height}
    return Shape("svg", box | {"viewBox": " ".join(map(spell, box.values()))}, list(children))


def tile(at: Point, width: float, height: float, **attributes: Value) -> Shape:
    """A rounded rectangle whose centre is `at`."""
    corner = min(3, width / 6)
    return rect(at[0] - width / 2, at[1] - height / 2, width, height, rx=corner, **attributes)


def circle(at: Point, radius: float, **attributes: Value) -> Shape:
    return Shape("circle", {"cx": at[0], "cy": at[1], "r": radius} | attributes)


def ring(at: Point, radius: float, **attributes: Value) -> Shape:
    """An empty circle, for drawing attention to whatever is inside it."""
    attributes.setdefault("stroke_width", 2.5)
    return circle(at, radius, fill="none", stroke=TEXT, **attributes)


def path(*steps: Value, **attributes: Value) -> Shape:
    """An SVG path from its commands and points, such as `path("M", (0, 0), "H", 10)`."""
    return Shape("path", {"d": " ".join(map(spell, steps)), "fill": "none"} | attributes)


def bold(at: Point, words: object, size: float = 14, **attributes: Value) -> Shape:
    return text(at, words, size, font_weight=600, **attributes)


def heading(at: Point, words: object, size: float = 14, **attributes: Value) -> Shape:
    """Bold words that start at `at` and run to the right."""
    return bold(at, words, size, text_anchor="start", **attributes)

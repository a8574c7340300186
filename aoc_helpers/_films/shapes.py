"""The shapes that diagrams are made of, and their SVG. A film moves the same shapes."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from aoc_helpers._films.colours import INK, WHITE

Point = tuple[float, float]
Value = str | float | Point

SPAN = 640  # the width of every diagram, in its own units
# These follow JupyterLab's theme. In an image, which cannot see it, they make a white card.
TEXT, PAPER, FAINT = "currentColor", "var(--jp-layout-color0,#fff)", "#88888838"
_LOOK = (
    f"color:var(--jp-content-font-color0,#222);background:{PAPER};"
    "font:14px system-ui,sans-serif;text-anchor:middle;display:block;max-width:100%;height:auto"
)
_TRANSFORMS = ("translate", "rotate", "scale")  # a shape may have one; nest groups for more


@dataclass(eq=False)
class Shape:
    tag: str
    attributes: dict[str, Value]
    children: list["Shape"] = field(default_factory=list)
    words: str = ""
    # For each attribute that a film changes: (second, value), in order.
    keys: dict[str, list[tuple[float, Value]]] = field(default_factory=dict)

    def add(self, child: "Shape") -> "Shape":
        self.children.append(child)
        return child


def group(*children: Shape, **attributes: Value) -> Shape:
    """Like the others, it takes `role`, which says what a shape stands for in the story."""
    return Shape("g", attributes, list(children))


def window(x: float, y: float, width: float, height: float, *children: Shape) -> Shape:
    """A group that hides what leaves it. A clip path would need an id, unique on the page."""
    box: dict[str, Value] = {"x": x, "y": y, "width": width, "height": height}
    return Shape("svg", box | {"viewBox": " ".join(map(spell, box.values()))}, list(children))


def rect(x: float, y: float, width: float, height: float, **attributes: Value) -> Shape:
    return Shape("rect", {"x": x, "y": y, "width": width, "height": height} | attributes)


def tile(at: Point, width: float, height: float, **attributes: Value) -> Shape:
    """A rounded rectangle, by its centre."""
    corner = min(3, width / 6)
    return rect(at[0] - width / 2, at[1] - height / 2, width, height, rx=corner, **attributes)


def circle(at: Point, radius: float, **attributes: Value) -> Shape:
    return Shape("circle", {"cx": at[0], "cy": at[1], "r": radius} | attributes)


def line(start: Point, end: Point, **attributes: Value) -> Shape:
    ends: dict[str, Value] = dict(zip(("x1", "y1", "x2", "y2"), (*start, *end)))
    return Shape("line", ends | {"stroke": TEXT} | attributes)


def path(*steps: Value, **attributes: Value) -> Shape:
    return Shape("path", {"d": outline(*steps), "fill": "none"} | attributes)


def outline(*steps: Value) -> str:
    return " ".join(map(spell, steps))


def text(at: Point, words: object, size: float = 14, **attributes: Value) -> Shape:
    """Centred on `at`, unless a `text_anchor` says otherwise."""
    # A control character would make the whole image unreadable as XML.
    shown = "".join(c if c.isprintable() else "\ufffd" for c in str(words))
    look: dict[str, Value] = {"x": at[0], "y": at[1] + 0.36 * size, "font_size": size}
    if (fill := attributes.get("fill", TEXT)) not in (TEXT, INK, WHITE):
        # Mixed with the theme's own ink, a colour can be read on light and on dark.
        look["style"] = f"fill:color-mix(in srgb,{fill} 75%,{TEXT})"
    return Shape("text", look | attributes, words=shown)


def heading(finding: str) -> Shape:
    return text((8, 14), finding, 15, text_anchor="start", font_weight=600)


def spell(value: Value) -> str:
    """Rounded, so that a stored diagram is the same on every machine."""
    if isinstance(value, tuple):
        return " ".join(map(spell, value))
    return value if isinstance(value, str) else f"{round(value, 2) + 0:.8g}"


def to_element(shape: Shape, seconds: float = 0) -> Element:
    """As the shape stands now; with `seconds`, also how it moves over a film that long."""
    element = Element(shape.tag)
    element.text = shape.words
    for name, value in shape.attributes.items():
        if name in _TRANSFORMS:
            element.set("transform", f"{name}({spell(value)})")
        else:
            element.set("class" if name == "role" else name.replace("_", "-"), spell(value))
    for name, keys in shape.keys.items() if seconds else ():
        element.append(_animation(name, [*keys, (seconds, keys[-1][1])], seconds))
    element.extend(
        to_element(child, seconds)
        for child in shape.children
        if seconds or child.attributes.get("display") != "none"
    )
    return element


def _animation(name: str, keys: list[tuple[float, Value]], seconds: float) -> Element:
    animation = Element("animate", attributeName=name.replace("_", "-"))
    if name in _TRANSFORMS:
        animation = Element("animateTransform", attributeName="transform", type=name)
    if name == "display":
        animation.set("calcMode", "discrete")
    animation.set("values", ";".join(spell(value) for _, value in keys))
    animation.set("keyTimes", ";".join(f"{round(time / seconds, 5):g}" for time, _ in keys))
    animation.attrib |= {"dur": f"{spell(seconds)}s", "repeatCount": "indefinite"}
    return animation


def svg(description: str, height: float, content: Iterable[Element]) -> Element:
    root = Element(
        "svg", xmlns="http://www.w3.org/2000/svg", style=_LOOK, fill=TEXT, role="img"
    )
    root.attrib |= {"viewBox": f"0 0 {SPAN} {spell(height)}", "aria-label": description}
    root.set("width", spell(SPAN * 9 / 8))
    root.extend(content)
    return root


def add_image(parent: Element, picture: Element) -> None:
    """As an image, since JupyterLab strips inline SVG from an untrusted notebook."""
    data = b64encode(tostring(picture, encoding="utf-8", xml_declaration=False)).decode()
    address = f"data:image/svg+xml;base64,{data}"
    SubElement(parent, "img", src=address, alt=picture.attrib["aria-label"])


class Diagram(NamedTuple):
    """A still picture of the things in the story."""

    height: float
    scene: Shape

"""The basic shapes that diagrams are made of, and how they are written as SVG.

A shape's keyword arguments are SVG attributes, with "_" in place of "-". There is one more,
`role`, which says what the shape stands for (such as "crate") so that tests can find it.
"""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element, SubElement, tostring

from slow_to_fast.drawing.colours import INK, WHITE

Point = tuple[float, float]
Value = str | float | Point

SPAN = 640  # the width of every diagram, in its own units
# These follow JupyterLab's theme. An image cannot see the theme, so it is dark on white.
TEXT, PAPER, FAINT = "currentColor", "var(--jp-layout-color0,#fff)", "#88888838"
_LOOK = (
    f"color:var(--jp-content-font-color0,#222);background:{PAPER};"
    "font:14px system-ui,sans-serif;text-anchor:middle;display:block;max-width:100%;height:auto"
)
TRANSFORMS = ("translate", "rotate", "scale")  # a shape may have one; nest groups for more


@dataclass(eq=False)
class Shape:
    """One SVG element. In a film, `attributes` holds the values after the latest step."""

    tag: str
    attributes: dict[str, Value]
    children: list["Shape"] = field(default_factory=list)
    words: str = ""

    def add(self, child: "Shape") -> "Shape":
        self.children.append(child)
        return child

    @property
    def position(self) -> Point:
        return cast(Point, self.attributes["translate"])


def group(*children: Shape, **attributes: Value) -> Shape:
    return Shape("g", attributes, list(children))


def rect(x: float, y: float, width: float, height: float, **attributes: Value) -> Shape:
    return Shape("rect", {"x": x, "y": y, "width": width, "height": height} | attributes)


def line(start: Point, end: Point, **attributes: Value) -> Shape:
    ends: dict[str, Value] = dict(zip(("x1", "y1", "x2", "y2"), (*start, *end)))
    return Shape("line", ends | {"stroke": TEXT} | attributes)


def text(at: Point, words: object, size: float = 14, **attributes: Value) -> Shape:
    """Words that are centred on `at`, unless `text_anchor` is "start" or "end"."""
    # A control character would make the whole image unreadable as XML.
    shown = "".join(c if c.isprintable() else "\ufffd" for c in str(words))
    look: dict[str, Value] = {"x": at[0], "y": at[1] + 0.36 * size, "font_size": size}
    if (fill := attributes.get("fill", TEXT)) not in (TEXT, INK, WHITE):
        # Mixing in the theme's text colour keeps the words readable in light and dark themes.
        look["style"] = f"fill:color-mix(in srgb,{fill} 75%,{TEXT})"
    return Shape("text", look | attributes, words=shown)


def small_print(at: Point, words: object, **attributes: Value) -> Shape:
    """Small, pale words, such as the name of an axis."""
    return text(at, words, 12, opacity=0.7, **attributes)


def spell(value: Value) -> str:
    """A value as SVG text. Numbers are rounded, so that every machine writes the same."""
    if isinstance(value, tuple):
        return " ".join(map(spell, value))
    if isinstance(value, str):
        return value
    return f"{round(value, 2) + 0:.8g}"  # adding 0 turns -0.0 into 0.0


def to_element(shape: Shape) -> Element:
    """The shape and its visible children as SVG."""
    element = Element(shape.tag)
    element.text = shape.words
    for name, value in shape.attributes.items():
        if name in TRANSFORMS:
            element.set("transform", f"{name}({spell(value)})")
        else:
            element.set("class" if name == "role" else name.replace("_", "-"), spell(value))
    visible = (child for child in shape.children if child.attributes.get("display") != "none")
    element.extend(map(to_element, visible))
    return element


def svg(description: str, height: float, content: Iterable[Element]) -> Element:
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", style=_LOOK, fill=TEXT)
    root.attrib |= {"viewBox": f"0 0 {SPAN} {spell(height)}", "aria-label": description}
    root.attrib |= {"role": "img", "width": spell(SPAN * 9 / 8)}
    root.extend(content)
    return root


def add_image(parent: Element, picture: Element) -> None:
    """Add an SVG as an image, since JupyterLab strips inline SVG from untrusted notebooks."""
    data = b64encode(tostring(picture, encoding="utf-8", xml_declaration=False)).decode()
    address = f"data:image/svg+xml;base64,{data}"
    SubElement(parent, "img", src=address, alt=picture.attrib["aria-label"])


class Diagram(NamedTuple):
    """A still picture: a group of shapes, and the height that they need."""

    height: float
    scene: Shape

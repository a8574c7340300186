"""A film: shapes that move in captioned steps, as one SVG that the browser plays by itself."""

from collections.abc import Sequence
from importlib.resources import files
from itertools import accumulate, pairwise
from math import dist
from textwrap import wrap
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from aoc_helpers._films.shapes import (
    SPAN,
    Point,
    Shape,
    Value,
    add_image,
    group,
    heading,
    spell,
    svg,
    text,
    to_element,
)

Span = tuple[float, float]  # a part of the current step, from 0 to 1
WHOLE, EARLY, LATE = (0, 1), (0, 0.3), (0.7, 1)

_AT_REST: dict[str, Value] = {"opacity": 1, "translate": (0, 0), "rotate": 0, "scale": 1}
_CAPTION_ROOM = 62
# CSS cannot stop an SVG's own animation, so the last frame stands by to take its place.
_LESS_MOTION = (
    ".aoc-still{display:none}@media(prefers-reduced-motion:reduce)"
    "{.aoc-still{display:inline}.aoc-moving,.aoc-captions{display:none}}"
)


class Step(NamedTuple):
    caption: str
    begins: float  # in seconds
    rests: float  # from here until the next begins, nothing moves


class Film:
    """Add shapes to `scene`; then call `step` for each step, and say what moves during it.

    The first step is the opening frame. The last frame is shown wherever nothing may move.
    """

    def __init__(self, title: str, description: str, height: float) -> None:
        self.description, self.height = f"Film: {description} {title}.", height
        self.scene = group(heading(title))
        self.steps: list[Step] = []
        self._seconds = 0.0

    def add(self, shape: Shape) -> Shape:
        return self.scene.add(shape)

    def step(self, caption: str, seconds: float = 1, pause: float | None = None) -> None:
        """With no `pause`, it rests for long enough to read the caption."""
        seconds = seconds if self.steps else 0
        self.steps.append(Step(caption, self._seconds, self._seconds + seconds))
        reading = max(0.6, len(caption) / 28 - seconds)
        self._seconds = round(self._seconds + seconds + (pause or reading), 2)

    def move(self, shape: Shape, span: Span = WHOLE, **targets: Value) -> None:
        """Take attributes smoothly from where they stand to new values."""
        for name, target in targets.items():
            now = shape.attributes[name] if name in shape.attributes else _AT_REST[name]
            if target != now:
                self._key(shape, name, span[0], now)
                self._key(shape, name, span[1], target)

    def travel(self, shape: Shape, route: list[Point], span: Span = WHOLE) -> None:
        """Translate through each point of a route, at a steady speed."""
        points: list[Any] = [shape.attributes["translate"], *route]
        covered = list(accumulate((dist(*leg) for leg in pairwise(points)), initial=0.0))
        for so_far, point in zip(covered, points) if covered[-1] else ():
            self._key(shape, "translate", _part(span, so_far / covered[-1]), point)

    def show(self, shape: Shape, when: float = 1, visible: bool = True) -> Shape:
        if not shape.keys.get("display"):
            self._key(shape, "display", 0, "none" if visible else "inline")
        self._key(shape, "display", when, "inline" if visible else "none")
        return shape

    def fade_in(self, shape: Shape, span: Span = LATE) -> Shape:
        shape.attributes["opacity"] = 0
        self.move(shape, span, opacity=1)
        return shape

    def swap(self, holder: Shape, new: Shape, when: float = 1) -> Shape:
        """Show `new` in a group, in place of what the group has shown until then."""
        if holder.children:
            self.show(holder.children[-1], when, visible=False)
        return self.show(holder.add(new), when)

    def _key(self, shape: Shape, name: str, when: float, value: Value) -> None:
        keys, step = shape.keys.setdefault(name, []), self.steps[-1]
        time = max(_part((step.begins, step.rests), when), keys[-1][0] if keys else 0)
        if not keys:
            keys.append((0, value))
        elif keys[-1] != (time, value):
            keys.append((time, value))
        if len(keys) == 1 and name != "display":
            keys.append((time, value))
        shape.attributes[name] = value

    def to_svg(self) -> Element:
        style = Element("style")
        style.text = _LESS_MOTION
        moving = to_element(group(self.scene, role="aoc-moving"), self._seconds)
        still = group(self.scene, self._caption(self.steps[-1]), role="aoc-still")
        captions = to_element(self._captions(), self._seconds)
        layers = [style, moving, captions, to_element(still)]
        root = svg(self.description, self.height + _CAPTION_ROOM, layers)
        root.set("data-height", spell(self.height))
        return root

    def _captions(self) -> Shape:
        """Inside the picture, for where scripts may not run. The player reads them here."""
        captions = group(role="aoc-captions")
        for step, following in zip(self.steps, [*self.steps[1:], None]):
            shape = captions.add(self._caption(step))
            shape.attributes |= {"data_begins": step.begins, "data_rests": step.rests}
            shape.keys["display"] = [(0, "none"), (step.begins, "inline")]
            if following:
                shape.keys["display"].append((following.begins, "none"))
                shape.attributes["display"] = "none"
        return captions

    def _caption(self, step: Step) -> Shape:
        rows = enumerate(wrap(step.caption, 82, break_on_hyphens=False))
        return group(*(text((SPAN / 2, self.height + 14 + 18 * n), row) for n, row in rows))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        holder = Element("div", {"class": "aoc-film"})
        add_image(holder, self.to_svg())
        SubElement(holder, "script").text = (files(__package__) / "player.js").read_text(
            "utf-8"
        )
        page = tostring(holder, encoding="unicode", method="html")
        return {"text/html": page, "text/plain": self.description}


def _part(span: Span, share: float) -> float:
    return span[0] + (span[1] - span[0]) * share


def slices(count: int, span: Span = WHOLE) -> list[Span]:
    """Equal parts of a span, for things that take turns."""
    return [(_part(span, n / count), _part(span, (n + 1) / count)) for n in range(count)]


def stops(count: int, singly: int, strides: int) -> list[int]:
    """Which of steps 1 to `count` a film shows: the first few, then some evenly spaced."""
    if count <= singly + strides:
        return list(range(1, count + 1))
    later = (singly + (count - singly) * n // strides for n in range(1, strides + 1))
    return [*range(1, singly + 1), *later]


def only_first(things: Sequence[object], most: int, name: str) -> str:
    """What a caption adds when a film shows only the first of these things."""
    return f" Thinned to the first {most} of {len(things):,} {name}." * (len(things) > most)

"""A film: shapes that move in captioned steps, as one SVG that the browser plays by itself."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from itertools import accumulate, pairwise
from math import dist
from textwrap import wrap
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from aoc_helpers._films.shapes import heading
from slow_to_fast.drawing.shapes import (
    SPAN,
    TRANSFORMS,
    Point,
    Shape,
    Value,
    add_image,
    group,
    spell,
    svg,
    text,
    to_element,
)

Span = tuple[float, float]  # a part of the current step, which starts at 0 and ends at 1
KeyFrames = list[tuple[float, Value]]  # an attribute's values, as (second, value) in time order
WHOLE, EARLY, LATE = (0, 1), (0, 0.3), (0.7, 1)

_AT_REST: dict[str, Value] = {"opacity": 1, "translate": (0, 0), "rotate": 0, "scale": 1}
_CAPTION_ROOM = 62
# For readers who turn motion off. CSS cannot stop the animation, so it shows a still instead.
_LESS_MOTION = (
    ".aoc-still{display:none}@media(prefers-reduced-motion:reduce)"
    "{.aoc-still{display:inline}.aoc-moving,.aoc-captions{display:none}}"
)


class Step(NamedTuple):
    caption: str
    begins: float  # in seconds
    rests: float  # nothing moves from this second until the next step begins


class Film:
    """Shapes that move in steps. `add` the shapes, then call `step` and say what moves in it.

    A `when` or a `span` says where in the current step something happens, from 0 to 1. The
    first step is the opening frame. Readers who turn motion off see only the last frame.
    """

    def __init__(self, title: str, description: str, height: float) -> None:
        self.description = f"Film: {description} {title}."
        self.height = height
        self.scene = group(heading((8, 14), title, 15))
        self.steps: list[Step] = []
        self._seconds = 0.0
        self._key_frames: dict[Shape, dict[str, KeyFrames]] = defaultdict(dict)

    def add(self, shape: Shape) -> Shape:
        """Add a shape that is there from the start of the film."""
        return self.scene.add(shape)

    def step(self, caption: str, seconds: float = 1, pause: float | None = None) -> None:
        """Start a step. Without a `pause`, it is followed by time to read the caption."""
        seconds = seconds if self.steps else 0
        self.steps.append(Step(caption, self._seconds, self._seconds + seconds))
        reading = max(0.6, len(caption) / 28 - seconds)
        self._seconds = round(self._seconds + seconds + (pause or reading), 2)

    def move(self, shape: Shape, span: Span = WHOLE, **targets: Value) -> None:
        """Change some of a shape's attributes smoothly to new values."""
        for name, target in targets.items():
            now = shape.attributes[name] if name in shape.attributes else _AT_REST[name]
            if target != now:
                self._key(shape, name, span[0], now)
                self._key(shape, name, span[1], target)

    def travel(self, shape: Shape, route: list[Point], span: Span = WHOLE) -> None:
        """Move a shape through each point of a route in turn, at a steady speed."""
        points = [shape.position, *route]
        covered = list(accumulate((dist(*leg) for leg in pairwise(points)), initial=0.0))
        if covered[-1] > 0:
            for so_far, point in zip(covered, points):
                self._key(shape, "translate", part_way(span, so_far / covered[-1]), point)

    def show(self, shape: Shape, when: float = 1, inside: Shape | None = None) -> Shape:
        """Add a shape that appears at once, to the scene or to the group `inside`."""
        self._set_visible(shape, when, True)
        return (inside or self.scene).add(shape)

    def fade_in(self, shape: Shape, span: Span = LATE, inside: Shape | None = None) -> Shape:
        """Add a shape that appears gradually, to the scene or to the group `inside`."""
        shape.attributes["opacity"] = 0
        self.move(shape, span, opacity=1)
        return (inside or self.scene).add(shape)

    def hide(self, shape: Shape, when: float = 1) -> None:
        self._set_visible(shape, when, False)

    def hide_while_moving(self, shape: Shape) -> None:
        """Hide a shape until this step ends, such as a reading that is only true at rest."""
        self.hide(shape, 0.02)
        self._set_visible(shape, 1, True)

    def swap(self, holder: Shape, new: Shape, when: float = 1) -> None:
        """Show `new` in the group `holder`, in place of what that has shown until then."""
        if holder.children:
            self.hide(holder.children[-1], when)
        self.show(new, when, inside=holder)

    def _set_visible(self, shape: Shape, when: float, visible: bool) -> None:
        # Until its first change, a shape is the opposite of what it changes to.
        self._key_frames[shape].setdefault("display", [(0, "none" if visible else "inline")])
        self._key(shape, "display", when, "inline" if visible else "none")

    def _key(self, shape: Shape, name: str, when: float, value: Value) -> None:
        """Record a key frame: the value that an attribute has at one moment of this step."""
        step = self.steps[-1]
        time = part_way((step.begins, step.rests), when)
        keys = self._key_frames[shape].setdefault(name, [(0, value)])
        key = (max(time, keys[-1][0]), value)  # a browser needs the times in order
        if key != keys[-1] or len(keys) == 1:
            keys.append(key)
        shape.attributes[name] = value

    def to_svg(self) -> Element:
        style = Element("style")
        style.text = _LESS_MOTION
        moving = self._animated(group(self.scene, role="aoc-moving"))
        still = group(self.scene, self._caption(self.steps[-1]), role="aoc-still")
        layers = [style, moving, self._animated(self._captions()), to_element(still)]
        root = svg(self.description, self.height + _CAPTION_ROOM, layers)
        root.set("data-height", spell(self.height))
        return root

    def _animated(self, shape: Shape) -> Element:
        """The shape as SVG, with an animation for each attribute that the film changes."""
        element = to_element(Shape(shape.tag, shape.attributes, words=shape.words))
        for name, keys in self._key_frames[shape].items():
            held_to_the_end = [*keys, (self._seconds, keys[-1][1])]
            element.append(_animation(name, held_to_the_end, self._seconds))
        element.extend(map(self._animated, shape.children))
        return element

    def _captions(self) -> Shape:
        """The captions as part of the SVG, for pages without scripts. player.js reads them."""
        captions = group(role="aoc-captions")
        for step, following in zip(self.steps, [*self.steps[1:], None]):
            shape = captions.add(self._caption(step))
            shape.attributes |= {"data_begins": step.begins, "data_rests": step.rests}
            self._key_frames[shape]["display"] = [(0, "none"), (step.begins, "inline")]
            if following:
                self._key_frames[shape]["display"].append((following.begins, "none"))
                shape.attributes["display"] = "none"
        return captions

    def _caption(self, step: Step) -> Shape:
        rows = enumerate(wrap(step.caption, 82, break_on_hyphens=False))
        return group(*(text((SPAN / 2, self.height + 14 + 18 * n), row) for n, row in rows))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        holder = Element("div", {"class": "aoc-film"})
        add_image(holder, self.to_svg())
        player = files(__package__) / "player.js"
        SubElement(holder, "script").text = player.read_text("utf-8")
        page = tostring(holder, encoding="unicode", method="html")
        return {"text/html": page, "text/plain": self.description}


def _animation(name: str, keys: KeyFrames, seconds: float) -> Element:
    animation = Element("animate", attributeName=name.replace("_", "-"))
    if name in TRANSFORMS:
        animation = Element("animateTransform", attributeName="transform", type=name)
    if name == "display":
        animation.set("calcMode", "discrete")
    animation.set("values", ";".join(spell(value) for _, value in keys))
    animation.set("keyTimes", ";".join(f"{round(time / seconds, 5):g}" for time, _ in keys))
    animation.attrib |= {"dur": f"{spell(seconds)}s", "repeatCount": "indefinite"}
    return animation


class Label:
    """A place in a film for words that change. `size` and `look` are passed to `text`."""

    def __init__(self, film: Film, at: Point, size: float = 14, **look: Value) -> None:
        self.shape = film.add(group())
        self._film = film
        self._text: Callable[..., Shape] = partial(text, at, size=size, **look)

    def say(self, words: str, when: float = 1, **look: Value) -> None:
        """Replace the words. Any `look` that is given here applies to these words only."""
        self._film.swap(self.shape, self._text(words, **look), when)


def part_way(span: Span, share: float) -> float:
    """The moment that is `share` of the way through a span."""
    return span[0] + (span[1] - span[0]) * share


def slices(count: int, span: Span = WHOLE) -> list[Span]:
    """Cut a span into equal parts, for things that move one after another."""
    return [(part_way(span, n / count), part_way(span, (n + 1) / count)) for n in range(count)]


def stops(count: int, singly: int, strides: int) -> list[int]:
    """Which of steps 1 to `count` to show: the first `singly`, then `strides` spread out."""
    if count <= singly + strides:
        return list(range(1, count + 1))
    later = (singly + (count - singly) * n // strides for n in range(1, strides + 1))
    return [*range(1, singly + 1), *later]


def only_first(things: Sequence[object], most: int, name: str) -> str:
    """A sentence for a caption if there are more than `most` things, or else nothing."""
    if len(things) <= most:
        return ""
    return f" Thinned to the first {most} of {len(things):,} {name}."

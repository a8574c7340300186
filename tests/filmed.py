"""Reading what a diagram shows, or what a film shows at any moment, from its SVG alone."""

import re
from base64 import b64decode
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from math import cos, dist, radians, sin
from xml.etree import ElementTree

NUMBER = r"-?[\d.]+(?:e[-+]?\d+)?"
UNMOVED = (1, 0, 0, 1, 0, 0)  # a transform, as the six numbers of SVG's matrix(a b c d e f)


@dataclass
class Mark:
    """One visible shape at one moment. Its role is its class in the SVG."""

    look: dict
    at: tuple
    words: str  # its own, and those of everything inside it
    inside: list

    def all(self, role):
        own = [self] if self.look.get("class") == role else []
        return own + [mark for child in self.inside for mark in child.all(role)]

    def one(self, role):
        (mark,) = self.all(role)
        return mark

    def texts(self, role):
        return [mark.words for mark in self.all(role)]

    def nearest(self, role, at):
        return min(self.all(role), key=lambda mark: dist(mark.at, at))


def svg_of(film):
    data = re.search(r"base64,([^\"]*)", film._repr_mimebundle_()["text/html"])[1]
    return ElementTree.fromstring(b64decode(data))


def frames(film):
    """The frame at the end of each step."""
    moving = svg_of(film)[1]
    return [read(moving, step.rests + 0.05) for step in film.steps]


def midway(film, step, share=0.5):
    """The frame that is `share` of the way through a step."""
    _, begins, rests = film.steps[step]
    return read(svg_of(film)[1], begins + share * (rests - begins))


def on_show(explorer):
    """The diagram that an explorer has sent to the page."""
    return read(ElementTree.fromstring(explorer._page.value)[0][0])


def read(element, second=0, outer=UNMOVED):
    """An SVG element as it looks at this second, or None if it is hidden."""
    look = dict(element.attrib)
    shapes = []
    for child in element:
        if "animate" not in child.tag:
            shapes.append(child)
        elif kind := child.get("type"):
            look["transform"] = f"{kind}({_value(child, second)})"
        else:
            look[child.get("attributeName")] = _value(child, second)
    if look.get("display") == "none" or float(look.get("opacity", 1)) == 0:
        return None

    def total(*names):
        return sum(float(look[name]) for name in names if name in look)

    a, b, c, d, e, f = matrix = _combined(outer, look.get("transform", ""))
    x = total("x", "cx", "x2") + total("width") / 2
    y = total("y", "cy", "y2") + total("height") / 2 - 0.36 * total("font-size")
    at = (round(a * x + c * y + e, 1), round(b * x + d * y + f, 1))
    inside = [mark for shape in shapes if (mark := read(shape, second, matrix))]
    words = (element.text or "") + "".join(mark.words for mark in inside)
    return Mark(look, at, words, inside)


@cache
def _numbers(text):
    return [float(number) for number in re.findall(NUMBER, text)]


def _value(animation, second):
    """An animated attribute's value. Colours and paths are not blended between key frames."""
    values = animation.get("values").split(";")
    times = _numbers(animation.get("keyTimes"))
    now = second / float(animation.get("dur").removesuffix("s"))
    n = bisect_right(times, now) - 1
    if animation.get("calcMode") == "discrete" or values[n][0] in "#M":
        return values[n]
    share = (now - times[n]) / (times[n + 1] - times[n])
    pairs = zip(_numbers(values[n]), _numbers(values[n + 1]), strict=True)
    return " ".join(str(start + share * (end - start)) for start, end in pairs)


def _combined(outer, transform):
    """The matrix of an element that has this transform, inside a parent with matrix `outer`."""
    if not transform:
        return outer
    a, b, c, d, e, f = outer
    kind, _, arguments = transform.partition("(")
    numbers = _numbers(arguments)
    x, y = numbers[0], numbers[-1]
    if kind == "translate":
        return a, b, c, d, a * x + c * y + e, b * x + d * y + f
    if kind == "scale":
        return a * x, b * x, c * y, d * y, e, f
    co, si = cos(radians(x)), sin(radians(x))
    return a * co + c * si, b * co + d * si, c * co - a * si, d * co - b * si, e, f

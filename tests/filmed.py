"""Reading back what a diagram, or a film at any moment, shows. It goes by the SVG alone."""

import re
from base64 import b64decode
from bisect import bisect_right
from dataclasses import dataclass
from math import cos, dist, radians, sin
from xml.etree import ElementTree

import numpy as np

NUMBER = r"-?[\d.]+(?:e[-+]?\d+)?"


@dataclass
class Mark:
    look: dict
    at: tuple
    words: str  # its own, and those of everything inside it
    inside: list

    def all(self, role):
        own = [self] * (self.look.get("class") == role)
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
    _, begins, rests = film.steps[step]
    return read(svg_of(film)[1], begins + share * (rests - begins))


def on_show(explorer):
    """The diagram that an explorer has sent to the page."""
    return read(ElementTree.fromstring(explorer._page.value)[0][0])


def read(element, second=0, outer=np.eye(3)):  # noqa: B008
    """None if it is hidden."""
    look, shapes = dict(element.attrib), []
    for child in element:
        if "animate" not in child.tag:
            shapes.append(child)
        elif kind := child.get("type"):
            look["transform"] = f"{kind}({_value(child, second)})"
        else:
            look[child.get("attributeName")] = _value(child, second)
    if look.get("display") == "none" or float(look.get("opacity", 1)) == 0:
        return None
    matrix = outer @ _matrix(look.get("transform", ""))
    number = lambda *names: sum(float(look.get(name, 0)) for name in names)  # noqa: E731
    x = number("x", "cx", "x2") + number("width") / 2
    y = number("y", "cy", "y2") + number("height") / 2 - 0.36 * number("font-size")
    inside = list(filter(None, (read(shape, second, matrix) for shape in shapes)))
    words = (element.text or "") + "".join(mark.words for mark in inside)
    return Mark(look, tuple((matrix @ (x, y, 1))[:2].round(1).tolist()), words, inside)


def _value(animation, second):
    values = animation.get("values").split(";")
    times = [
        float(t) * float(animation.get("dur")[:-1])
        for t in animation.get("keyTimes").split(";")
    ]
    n = bisect_right(times, second) - 1
    if animation.get("calcMode") == "discrete" or values[n][0] in "#M":
        return values[n]
    share = (second - times[n]) / (times[n + 1] - times[n])
    ends = [np.array(re.findall(NUMBER, value), float) for value in values[n : n + 2]]
    return " ".join(map(str, ends[0] + share * (ends[1] - ends[0])))


def _matrix(transform):
    numbers = [float(n) for n in re.findall(NUMBER, transform.partition("(")[2])]
    if transform.startswith("translate"):
        return np.array([(1, 0, numbers[0]), (0, 1, numbers[1]), (0, 0, 1)])
    if transform.startswith("rotate"):
        c, s = cos(radians(numbers[0])), sin(radians(numbers[0]))
        return np.array([(c, -s, 0), (s, c, 0), (0, 0, 1)])
    return np.diag([numbers[0], numbers[-1], 1]) if numbers else np.eye(3)

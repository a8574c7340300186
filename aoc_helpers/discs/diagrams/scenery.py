"""What the pictures of the discs share: their colours, a disc, the capsule and a dial."""

from math import cos, sin, tau

from aoc_helpers._films.film import WHOLE, Film, Span
from aoc_helpers._films.shapes import bold, circle, path
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import bounces_at
from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, GREY, ORANGE, PINK, SKY, WHITE
from slow_to_fast.drawing.shapes import PAPER, TEXT, Point, Shape, group, line, text
from slow_to_fast.wording import in_brief

OPEN, SHUT = GREEN, ORANGE  # no disc has either of these colours
_COLOURS = (BLUE, GOLD, PINK, SKY, "#882255", "#777722", "#6A5ACD", GREY)
MOST_DISCS = 8
MOST_NUMBERED = 13  # on a larger disc, only position 0 is numbered
TILT = 0.42  # a disc's height on the page over its width, since it is seen at a slant


def colour_of(disc: Disc) -> str:
    return _COLOURS[(disc.depth - 1) % len(_COLOURS)]


def limit_note(discs: Discs) -> str:
    """Such as " (first 8 of 20 discs)" if there are too many to draw, or else nothing."""
    return f" (first {MOST_DISCS} of {len(discs):,} discs)" if len(discs) > MOST_DISCS else ""


def describe_fall(discs: Discs, press: int) -> str:
    """A sentence, without its full stop, that says what happens to the capsule."""
    released = f"Released at time {in_brief(press)}, the capsule"
    if (depth := bounces_at(discs, press)) is None:
        return f"{released} falls through every disc"
    return f"{released} bounces off disc {in_brief(depth)}"


def verdict(
    at: Point, is_open: bool, words: str, size: float = 14, anchor: str = "middle"
) -> Shape:
    """Words in green after a tick if `is_open`, and otherwise in orange after a cross."""
    colour, mark = (OPEN, "✓") if is_open else (SHUT, "✗")
    return bold(at, f"{mark} {words}", size, fill=colour, text_anchor=anchor, role="verdict")


def capsule(at: Point) -> Shape:
    ball = circle((0, 0), 8, fill=TEXT, stroke=PAPER, stroke_width=1.5)
    return group(ball, translate=at, role="capsule")


class Plate:
    """A disc, lying flat. The number at the front is its position, and its slot is at 0."""

    def __init__(self, disc: Disc, position: int, at: Point, radius: float) -> None:
        self.size = disc.size
        self.turned = position
        self.front = (at[0], at[1] + 0.74 * radius * TILT)  # where the capsule meets it
        colour = colour_of(disc)
        angle = 360 * (position / disc.size)
        self._side = group(_slotted_circle(radius, fill=colour), rotate=angle)
        tint = _slotted_circle(radius, fill=colour + "44", stroke=colour, role="slot")
        self._face = group(_slotted_circle(radius, fill=PAPER), tint, rotate=angle)
        self._numbers = []
        for n in range(disc.size if disc.size <= MOST_NUMBERED else 1):
            digits = text((0, 0), n, min(14, radius / 5), role="number")
            # Each number undoes the disc's tilt and turn, so that it stays upright.
            number = group(group(digits, scale=(1, 1 / TILT)), rotate=-angle)
            self._numbers.append(number)
            bearing = tau * (n / disc.size)
            out = radius * (0.72 if n else 0.16)
            self._face.add(group(number, translate=(out * sin(bearing), out * cos(bearing))))
        side = group(group(self._side, scale=(1, TILT)), translate=(0, 6))
        self.shape = group(side, group(self._face, scale=(1, TILT)), translate=at, role="disc")

    def turn(self, film: Film, positions: int) -> None:
        self.turned += positions
        angle = 360 * (self.turned / self.size)
        film.move(self._side, rotate=angle)
        film.move(self._face, rotate=angle)
        for number in self._numbers:
            film.move(number, rotate=-angle)


def _slotted_circle(radius: float, **look: str) -> Shape:
    """A circle round (0, 0), with a slot cut into it from below."""
    half_slot = min(13, 0.2 * radius)
    rim = (radius**2 - half_slot**2) ** 0.5
    circumference = ("M", (half_slot, rim), "A", (radius, radius), "0 1 0", (-half_slot, rim))
    slot = ("V", 0.42 * radius, "H", half_slot, "Z")
    return path(*circumference, *slot, **look)


class Dial:
    """A clock face of remainders, with 0 at the top, and one hand."""

    def __init__(self, size: int, position: int, at: Point, radius: float, colour: str) -> None:
        self.size = size
        self.turned = position
        face = circle((0, 0), radius, fill=colour + "22", stroke=colour, stroke_width=2)
        self.shape = group(face, translate=at, role="dial")
        self.shape.add(circle((0, -radius), 11, fill=colour))
        for n in range(size if size <= MOST_NUMBERED else 1):
            spot = (radius * sin(tau * n / size), -radius * cos(tau * n / size))
            if n:
                self.shape.add(circle(spot, 9.5, fill=PAPER, stroke=colour))
            self.shape.add(text(spot, n, 13, fill=TEXT if n else WHITE, role="number"))
        tip = (0, 14 - radius)
        hand = line((0, 0), tip, stroke_width=3.5, stroke_linecap="round", role="hand")
        self._hand = group(hand, circle((0, 0), 4), rotate=360 * (position / size))
        self.shape.add(self._hand)

    def turn(self, film: Film, positions: int, span: Span = WHOLE) -> None:
        self.turned += positions
        film.move(self._hand, span, rotate=360 * (self.turned / self.size))

"""The things in the story as shapes: discs with a slot, the capsule, and dials."""

from math import cos, sin, tau

from aoc_helpers._films.colours import BLUE, GOLD, GREEN, ORANGE, PINK, SKY, WHITE
from aoc_helpers._films.film import WHOLE, Film, Span
from aoc_helpers._films.shapes import PAPER, TEXT, Point, Shape, circle, group, line, path, text
from aoc_helpers._wording import in_brief
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import bounces_at

OPEN, SHUT = GREEN, ORANGE
_COLOURS = (BLUE, GOLD, PINK, SKY, "#882255", "#777722", "#6A5ACD", "#8A8A8A")  # not those two
MOST_DISCS = 8
MOST_NUMBERED = 13  # a larger disc shows only its slot
TILT = 0.42  # how flat a disc looks, seen from a little above


def colour_of(disc: Disc) -> str:
    return _COLOURS[(disc.depth - 1) % len(_COLOURS)]


def thinning(discs: Discs) -> str:
    return f" (first {MOST_DISCS} of {len(discs):,} discs)" if len(discs) > MOST_DISCS else ""


def fate(discs: Discs, press: int) -> str:
    depth = bounces_at(discs, press)
    outcome = (
        "falls through every disc" if depth is None else f"bounces off disc {in_brief(depth)}"
    )
    return f"Released at time {in_brief(press)}, the capsule {outcome}"


def verdict(
    at: Point, is_open: bool, words: str, size: float = 14, anchor: str = "middle"
) -> Shape:
    colour, mark = (OPEN, "✓") if is_open else (SHUT, "✗")
    return text(
        at,
        f"{mark} {words}",
        size,
        fill=colour,
        font_weight=600,
        text_anchor=anchor,
        role="verdict",
    )


def capsule(at: Point) -> Shape:
    ball = circle((0, 0), 8, fill=TEXT, stroke=PAPER, stroke_width=1.5)
    return group(ball, translate=at, role="capsule")


class Plate:
    """A disc, lying flat. The number at the front is its position, and its slot is at 0."""

    def __init__(self, disc: Disc, position: int, at: Point, radius: float) -> None:
        self.size, self.turned = disc.size, position
        self.front = (at[0], at[1] + 0.74 * radius * TILT)  # where the capsule meets it
        half, angle = min(13, 0.2 * radius), self._angle()
        rim = (radius**2 - half**2) ** 0.5
        edge = (
            "M",
            (half, rim),
            "A",
            (radius, radius),
            "0 1 0",
            (-half, rim),
            "V",
            0.42 * radius,
            "H",
            half,
            "Z",
        )
        side = group(path(*edge, fill=colour_of(disc)), rotate=angle)
        face = group(
            path(*edge, fill=PAPER),
            path(*edge, fill=colour_of(disc) + "44", stroke=colour_of(disc), role="slot"),
            rotate=angle,
        )
        self._upright = []
        for n in range(disc.size if disc.size <= MOST_NUMBERED else 1):
            number = group(
                group(text((0, 0), n, min(14, radius / 5), role="number"), scale=(1, 1 / TILT)),
                rotate=-angle,
            )
            self._upright.append(number)
            round_by, out = tau * (n / disc.size), radius * (0.72 if n else 0.16)
            face.add(group(number, translate=(out * sin(round_by), out * cos(round_by))))
        self._turning = [side, face]
        self.shape = group(
            group(group(side, scale=(1, TILT)), translate=(0, 6)),
            group(face, scale=(1, TILT)),
            translate=at,
            role="disc",
        )

    def _angle(self) -> float:
        return 360 * (self.turned / self.size)

    def turn(self, film: Film, positions: int) -> None:
        self.turned += positions
        for shape in self._turning:
            film.move(shape, rotate=self._angle())
        for shape in self._upright:
            film.move(shape, rotate=-self._angle())


class Dial:
    """A clock face of remainders, with 0 at the top, and one hand."""

    def __init__(self, size: int, position: int, at: Point, radius: float, colour: str) -> None:
        self.size, self.turned = size, position
        self.shape = group(
            circle((0, 0), radius, fill=colour + "22", stroke=colour, stroke_width=2),
            translate=at,
            role="dial",
        )
        self.shape.add(circle((0, -radius), 11, fill=colour))
        for n in range(size if size <= MOST_NUMBERED else 1):
            spot = (radius * sin(tau * n / size), -radius * cos(tau * n / size))
            if n:
                self.shape.add(circle(spot, 9.5, fill=PAPER, stroke=colour))
            self.shape.add(text(spot, n, 13, fill=TEXT if n else WHITE, role="number"))
        hand = line(
            (0, 0), (0, 14 - radius), stroke_width=3.5, stroke_linecap="round", role="hand"
        )
        self._hand = self.shape.add(
            group(hand, circle((0, 0), 4), rotate=360 * (position / size))
        )

    def turn(self, film: Film, positions: int, span: Span = WHOLE) -> None:
        self.turned += positions
        film.move(self._hand, span, rotate=360 * (self.turned / self.size))

"""What the films of the crates share: the yard, its crates, and the way that they move."""

from collections.abc import Collection, Sequence, Sized
from math import cos, pi, sin
from typing import NamedTuple

from aoc_helpers._films.film import WHOLE, Film, Span, slices
from aoc_helpers._films.shapes import tile
from aoc_helpers.stacks.diagrams.numbering import Piles, number_crates
from aoc_helpers.stacks.parsing import Move, Stacks
from slow_to_fast.drawing.colours import BLUE, GREY, INK, ORANGE
from slow_to_fast.drawing.shapes import Point, Shape, group, line, text

CRANE_COLOUR = {True: BLUE, False: ORANGE}  # keyed by `flips`
LOAD_COLOUR = {True: "#9CCDEC", False: "#F5B887"}  # pale, so that a letter shows on them
PLAIN, LIT = "#DEDEDE", "#FFD84D"

Box = tuple[float, float, float, float]  # left, top, width, height


class Yard(NamedTuple):
    """Where the stacks are drawn. Very tall stacks lie down, with their tops to the right."""

    box: Box
    stacks: int
    lying: bool
    pitch: float  # the distance from one stack to the next
    rise: float  # the distance from one crate to the one on top of it

    @classmethod
    def fitted(cls, box: Box, stacks: int, levels: float) -> "Yard":
        """A yard in which this many stacks, each `levels` crates high, fit inside `box`."""
        _, _, width, height = box
        levels = max(1, levels)
        if (rise := min(28, (height - 22) / levels, width / stacks - 4)) >= 14:
            return cls(box, stacks, False, min(72, width / stacks), rise)
        return cls(box, stacks, True, min(26, height / stacks), min(22, (width - 24) / levels))

    def spot(self, stack: int, level: float) -> Point:
        """The centre of a crate. Level 0 is the bottom of the stack."""
        left, top, width, height = self.box
        if self.lying:
            return left + 22 + (level + 0.5) * self.rise, top + (stack + 0.5) * self.pitch
        across = (stack - (self.stacks - 1) / 2) * self.pitch
        return left + width / 2 + across, top + height - 22 - (level + 0.5) * self.rise

    def floor(self) -> Shape:
        """The ground, and each stack's label."""
        floor = group()
        for stack in range(self.stacks):
            x, y = self.spot(stack, -0.5)
            across, up = (0, self.pitch * 0.45) if self.lying else (self.pitch * 0.45, 0)
            floor.add(line((x - across, y - up), (x + across, y + up), stroke=GREY))
            at = (x - 12, y) if self.lying else (x, y + 12)
            floor.add(text(at, stack + 1, 13, role="label"))
        return floor

    def crate(self, letter: str, at: Point, fill: str = PLAIN) -> Shape:
        side = self.rise - 1.5
        size = (max(side, 4), self.pitch - 2) if self.lying else (side + 3, side)
        label = text((0, 0), letter if side > 7 else "", min(15, side + 1.5), fill=INK)
        return group(tile((0, 0), *size, fill=fill), label, translate=at, role="crate")

    def still(self, stacks: Stacks, fills: dict[tuple[int, int], str]) -> Shape:
        """A picture of one state. `fills` gives the colours of some (stack, level) pairs."""
        crates = (
            self.crate(letter, self.spot(stack, level), fills.get((stack, level), PLAIN))
            for stack, letters in enumerate(stacks)
            for level, letter in enumerate(letters)
        )
        return group(self.floor(), *crates, role="yard")


def headroom(states: Sequence[Stacks], moves: Sequence[Move]) -> float:
    """How many levels a yard needs, to carry every load over whatever is in its way."""
    tallest = max(len(stack) for state in states for stack in state)
    lifts = (
        _clearance(before, after, move) + move.amount
        for before, after, move in zip(states, states[1:], moves)
    )
    return max([tallest, *lifts])


def _clearance(before: Sequence[Sized], after: Sequence[Sized], move: Move) -> float:
    """The level just above the tallest stack that a load must pass."""
    low, high = sorted((move.source, move.target))
    passed = zip(before[low : high + 1], after[low : high + 1])
    return 0.4 + max(min(len(old), len(new)) for old, new in passed)


class Run:
    """A yard whose crates move from one state of `history` to another, starting at `start`.

    The crates whose numbers are in `lit` are yellow, and pass in front of the others.
    """

    def __init__(
        self,
        film: Film,
        yard: Yard,
        letters: str,
        history: list[Piles],
        start: int = 0,
        lit: Collection[int] = (),
    ) -> None:
        self.film = film
        self.yard = yard
        self.history = history
        self.now = start
        self.shape = group(yard.floor(), role="yard")
        self.crates: dict[int, Shape] = {}
        places = self._places(start)
        for number in sorted(range(len(letters)), key=lambda number: number in lit):
            at, fill = places.get(number, yard.spot(0, 0)), LIT if number in lit else PLAIN
            self.crates[number] = self.shape.add(yard.crate(letters[number], at, fill))
            if number not in places:  # a reader's bug adds this crate in another state
                self.crates[number].attributes["opacity"] = 0

    def _places(self, state: int) -> dict[int, Point]:
        """Where each numbered crate is drawn in this state."""
        return {
            crate: self.yard.spot(stack, level)
            for stack, pile in enumerate(self.history[state][: self.yard.stacks])
            for level, crate in enumerate(pile)
        }

    def highlight(self, crates: Collection[Shape], fill: str, span: Span) -> None:
        """Give these crates a colour, and make all the others plain."""
        for crate in self.crates.values():
            self.film.move(crate.children[0], span, fill=fill if crate in crates else PLAIN)

    def routes(
        self, state: int, move: Move | None, singly: bool = False
    ) -> dict[Shape, list[Point]]:
        """The route of each crate that must move to reach `state`, top crate first.

        The load of a `move` goes over the stacks. Without one, the crates go straight there.
        """
        before, after = self._places(self.now), self._places(state)
        load = [c for c in reversed(before) if c in after and before[c] != after[c]]
        if not (move and load) or self.yard.lying:
            return {self.crates[crate]: [after[crate]] for crate in load}
        level = _clearance(self.history[self.now], self.history[state], move)
        _, flying_y = self.yard.spot(0, level + (len(load) - 1) / 2)
        middle = sum(before[crate][1] for crate in load) / len(load)
        end_middle = sum(after[crate][1] for crate in load) / len(load)
        routes = {}
        for crate in load:
            (x, y), (end_x, end_y) = before[crate], after[crate]
            offset, end_offset = y - middle, end_y - end_middle
            if singly:
                offset = end_offset = min(offset, end_offset)
            across = [(x, flying_y + offset), (end_x, flying_y + end_offset)]
            if not singly and abs(offset + end_offset) < 1 <= abs(offset):
                across = _turning_over(x, end_x, flying_y, offset)
            routes[self.crates[crate]] = [*across, after[crate]]
        return routes

    def go(self, state: int, move: Move | None = None, span: Span = WHOLE) -> None:
        """Move all the crates at once to where they are in `state`."""
        for crate, route in self.routes(state, move).items():
            fly(self.film, crate, route, span)
        self.arrive(state, span)

    def arrive(self, state: int, span: Span = WHOLE) -> None:
        """Make `state` current. A crate fades out if a reader's bug has lost it."""
        places = self._places(state)
        for crate, shape in self.crates.items():
            if crate in places:
                self.film.move(shape, (span[0], span[0]), translate=places[crate])
            self.film.move(shape, span, opacity=1 if crate in places else 0)
        self.now = state


def _turning_over(x: float, end_x: float, y: float, offset: float) -> list[Point]:
    """The path of a crate that starts `offset` below the middle of a load that turns over."""
    points = []
    for n in range(7):
        middle_x = x + (end_x - x) * (n / 6)
        angle = pi * n / 6
        points.append((middle_x + 1.1 * offset * sin(angle), y + offset * cos(angle)))
    return points


def fly(film: Film, shape: Shape, route: list[Point], span: Span) -> None:
    """Move up, across and down, each in a third of the time, so that a load stays together."""
    legs = [route] if len(route) < 3 else [route[:1], route[1:-1], route[-1:]]
    for leg, third in zip(legs, slices(len(legs), span)):
        for point, part in zip(leg, slices(len(leg), third)):
            film.move(shape, part, translate=point)


def add_run(
    film: Film,
    box: Box,
    states: Sequence[Stacks],
    moves: Sequence[Move],
    flips: bool,
    start: int = 0,
) -> Run:
    """Add a run to the film, at a size that fits inside `box`."""
    letters, history = number_crates(states, moves, flips)
    yard = Yard.fitted(box, len(states[0]), headroom(states, moves))
    run = Run(film, yard, letters, history, start)
    film.add(run.shape)
    return run

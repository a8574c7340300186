"""The things in the story as shapes: crates, their yard, and their journeys."""

from collections.abc import Collection, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from aoc_helpers._films.colours import BLUE, GREY, INK, ORANGE
from aoc_helpers._films.film import WHOLE, Film, Span, slices
from aoc_helpers._films.shapes import FAINT, Point, Shape, group, line, rect, text, tile
from aoc_helpers.stacks.parsing import Move, Stacks

CRANE_COLOUR = {True: BLUE, False: ORANGE}  # keyed by `flips`
LOAD_COLOUR = {True: "#9CCDEC", False: "#F5B887"}  # pale, so that a letter shows on them
PLAIN, LIT = "#DEDEDE", "#FFD84D"
MOST_CRATES, MOST_STACKS = 150, 12

Box = tuple[float, float, float, float]  # left, top, width, height
Piles = list[list[int]]  # the stacks, with a number for each crate, since letters repeat


def tops(stacks: Stacks) -> str:
    return "".join(stack[-1:] for stack in stacks)


class Yard(NamedTuple):
    """Where crates stand. Stacks too tall to read upright lie down, top to the right."""

    box: Box
    stacks: int
    lying: bool
    pitch: float  # from one stack to the next
    rise: float  # from one crate to the one on top of it

    @classmethod
    def fitted(cls, box: Box, stacks: int, levels: float) -> "Yard":
        (_, _, width, height), stacks, levels = box, min(stacks, MOST_STACKS), max(1, levels)
        if (rise := min(28, (height - 22) / levels, width / stacks - 4)) >= 14:
            return cls(box, stacks, False, min(72, width / stacks), rise)
        return cls(box, stacks, True, min(26, height / stacks), min(22, (width - 24) / levels))

    def spot(self, stack: int, level: float) -> Point:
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
        """One state. `fills` colours some crates, by stack and level."""
        crates = (
            self.crate(letter, self.spot(stack, level), fills.get((stack, level), PLAIN))
            for stack, letters in enumerate(stacks[: self.stacks])
            for level, letter in enumerate(letters)
        )
        return group(self.floor(), *crates, role="yard")


def identify(
    states: Sequence[Stacks], moves: Sequence[Move], flips: bool
) -> tuple[str, list[Piles]]:
    """Each numbered crate's letter, and the piles in each state.

    The states are believed: a crate goes where the move says only if its letter is there.
    """
    letters: list[str] = []

    def reconciled(expected: Piles, state: Stacks, stale: list[int]) -> Piles:
        piles = [*expected, *[[]] * len(state)][: len(state)]
        stale = [n for n in stale if "".join([letters[c] for c in piles[n]]) != state[n]]
        spare: dict[str, list[int]] = {}
        for crate in (crate for n in stale for crate in reversed(piles[n])):
            spare.setdefault(letters[crate], []).append(crate)
        for n in stale:
            piles[n] = []
            for letter in state[n]:
                if not spare.get(letter):
                    spare[letter] = [len(letters)]
                    letters.append(letter)
                piles[n].append(spare[letter].pop())
        return piles

    history = [reconciled([], states[0], list(range(len(states[0]))))]
    for (amount, source, target), before, after in zip(moves, states, states[1:]):
        piles = history[-1].copy()
        if source != target:
            cut = max(0, len(piles[source]) - amount)
            piles[source], load = piles[source][:cut], piles[source][cut:]
            piles[target] = piles[target] + (load[::-1] if flips else load)
        touched = [
            n
            for n, now in enumerate(after)
            if n in (source, target) or (now,) != before[n : n + 1]
        ]
        history.append(reconciled(piles, after, touched))
    return "".join(letters), history


def headroom(states: Sequence[Stacks], moves: Sequence[Move]) -> float:
    """How many levels it takes to carry every load over whatever is in its way."""
    tallest = max(len(stack) for state in states for stack in state)
    lifts = (
        _clearance(before, after, move) + move.amount
        for before, after, move in zip(states, states[1:], moves)
    )
    return max([tallest, *lifts])


def _clearance(
    before: Sequence[Sequence[object]], after: Sequence[Sequence[object]], move: Move
) -> float:
    low, high = sorted(move[1:])
    return 0.4 + max(
        map(min, map(len, before[low : high + 1]), map(len, after[low : high + 1]))
    )


class Run:
    """A history of crates in a film. Of very many crates, it shows an even sample, on bars."""

    def __init__(
        self,
        film: Film,
        yard: Yard,
        letters: str,
        history: list[Piles],
        start: int = 0,
        lit: Collection[int] = (),
    ) -> None:
        self.film, self.yard, self.history, self.now = film, yard, history, start
        self._every = -(-len(letters) // MOST_CRATES) or 1
        self.scene = film.add(group(yard.floor(), role="yard"))
        self._bars = [
            self.scene.add(rect(*self._bar(stack, len(pile)), fill=FAINT))
            for stack, pile in enumerate(history[start][: yard.stacks])
            if self._every > 1
        ]
        self.crates: dict[int, Shape] = {}
        for crate in [*(c for c in range(0, len(letters), self._every) if c not in lit), *lit]:
            shape = yard.crate(letters[crate], yard.spot(0, 0), LIT if crate in lit else PLAIN)
            self.crates[crate] = self.scene.add(shape)
        places = self._places(start)
        for crate, shape in self.crates.items():
            shape.attributes |= (
                {"translate": places[crate]} if crate in places else {"opacity": 0}
            )

    def thinning(self) -> str:
        notes = [f"one crate in {self._every:,}"] * (self._every > 1)
        notes += [f"the first {MOST_STACKS} stacks"] * (len(self.history[0]) > MOST_STACKS)
        return f" Thinned to {' and '.join(notes)}." if notes else ""

    def _places(self, state: int) -> dict[int, Point]:
        return {
            crate: self.yard.spot(stack, level)
            for stack, pile in enumerate(self.history[state][: self.yard.stacks])
            for level, crate in enumerate(pile)
            if crate in self.crates
        }

    def _bar(self, stack: int, height: int) -> Box:
        (x, y), (end_x, end_y) = (
            self.yard.spot(stack, -0.5),
            self.yard.spot(stack, height - 0.5),
        )
        if self.yard.lying:
            return x, y - 0.4 * self.yard.pitch, end_x - x, 0.8 * self.yard.pitch
        return x - self.yard.rise / 2, end_y, self.yard.rise, y - end_y

    def tint(self, crates: Collection[Shape], fill: str, span: Span) -> None:
        for crate in crates:
            self.film.move(crate.children[0], span, fill=fill)

    def routes(
        self, state: int, move: Move | None, singly: bool = False
    ) -> dict[Shape, list[Point]]:
        """Each crate's way to `state`, topmost first: over the stacks, if it is one move."""
        before, after = self._places(self.now), self._places(state)
        movers = [c for c in reversed(before) if c in after and before[c] != after[c]]
        if not (move and movers) or self.yard.lying:
            return {self.crates[c]: [after[c]] for c in movers}
        level = _clearance(self.history[self.now], self.history[state], move)
        cruise = self.yard.spot(0, level + (len(movers) - 1) / 2)[1]
        middles = [sum(at[c][1] for c in movers) / len(movers) for at in (before, after)]
        routes = {}
        for c in movers:
            (x, y), (end_x, end_y) = before[c], after[c]
            up, end_up = y - middles[0], end_y - middles[1]
            over = [(x, cruise + up), (end_x, cruise + end_up)]
            if singly:
                over = [(x, height := cruise + min(up, end_up)), (end_x, height)]
            elif abs(up + end_up) < 1 <= abs(up):  # the load turns over, like a pancake
                turn = [(n / 6, pi * n / 6) for n in range(7)]
                over = [
                    (x + (end_x - x) * n + 1.1 * up * sin(a), cruise + up * cos(a))
                    for n, a in turn
                ]
            routes[self.crates[c]] = [*over, after[c]]
        return routes

    def go(self, state: int, move: Move | None = None, span: Span = WHOLE) -> None:
        """Take the crates to `state`, all together."""
        for crate, route in self.routes(state, move).items():
            fly(self.film, crate, route, span)
        self.arrive(state, span)

    def arrive(self, state: int, span: Span = WHOLE) -> None:
        """Finish a step. A crate fades if it leaves the picture, or a bug has lost it."""
        places = self._places(state)
        for crate, shape in self.crates.items():
            if crate in places:
                self.film.move(shape, (span[0], span[0]), translate=places[crate])
            self.film.move(shape, span, opacity=int(crate in places))
        for stack, bar in enumerate(self._bars):
            size = self._bar(stack, len(self.history[state][stack]))
            self.film.move(bar, span, y=size[1], width=size[2], height=size[3])
        self.now = state


def fly(film: Film, shape: Shape, route: list[Point], span: Span) -> None:
    """Up, across and down, each in a third of the time, so that a load stays together."""
    legs = [route] if len(route) < 3 else [route[:1], route[1:-1], route[-1:]]
    for leg, third in zip(legs, slices(len(legs), span)):
        for point, part in zip(leg, slices(len(leg), third)):
            film.move(shape, part, translate=point)


def fitted_run(
    film: Film,
    box: Box,
    states: Sequence[Stacks],
    moves: Sequence[Move],
    flips: bool,
    start: int = 0,
) -> Run:
    yard = Yard.fitted(box, len(states[0]), headroom(states, moves))
    return Run(film, yard, *identify(states, moves, flips), start=start)

"""One check for each kind of function that the lesson and its exercises define."""

from collections.abc import Iterator

from aoc_helpers._checks.check import Check, parsing
from aoc_helpers._checks.scale import Ladder, Rung
from aoc_helpers._record import Answer, Solve
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.cases import (
    FEW_MOVES,
    GIANT,
    high_stacks,
    places_and_moves,
    saved_texts,
    small_puzzles,
)
from aoc_helpers.stacks.mistakes import IMITATOR
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks, describe
from aoc_helpers.stacks.solvers import Place, crates_at, final_heights, history, undo_move

__all__ = [
    "bottom_crates",
    "parse",
    "part1",
    "part2",
    "top_crates",
    "undo",
    "undo_all",
    "weak_crane",
]

_PUZZLES = [(puzzle,) for puzzle in small_puzzles()]
_BOTH_CRANES = [(puzzle, flips) for (puzzle,) in _PUZZLES for flips in (True, False)]
_ENDINGS = [(history(puzzle, flips)[-1], puzzle.moves, flips) for puzzle, flips in _BOTH_CRANES]


def _ladder(*other_arguments: object) -> Ladder:
    def rungs() -> Iterator[Rung]:
        for height in (4**power for power in range(1, 11)):
            spelled = {"puzzle": f"aoc_helpers.stacks.cases.high_stacks({height})"}
            yield Rung(height, 1, (high_stacks(height), *other_arguments), spelled)

    size_is = f"the starting height of the stacks, with {FEW_MOVES:,} moves each time"
    giant = f"the giant, {GIANT:,} high with as many moves,"
    return Ladder(rungs, size_is, giant, GIANT, GIANT / FEW_MOVES, slack=45)


_EITHER_CRANE = [_ladder(True), _ladder(False)]


@Check(RECORD, [(text,) for text in saved_texts()])
def parse(text: str) -> Puzzle:
    """(stacks, moves). A stack is a string, bottom crate first. A move is
    (amount, source, target), in which stack 1 has the index 0.
    """
    return RECORD.parse(text)


@Check(RECORD, _PUZZLES, IMITATOR, ladders=[_ladder()])
def part1(puzzle: Puzzle, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string, when the crane lifts one crate at a time."""
    return solve(puzzle, 1)


@Check(RECORD, _PUZZLES, IMITATOR, ladders=[_ladder()])
def part2(puzzle: Puzzle, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string, when the crane lifts each load whole."""
    return solve(puzzle, 2)


@Check(RECORD, _BOTH_CRANES, IMITATOR, ladders=_EITHER_CRANE)
def top_crates(puzzle: Puzzle, flips: bool, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string such as "CMZ". An empty stack adds no letter.
    `flips` is True for part 1's crane, which reverses each load.
    """
    return solve(puzzle, 1 if flips else 2)


@Check(RECORD, _BOTH_CRANES, ladders=_EITHER_CRANE)
def bottom_crates(puzzle: Puzzle, flips: bool) -> str:
    """The final bottom crates, as one string. An empty stack adds no letter."""
    bottoms = [
        (stack, height - 1) for stack, height in enumerate(final_heights(puzzle)) if height
    ]
    return crates_at(puzzle, bottoms, 1 if flips else None)


def _spell_undo(place: Place, move: Move, _: bool) -> dict[str, str]:
    return {
        "place": f"{place}  # stack {place[0] + 1}, at depth {place[1]}",
        "move": f"aoc_helpers.stacks.parsing.Move{tuple(move)}  # {describe(move)}",
    }


@Check(RECORD, places_and_moves(), spell=_spell_undo)
def undo(place: Place, move: Move, flips: bool) -> Place:
    """The (stack, depth), just before `move`, of the crate that is at `place` just after it."""
    return undo_move(place, move, 1 if flips else None)


def _undone(final: Stacks, moves: tuple[Move, ...], flips: bool) -> Stacks:
    backwards = tuple(Move(amount, target, source) for amount, source, target in moves[::-1])
    return history(Puzzle(final, backwards), flips)[-1]


def _spell_ending(final: Stacks, moves: tuple[Move, ...], flips: bool) -> dict[str, str]:
    return {
        "final": parsing(RECORD, Puzzle(final, ())) + ".stacks",
        "moves": parsing(RECORD, Puzzle(_undone(final, moves, flips), moves)) + ".moves",
    }


@Check(RECORD, _ENDINGS, spell=_spell_ending)
def undo_all(final: Stacks, moves: tuple[Move, ...], flips: bool) -> Stacks:
    """The stacks before the moves: a string for each, bottom crate first."""
    return _undone(final, moves, flips)


@Check(
    RECORD,
    [(puzzle, n) for (puzzle,) in _PUZZLES for n in (1, 2, 3, 4, 5, 7, 12, 1000)],
    ladders=[_ladder(3)],
)
def weak_crane(puzzle: Puzzle, capacity: int) -> Answer:
    """The final top crates, as one string, when a trip lifts at most `capacity` crates
    and keeps their order. Full trips come first.
    """
    tops = [(stack, 0) for stack, height in enumerate(final_heights(puzzle)) if height]
    return crates_at(puzzle, tops, capacity)

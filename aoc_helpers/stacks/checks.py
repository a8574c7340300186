"""One check for each kind of function that the lesson and its exercises define."""

from aoc_helpers._feedback.check import Check, parsing
from aoc_helpers._feedback.record import Answer, Solve
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.cases import saved_texts, small_puzzles
from aoc_helpers.stacks.mistakes import MISTAKES
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks
from aoc_helpers.stacks.solvers import history

__all__ = ["bottom_crates", "parse", "part1", "part2", "top_crates", "undo_all", "weak_crane"]

_PUZZLES = [(puzzle,) for puzzle in small_puzzles()]
_BOTH_CRANES = [(puzzle, flips) for (puzzle,) in _PUZZLES for flips in (True, False)]
_ENDINGS = [(history(puzzle, flips)[-1], puzzle.moves, flips) for puzzle, flips in _BOTH_CRANES]


@Check(RECORD, [(text,) for text in saved_texts()])
def parse(text: str) -> Puzzle:
    """(stacks, moves). A stack is a string, bottom crate first. A move is
    (amount, source, target), in which stack 1 has the index 0.
    """
    return RECORD.parse(text)


@Check(RECORD, _PUZZLES, MISTAKES)
def part1(puzzle: Puzzle, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string, when the crane lifts one crate at a time."""
    return solve(puzzle, 1)


@Check(RECORD, _PUZZLES, MISTAKES)
def part2(puzzle: Puzzle, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string, when the crane lifts each load whole."""
    return solve(puzzle, 2)


@Check(RECORD, _BOTH_CRANES, MISTAKES)
def top_crates(puzzle: Puzzle, flips: bool, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string such as "CMZ". An empty stack adds no letter.
    `flips` is True for part 1's crane, which reverses each load.
    """
    return solve(puzzle, 1 if flips else 2)


@Check(RECORD, _BOTH_CRANES)
def bottom_crates(puzzle: Puzzle, flips: bool) -> str:
    """The final bottom crates, as one string. An empty stack adds no letter."""
    return "".join(stack[:1] for stack in history(puzzle, flips)[-1])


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


@Check(RECORD, [(puzzle, n) for (puzzle,) in _PUZZLES for n in (1, 2, 3, 4, 5, 7, 12, 1000)])
def weak_crane(puzzle: Puzzle, capacity: int) -> Answer:
    """The final top crates, as one string, when a trip lifts at most `capacity` crates
    and keeps their order. Full trips come first.
    """
    trips = tuple(
        Move(min(capacity, amount - done), source, target)
        for amount, source, target in puzzle.moves
        for done in range(0, amount, capacity)
    )
    return RECORD.part2(Puzzle(puzzle.stacks, trips))

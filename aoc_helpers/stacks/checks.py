"""One check for each kind of function that the lesson and its exercises define."""

from aoc_helpers.checking import Check
from aoc_helpers.stacks import parsing, solvers
from aoc_helpers.stacks.cases import small_puzzles
from aoc_helpers.stacks.mistakes import MISTAKES
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks

__all__ = ["bottom_crates", "parse", "part1", "part2", "top_crates", "undo_all", "weak_crane"]


def _bottom_crates(puzzle: Puzzle, flips: bool) -> str:
    return "".join(stack[:1] for stack in solvers.history(puzzle, flips)[-1])


def _undo_all(final: Stacks, moves: tuple[Move, ...], flips: bool) -> Stacks:
    backwards = tuple(
        Move(amount, target, source) for amount, source, target in reversed(moves)
    )
    return solvers.history(Puzzle(final, backwards), flips)[-1]


def _weak_crane(puzzle: Puzzle, capacity: int) -> str:
    trips = tuple(
        Move(min(capacity, amount - done), source, target)
        for amount, source, target in puzzle.moves
        for done in range(0, amount, capacity)
    )
    return solvers.part2(Puzzle(puzzle.stacks, trips))


_PUZZLES = [(puzzle,) for puzzle in small_puzzles()]
_BOTH_CRANES = [(puzzle, flips) for (puzzle,) in _PUZZLES for flips in (True, False)]

parse = Check(parsing.parse, [(parsing.to_text(puzzle),) for (puzzle,) in _PUZZLES])
part1 = Check(solvers.part1, _PUZZLES, MISTAKES, lambda wrong, puzzle: wrong(puzzle, 1))
part2 = Check(solvers.part2, _PUZZLES, MISTAKES, lambda wrong, puzzle: wrong(puzzle, 2))
top_crates = Check(
    solvers.top_crates,
    _BOTH_CRANES,
    MISTAKES,
    lambda wrong, puzzle, flips: wrong(puzzle, 1 if flips else 2),
)
bottom_crates = Check(_bottom_crates, _BOTH_CRANES)
undo_all = Check(
    _undo_all,
    [
        (solvers.history(puzzle, flips)[-1], puzzle.moves, flips)
        for puzzle, flips in _BOTH_CRANES
    ],
)
weak_crane = Check(
    _weak_crane, [(puzzle, capacity) for (puzzle,) in _PUZZLES for capacity in (1, 2, 3, 99)]
)

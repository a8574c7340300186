"""One check for each kind of function that the lesson and its exercises define."""

from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder
from aoc_helpers._record import Answer, Solve
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.cases import (
    GIANT,
    places_and_moves,
    saved_texts,
    small_puzzles,
    start_of_giant,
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


def _traced_tops(puzzle: Puzzle, capacity: int) -> str:
    """What the lesson's own fast solution does. The reference solver is quicker still."""
    tops = [(stack, 0) for stack, height in enumerate(final_heights(puzzle)) if height]
    return crates_at(puzzle, tops, capacity)


def _ladder(*other_arguments: object) -> Ladder:
    """The whole giant would make a check slow, so we time ever more of its first moves."""
    return Ladder(
        lambda moves: (start_of_giant(moves), *other_arguments),
        steps=[8**power for power in range(7)],
        giant=GIANT,
        size_is=f"the number of moves, on stacks that start {GIANT:,} high",
        giant_is=f"the giant's {GIANT:,} moves",
        spell=lambda moves: {"puzzle": f"aoc_helpers.stacks.cases.start_of_giant({moves})"},
        ours=lambda puzzle, *_: _traced_tops(puzzle, capacity=1),
        neat=4,
    )


def _oddities(puzzle: Puzzle, *_: object) -> list[str]:
    """What a puzzle has that no real input does."""
    found = {
        "no moves": not puzzle.moves,
        "a stack that starts empty": not all(puzzle.stacks),
        "a stack that ends empty": not all(final_heights(puzzle)),
        "more than nine stacks": len(puzzle.stacks) > 9,
    }
    return _odd_moves(*puzzle.moves) + [oddity for oddity in found if found[oddity]]


def _odd_moves(*moves: Move) -> list[str]:
    found = {
        "a move of 0 crates": any(move.amount == 0 for move in moves),
        "a move from a stack on to itself": any(move.source == move.target for move in moves),
    }
    return [oddity for oddity in found if found[oddity]]


_EITHER_CRANE = [_ladder(True), _ladder(False)]


@Check(
    RECORD,
    [(text,) for text in saved_texts()],
    oddities=lambda text: _oddities(RECORD.parse(text)),
)
def parse(text: str) -> Puzzle:
    """(stacks, moves). A stack is a string, bottom crate first. A move is
    (amount, source, target), in which stack 1 has the index 0.
    """
    return RECORD.parse(text)


@Check(RECORD, _PUZZLES, IMITATOR, _oddities, ladders=[_ladder()])
def part1(puzzle: Puzzle, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string, when the crane lifts one crate at a time."""
    return solve(puzzle, 1)


@Check(RECORD, _PUZZLES, IMITATOR, _oddities, ladders=[_ladder()])
def part2(puzzle: Puzzle, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string, when the crane lifts each load whole."""
    return solve(puzzle, 2)


@Check(RECORD, _BOTH_CRANES, IMITATOR, _oddities, ladders=_EITHER_CRANE)
def top_crates(puzzle: Puzzle, flips: bool, *, solve: Solve = RECORD.solve) -> Answer:
    """The final top crates, as one string such as "CMZ". An empty stack adds no letter.
    `flips` is True for part 1's crane, which reverses each load.
    """
    return solve(puzzle, 1 if flips else 2)


@Check(RECORD, _BOTH_CRANES, oddities=_oddities, ladders=_EITHER_CRANE)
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


@Check(
    RECORD, places_and_moves(), oddities=lambda _, move, __: _odd_moves(move), spell=_spell_undo
)
def undo(place: Place, move: Move, flips: bool) -> Place:
    """The (stack, depth), just before `move`, of the crate that is at `place` just after it."""
    return undo_move(place, move, 1 if flips else None)


def _undone(final: Stacks, moves: tuple[Move, ...], flips: bool) -> Stacks:
    backwards = tuple(Move(amount, target, source) for amount, source, target in moves[::-1])
    return history(Puzzle(final, backwards), flips)[-1]


def _spell_ending(final: Stacks, moves: tuple[Move, ...], flips: bool) -> dict[str, str]:
    return {
        "final": RECORD.as_code(Puzzle(final, ())) + ".stacks",
        "moves": RECORD.as_code(Puzzle(_undone(final, moves, flips), moves)) + ".moves",
    }


def _odd_ending(final: Stacks, moves: tuple[Move, ...], flips: bool) -> list[str]:
    return _oddities(Puzzle(_undone(final, moves, flips), moves))


@Check(RECORD, _ENDINGS, oddities=_odd_ending, spell=_spell_ending)
def undo_all(final: Stacks, moves: tuple[Move, ...], flips: bool) -> Stacks:
    """The stacks before the moves: a string for each, bottom crate first."""
    return _undone(final, moves, flips)


@Check(
    RECORD,
    [(puzzle, n) for (puzzle,) in _PUZZLES for n in (1, 2, 3, 4, 5, 7, 12, 1000)],
    oddities=_oddities,
    ladders=[_ladder(3)],
)
def weak_crane(puzzle: Puzzle, capacity: int) -> Answer:
    """The final top crates, as one string, when a trip lifts at most `capacity` crates
    and keeps their order. Full trips come first.
    """
    return _traced_tops(puzzle, capacity)

"""Common wrong solutions, written as people write them: with slices that never complain."""

from aoc_helpers._feedback.diagnosis import Diagnosis, Mistake
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks

__all__ = ["why_wrong"]


def _run(puzzle: Puzzle, part: int, zero_takes_all: bool = False) -> Stacks:
    stacks = list(puzzle.stacks)
    for amount, source, target in puzzle.moves:
        if source != target and (amount or zero_takes_all):
            stacks[source], load = stacks[source][:-amount], stacks[source][-amount:]
            stacks[target] += load[::-1] if part == 1 else load
    return tuple(stacks)


def _tops(puzzle: Puzzle, part: int, zero_takes_all: bool = False) -> str:
    return "".join(stack[-1:] for stack in _run(puzzle, part, zero_takes_all))


def _stripped(puzzle: Puzzle, part: int) -> str:
    tallest = max(map(len, puzzle.stacks))
    top_row = [stack[tallest - 1 :] for stack in puzzle.stacks]
    while top_row and not top_row[0]:
        del top_row[0]
    top_row += [""] * len(puzzle.stacks)
    stacks = tuple(stack[: tallest - 1] + top for stack, top in zip(puzzle.stacks, top_row))
    return _tops(Puzzle(stacks, puzzle.moves), part)


def _upside_down(puzzle: Puzzle, part: int) -> str:
    return _tops(Puzzle(tuple(stack[::-1] for stack in puzzle.stacks), puzzle.moves), part)


def _one_digit(puzzle: Puzzle, part: int) -> str:
    moves = tuple(Move(int(str(amount)[0]), *rest) for amount, *rest in puzzle.moves)
    return _tops(Puzzle(puzzle.stacks, moves), part)


MISTAKES = (
    Mistake(
        "using the other part's crane",
        "Part 1 reverses the order of the crates that it moves; part 2 keeps it.",
        lambda puzzle, part: _tops(puzzle, 3 - part),
    ),
    Mistake(
        "reading the stacks upside down",
        "The drawing's first line holds the top crates. Print a stack before the first move.",
        _upside_down,
    ),
    Mistake(
        "calling strip() on the input",
        "The first line's leading spaces say which stacks its crates are on. Keep them.",
        _stripped,
    ),
    Mistake(
        "reading only one digit of a move's count",
        r"Counts can have two digits. Look for line[5], or for \d where \d+ is meant.",
        _one_digit,
    ),
    Mistake(
        "running part 2 on the stacks that part 1 left",
        "Parse again for part 2. list(stacks) is not enough: it shares the inner lists.",
        lambda puzzle, part: _tops(Puzzle(_run(puzzle, 1), puzzle.moves), part),
        parts=(2,),
    ),
    Mistake(
        "slicing with [-0:]",
        "stack[-0:] is the whole stack. Cut at len(stack) - amount.",
        lambda puzzle, part: _tops(puzzle, part, zero_takes_all=True),
    ),
)

TINY = Puzzle(("AB", "CDEFGHIJKLMN", "O"), (Move(10, 1, 0), Move(3, 0, 2), Move(0, 2, 1)))

why_wrong = Diagnosis(RECORD, MISTAKES, TINY)

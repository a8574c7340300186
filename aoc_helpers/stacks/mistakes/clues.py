"""For a wrong answer that no mistake explains: tiny inputs, and their steps."""

from collections.abc import Iterator
from string import digits

from aoc_helpers._diagnosis.clues import Clues
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks, describe
from aoc_helpers.stacks.solvers import final_heights, history

TINY = (
    Puzzle(("AB", "CDE", "F"), (Move(2, 1, 0), Move(3, 0, 2))),
    Puzzle(("ABC", "DB", "EF", "GHIJ", "KL"), (Move(1, 4, 0), Move(2, 3, 0))),
    Puzzle(("DCDD", "A", "ACCA"), (Move(1, 0, 1), Move(1, 0, 1))),  # letters and lines repeat
    Puzzle(("AB", "CD", "E"), (Move(2, 0, 1), Move(1, 1, 0))),  # a move empties a stack
    Puzzle(
        ("ABCD", "EFG", "HIJKL"), (Move(3, 1, 2), Move(4, 0, 2), Move(11, 2, 0), Move(10, 0, 1))
    ),
)
# Real inputs have no odd moves or empty stacks, so we offer these only for inputs that do.
ODD_MOVES = Puzzle(("ABC", "DE", "FG"), (Move(3, 0, 0), Move(0, 1, 2), Move(1, 0, 2)))
ENDS_EMPTY = Puzzle(("A", "BC", "D"), (Move(2, 1, 2),))


def _tiny_inputs(puzzle: Puzzle, part: int) -> Iterator[Puzzle]:
    yield from TINY
    if any(amount == 0 or source == target for amount, source, target in puzzle.moves):
        yield ODD_MOVES
    if not all(final_heights(puzzle)):
        yield ENDS_EMPTY


def _trace(puzzle: Puzzle, part: int) -> Iterator[str]:
    def row(when: str, stacks: Stacks) -> str:
        columns = (
            f"{n}: {stack:{width}}" for n, (stack, width) in enumerate(zip(stacks, widths), 1)
        )
        return f"{when:22}{'  '.join(columns)}".rstrip()

    states = history(puzzle, flips=part == 1)
    widths = [max(map(len, over_time)) for over_time in zip(*states)]
    yield "(each stack is written bottom crate first)"
    yield from map(row, ["at the start", *map(describe, puzzle.moves)], states)


def _symbols(puzzle: Puzzle, answer: str) -> Iterator[str]:
    if "[" in answer or "]" in answer:
        yield (
            "Your answer has brackets in it. They are only the sides of the crates in the"
            " drawing, so your program keeps too much of each crate, or reads the wrong column."
            " A row's letters are at the indexes 1, 5, 9 and so on: row[1::4]."
        )
    if any(digit in answer and digit not in "".join(puzzle.stacks) for digit in digits):
        yield (
            "Your answer has a digit in it that is on none of your crates. Usually the row of"
            ' labels under the drawing, " 1   2   3", has been read as crates. Otherwise your'
            " program prints a stack's number, or a letter's character code."
        )


CLUES = Clues(_tiny_inputs, _trace, symbols=_symbols)

"""Seeded puzzles of any size, and the edge cases that the worked example lacks."""

import random
import string
from collections.abc import Sequence
from functools import cache
from typing import Any

from aoc_helpers._input.shipped_files import whose_input
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks, to_text

__all__ = ["deal", "giant"]

GIANT = 1_500_000

EXAMPLE = Puzzle(
    ("ZN", "MCD", "P"), (Move(1, 1, 0), Move(3, 0, 2), Move(2, 1, 0), Move(1, 0, 1))
)


def deal(height: int, moves: int = 500, stacks: int = 9, seed: int = 0) -> Puzzle:
    """Stacks that all start `height` high, and moves that each lift a random share of one."""
    if not (height > 0 and stacks > 1 and height * stacks <= 50_000_000 and moves <= 5_000_000):
        raise InputError(
            "a deal needs a crate and two stacks; "
            "the limits are 50 million crates and 5 million moves"
        )
    rng = random.Random(seed)
    return _with_moves([height] * stacks, moves, rng)


def giant() -> Puzzle:
    """Nine stacks, each 1,500,000 high, and as many moves. It takes a few seconds to make."""
    return _giant_with(GIANT)


@cache
def start_of_giant(moves: int) -> Puzzle:
    """The giant with only its first moves, less any of 0 crates, which no real input has."""
    stacks, first = _giant_with(moves)
    return Puzzle(stacks, tuple(move for move in first if move.amount))


@cache
def _giants_stacks() -> tuple[Stacks, tuple[Any, ...]]:
    """Its crates, and the state of the random numbers after making them."""
    rng, letters = random.Random(GIANT), (string.ascii_uppercase * 10)[:256].encode()
    stacks = tuple(rng.randbytes(GIANT).translate(letters).decode() for _ in range(9))
    return stacks, rng.getstate()


def _giant_with(moves: int) -> Puzzle:
    """This is like `deal`, but several times as quick, and it never empties a stack."""
    (stacks, state), rng = _giants_stacks(), random.Random()
    rng.setstate(state)
    heights, procedure = [GIANT] * 9, []
    for _ in range(moves):
        source = int(rng.random() * 9)
        target = (source + 1 + int(rng.random() * 8)) % 9
        amount = int(rng.random() * heights[source])
        heights[source] -= amount
        heights[target] += amount
        procedure.append(tuple.__new__(Move, (amount, source, target)))
    return Puzzle(stacks, tuple(procedure))


def full_size() -> Puzzle:
    """Shaped like the site's inputs: 56 crates in 9 uneven stacks, and no stack ends empty."""
    return _with_moves([7, 4, 8, 3, 8, 6, 5, 8, 7], 500, random.Random(2022))


def input_name(stacks: Stacks, moves: Sequence[Move]) -> str:
    """Such as "our input", for a caption. A reader's parser may have given us lists."""
    puzzle = tuple(map("".join, stacks)), tuple(map(tuple, moves))
    return whose_input(puzzle, EXAMPLE, full_size())


def _with_moves(heights: list[int], count: int, rng: random.Random) -> Puzzle:
    stacks = tuple("".join(rng.choices(string.ascii_uppercase, k=height)) for height in heights)
    moves = []
    for remaining in reversed(range(count)):
        source = rng.choice([i for i, height in enumerate(heights) if height])
        target = (source + rng.randrange(1, len(heights))) % len(heights)
        amount = rng.randint(1, heights[source])
        if remaining < len(heights) and 0 in heights:  # the last moves refill empty stacks
            source, target = heights.index(max(heights)), heights.index(0)
            amount = (heights[source] + 1) // 2
        heights[source] -= amount
        heights[target] += amount
        moves.append(Move(amount, source, target))
    return Puzzle(stacks, tuple(moves))


def small_puzzles() -> list[Puzzle]:
    """Puzzles that even the slowest method in the lesson can finish, smallest first."""
    edges = [
        Puzzle(("AB", "C"), (Move(1, 0, 1),)),
        Puzzle(("ABC", "D"), (Move(2, 0, 1),)),
        Puzzle(("AB", "C"), (Move(2, 0, 1),)),  # ends with an empty stack
        Puzzle(("", "ABC"), (Move(2, 1, 0),)),
        Puzzle(("ABC", ""), (Move(2, 0, 1),)),
        Puzzle(("AB", "", "C"), (Move(1, 0, 2),)),  # never touches its empty stack
        Puzzle(("AB", "CD"), (Move(0, 0, 1),)),
        Puzzle(("ABC", "D"), (Move(2, 0, 0),)),
        Puzzle(("ABCD", "E"), (Move(1, 0, 1), Move(1, 0, 1))),  # a repeated line
        Puzzle(("ABCDEFGHIJKLM", "N"), (Move(12, 0, 1),)),
    ]
    larger = [
        Puzzle(("ABCDEFGHIJKLM", "NO", "PQ", "RS"), ()),
        Puzzle(("ABCDEFGHIJKLMNOPQRSTUVWXYZ",), (Move(3, 0, 0),)),  # only one stack
        deal(2, 40, stacks=23),
        deal(30, 30, stacks=3),
        deal(8, 150),
        Puzzle((string.ascii_uppercase * 4, ""), (Move(101, 0, 1),)),
    ]
    dealt = [deal(2 + n % 5, 2 + n, 2 + n % 11, seed=n) for n in range(30)]
    return sorted([*edges, EXAMPLE, *dealt, *larger], key=lambda puzzle: len(to_text(puzzle)))


def saved_texts() -> list[str]:
    """Each small puzzle as the site writes it, and as an editor that trims spaces saves it."""
    texts = []
    for puzzle in small_puzzles():
        texts.append(text := to_text(puzzle))
        if puzzle.moves:
            texts.append("\n".join(line.rstrip() for line in text.splitlines()))
    return texts


def places_and_moves() -> list[tuple[tuple[int, int], Move, bool]]:
    """Cases for `undo`: for each move, places on every stack, both in the load and under it."""
    moves = [
        Move(1, 0, 1),
        Move(3, 0, 1),
        Move(4, 2, 0),
        Move(0, 1, 2),
        Move(2, 1, 1),
        Move(1000, 1, 2),
    ]
    return [
        ((stack, depth), move, flips)
        for move in moves
        for stack in range(3)
        for depth in sorted({0, 1, max(0, move.amount - 1), move.amount, move.amount + 2})
        for flips in (False, True)
    ]

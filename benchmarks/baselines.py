"""The usual Python answers, written as a good programmer would write them."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

from sympy.ntheory.modular import solve_congruence

from aoc_helpers.discs.parsing import Discs

MOVE = re.compile(r"move (\d+) from (\d+) to (\d+)")
ROLLS = list(Counter(map(sum, product((1, 2, 3), repeat=3))).items())


def cached_dice(target: int) -> Callable[..., tuple[int, int]]:
    """A recursion over both players, with an empty cache."""

    @cache
    def wins(mover: int, waiter: int, score: int, waiter_score: int) -> tuple[int, int]:
        mine = theirs = 0
        for total, ways in ROLLS:
            landing = (mover + total - 1) % 10 + 1
            if score + landing >= target:
                mine += ways
            else:
                their_wins, my_wins = wins(waiter, landing, waiter_score, score + landing)
                mine += ways * my_wins
                theirs += ways * their_wins
        return mine, theirs

    return wins


def one_game(starts: tuple[int, int], target: int) -> tuple[int, int]:
    return cached_dice(target)(*starts, 0, 0)


def every_start() -> dict[tuple[int, int], tuple[int, int]]:
    """All 100 games share one cache."""
    wins = cached_dice(21)
    return {starts: wins(*starts, 0, 0) for starts in product(range(1, 11), repeat=2)}


def sliced_stacks(text: str) -> tuple[str, str]:
    """One parse with a regular expression, then list slices for each part. No input checks."""
    drawing, procedure = text.split("\n\n")
    rows = [row[1::4] for row in drawing.split("\n")[-2::-1]]
    start = ["".join(column).rstrip() for column in zip(*rows)]
    moves = [
        (int(amount), int(source) - 1, int(target) - 1)
        for amount, source, target in MOVE.findall(procedure)
    ]

    def tops(flips: bool) -> str:
        stacks = [list(stack) for stack in start]
        for amount, source, target in moves:
            load = stacks[source][-amount:]
            del stacks[source][-amount:]
            if flips:
                load.reverse()
            stacks[target] += load
        return "".join(stack[-1] for stack in stacks if stack)

    return tops(True), tops(False)


def sympy_discs(discs: Discs) -> int:
    return int(solve_congruence(*[(-start - depth, size) for depth, size, start in discs])[0])


def sieved_discs(discs: Discs) -> int:
    press, period = 0, 1
    for depth, size, start in discs:
        while (start + depth + press) % size:
            press += period
        period *= size
    return press

"""The worked example, and seeded games that vary the starts and the target."""

import random
from itertools import product

from aoc_helpers.dice.parsing import TRACK, Starts

__all__: list[str] = []  # the lesson needs no generator: a game is two numbers

EXAMPLE = (4, 8)
ALL_STARTS = list(product(TRACK, TRACK))


def full_size() -> Starts:
    """Every input is two numbers, so full size only means other numbers than the example's."""
    return random.Random(1221).choice(ALL_STARTS)


def small_games(targets: range, each: int = 4) -> list[tuple[Starts, int]]:
    rng = random.Random(21)
    return [
        (starts, target)
        for target in targets
        for starts in (EXAMPLE, (10, 1), *rng.sample(ALL_STARTS, each - 2))
    ]

"""Adapter Array, 2020 day 10. Builds every chain of adapters and counts the complete ones."""

import random

WASTE = ["The same call, again and again"]


def extend(chain: list[int], adapters: set[int], goal: int) -> int:
    last = chain[-1]
    if last == goal:
        return 1
    count = 0
    for jump in (1, 2, 3):
        if last + jump in adapters:
            count = count + extend(chain + [last + jump], adapters, goal)
    return count


def solve(ratings: list[int]) -> int:
    return extend([0], set(ratings), max(ratings))


def arguments() -> tuple[list[int]]:
    rng = random.Random(10)
    ratings = []
    jolts = 0
    while len(ratings) < 100:
        for _ in range(rng.choice([0, 1, 2, 3, 4, 4])):
            jolts += 1
            ratings.append(jolts)
        jolts += 3
        ratings.append(jolts)
    rng.shuffle(ratings)
    return (ratings,)

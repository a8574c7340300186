"""A Maze of Twisty Trampolines, All Alike, 2017 day 5. Follows the jumps until it is out."""

import random

WASTE: list[str] = []


def solve(offsets: list[int]) -> int:
    a = offsets[:]
    i = 0
    n = 0
    while 0 <= i < len(a):
        j = a[i]
        if j >= 3:
            a[i] -= 1
        else:
            a[i] += 1
        i += j
        n += 1
    return n


def arguments() -> tuple[list[int]]:
    rng = random.Random(5)
    return ([rng.randint(-i, 2) for i in range(1060)],)

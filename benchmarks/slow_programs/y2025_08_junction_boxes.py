"""Playground, 2025 day 8. Sorts all the pairs by distance and joins circuits until one is
left."""

import random
from itertools import combinations

WASTE: list[str] = []


def solve(text: str) -> int:
    boxes = [tuple(map(int, line.split(","))) for line in text.splitlines()]

    def distance(pair: tuple[tuple[int, ...], tuple[int, ...]]) -> int:
        return sum((p - q) ** 2 for p, q in zip(*pair))

    circuit = {box: {box} for box in boxes}
    for a, b in sorted(combinations(boxes, 2), key=distance):
        if circuit[a] is not circuit[b]:
            joined = circuit[a] | circuit[b]
            if len(joined) == len(boxes):
                return a[0] * b[0]
            for box in joined:
                circuit[box] = joined
    return -1


def arguments() -> tuple[str]:
    rng = random.Random(8)
    lines = [",".join(str(rng.randrange(100_000)) for _ in "xyz") for _ in range(1000)]
    return ("\n".join(lines),)

"""Cafeteria, 2025 day 5. Reuses the freshness check on every ID from lowest to highest."""

import random

WASTE = ["Long runs go the same way"]


def solve(lines: list[str]) -> int:
    ranges = []
    for line in lines:
        a, b = line.split("-")
        ranges.append(range(int(a), int(b) + 1))

    def is_fresh(ingredient: int) -> bool:
        for r in ranges:
            if ingredient in r:
                return True
        return False

    smallest = min(r.start for r in ranges)
    biggest = max(r.stop for r in ranges)
    return sum(1 for i in range(smallest, biggest) if is_fresh(i))


def arguments() -> tuple[list[str]]:
    rng = random.Random(2505)
    lines = []
    for _ in range(185):
        low = rng.randrange(10**12, 56 * 10**13)
        lines.append(f"{low}-{low + rng.randrange(8 * 10**12)}")
    return (lines,)

"""Pyroclastic Flow, 2022 day 17. Drops every rock into a set of filled cells."""

import random

WASTE = ["The state comes round again"]

SHAPES = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
]


def fits(shape: list[tuple[int, int]], x: int, y: int, filled: set[tuple[int, int]]) -> bool:
    for dx, dy in shape:
        if not 0 <= x + dx < 7 or y + dy < 0 or (x + dx, y + dy) in filled:
            return False
    return True


def solve(jets: str, rocks: int) -> int:
    filled: set[tuple[int, int]] = set()
    height = 0
    tick = 0
    for rock in range(rocks):
        shape = SHAPES[rock % 5]
        x, y = 2, height + 3
        while True:
            push = 1 if jets[tick % len(jets)] == ">" else -1
            tick += 1
            if fits(shape, x + push, y, filled):
                x += push
            if not fits(shape, x, y - 1, filled):
                break
            y -= 1
        for dx, dy in shape:
            filled.add((x + dx, y + dy))
            height = max(height, y + dy + 1)
    return height


def arguments() -> tuple[str, int]:
    rng = random.Random(17)
    return "".join(rng.choices("<>", k=10091)), 1_000_000_000_000

"""Parabolic Reflector Dish, 2023 day 14. Tilts and turns the grid for every spin cycle."""

import random

WASTE = ["The state comes round again"]


def tilt_north(grid: list[list[str]]) -> None:
    for c in range(len(grid[0])):
        free = 0
        for r in range(len(grid)):
            if grid[r][c] == "#":
                free = r + 1
            elif grid[r][c] == "O":
                grid[r][c] = "."
                grid[free][c] = "O"
                free += 1


def solve(text: str, cycles: int) -> int:
    grid = [list(line) for line in text.splitlines()]
    for cycle in range(cycles):
        for _ in range(4):
            tilt_north(grid)
            grid = [list(row) for row in zip(*grid[::-1])]
        if cycle % 1000 == 0:
            print(f"{cycle / cycles:.4%}")
    return sum(row.count("O") * (len(grid) - r) for r, row in enumerate(grid))


def arguments() -> tuple[str, int]:
    rng = random.Random(14)
    rows = ["".join(rng.choices(".O#", [63, 20, 17], k=100)) for _ in range(100)]
    return "\n".join(rows), 1_000_000_000

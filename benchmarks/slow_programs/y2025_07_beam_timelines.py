"""Laboratories, 2025 day 7. Moves one beam per timeline down the grid, row by row."""

import random

WASTE = ["Many items, few kinds"]


def solve(grid: list[str]) -> int:
    beams = [(0, grid[0].index("S"))]
    for _ in range(len(grid) - 1):
        moved = []
        for r, c in beams:
            if grid[r + 1][c] == "^":
                moved.append((r + 1, c - 1))
                moved.append((r + 1, c + 1))
            else:
                moved.append((r + 1, c))
        beams = moved
    return len(beams)


def arguments() -> tuple[list[str]]:
    rng = random.Random(7)
    grid = ["." * 70 + "S" + "." * 70, "." * 141]
    for level in range(70):
        row = ["."] * 141
        for c in range(70 - level, 71 + level, 2):
            if level < 3 or rng.random() < 0.7:
                row[c] = "^"
        grid += ["".join(row), "." * 141]
    return (grid,)

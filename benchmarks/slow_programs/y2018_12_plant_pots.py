"""Subterranean Sustainability, 2018 day 12. Grows a trimmed string of pots each generation."""

import random

WASTE = ["The state comes round again"]


def solve(pots: str, growing: set[str], generations: int) -> int:
    first = 0
    for _ in range(generations):
        padded = "...." + pots + "...."
        row = ""
        for i in range(len(padded) - 4):
            row += "#" if padded[i : i + 5] in growing else "."
        first += row.find("#") - 2
        pots = row.strip(".")
    return sum(first + i for i, pot in enumerate(pots) if pot == "#")


def arguments() -> tuple[str, set[str], int]:
    rng = random.Random(117)
    patterns = [f"{n:05b}".replace("0", ".").replace("1", "#") for n in range(2, 32)]
    growing = {p for p in patterns if p != "#...." and rng.random() < 0.5}
    return "#" + "".join(rng.choices(".#", k=99)), growing, 50_000_000_000

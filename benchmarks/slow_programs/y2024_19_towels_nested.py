"""Linen Layout, 2024 day 19. A nested function tries every towel at every position."""

import random

WASTE = ["The same call, again and again"]


def solve(text: str) -> int:
    top, bottom = text.split("\n\n")
    towels = top.split(", ")
    total = 0
    for design in bottom.splitlines():

        def count_from(i: int) -> int:
            if i == len(design):
                return 1
            return sum(count_from(i + len(t)) for t in towels if design.startswith(t, i))

        found = count_from(0)
        print(design, found)
        total += found
    return total


def arguments() -> tuple[str]:
    rng = random.Random(19)
    towels = {"w", "u", "b", "r"}
    while len(towels) < 447:
        towels.add("".join(rng.choices("wubrg", k=rng.randint(2, 8))))
    designs = ["".join(rng.choices("wubrg", k=rng.randint(40, 60))) for _ in range(400)]
    return (", ".join(sorted(towels)) + "\n\n" + "\n".join(designs),)

"""Settlers of The North Pole, 2018 day 18. Updates a dictionary of acres minute by minute."""

import random

WASTE = ["The state comes round again"]

AROUND = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def next_acre(area: dict[tuple[int, int], str], x: int, y: int) -> str:
    near = [area.get((x + a, y + b)) for a, b in AROUND]
    if area[x, y] == ".":
        return "|" if near.count("|") >= 3 else "."
    if area[x, y] == "|":
        return "#" if near.count("#") >= 3 else "|"
    return "#" if "#" in near and "|" in near else "."


def solve(rows: list[str], minutes: int) -> int:
    area = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    values = []
    for _ in range(minutes):
        area = {(x, y): next_acre(area, x, y) for x, y in area}
        acres = "".join(area.values())
        values.append(acres.count("|") * acres.count("#"))
    return values[-1]


def arguments() -> tuple[list[str], int]:
    rng = random.Random(18)
    return ["".join(rng.choices("...|#", k=50)) for _ in range(50)], 1_000_000_000

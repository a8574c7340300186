"""Rambunctious Recitation, 2020 day 15. Keeps the spoken numbers newest first and looks
back through them."""

WASTE = ["It searches a list"]


def solve(start: list[int], turns: int) -> int:
    spoken = start[::-1]
    for _ in range(turns - len(start)):
        try:
            age = spoken.index(spoken[0], 1)
        except ValueError:
            age = 0
        spoken.insert(0, age)
    return spoken[0]


def arguments() -> tuple[list[int], int]:
    return [11, 2, 17, 0, 8, 5], 30_000_000

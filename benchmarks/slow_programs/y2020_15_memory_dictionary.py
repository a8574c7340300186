"""Rambunctious Recitation, 2020 day 15. A dictionary holds the turn each number was said."""

WASTE: list[str] = []


def solve(text: str, turns: int) -> int:
    numbers = [int(n) for n in text.split(",")]
    said = {n: turn for turn, n in enumerate(numbers[:-1], 1)}
    last = numbers[-1]
    for turn in range(len(numbers), turns):
        if last in said:
            new = turn - said[last]
        else:
            new = 0
        said[last] = turn
        last = new
    return last


def arguments() -> tuple[str, int]:
    return "7,19,0,4,13,2", 30_000_000

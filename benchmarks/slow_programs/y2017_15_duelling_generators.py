"""Dueling Generators, 2017 day 15. Two generators yield values whose low bits are compared."""

from collections.abc import Iterator

WASTE: list[str] = []


def generate(value: int, factor: int, multiple: int) -> Iterator[int]:
    while True:
        value = value * factor % 2147483647
        if value % multiple == 0:
            yield value


def solve(start_a: int, start_b: int, pairs: int) -> int:
    a = generate(start_a, 16807, 4)
    b = generate(start_b, 48271, 8)
    score = 0
    for _ in range(pairs):
        if next(a) & 0xFFFF == next(b) & 0xFFFF:
            score += 1
    return score


def arguments() -> tuple[int, int, int]:
    return 647, 358, 5_000_000

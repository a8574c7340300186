"""Monkey Market, 2024 day 22. Adds up each buyer's first price for every four changes."""

import random

WASTE: list[str] = []


def next_secret(n: int) -> int:
    n = (n ^ (n * 64)) % 16777216
    n = (n ^ (n // 32)) % 16777216
    return (n ^ (n * 2048)) % 16777216


def solve(buyers: list[int], rounds: int) -> int:
    bananas: dict[tuple[int, ...], int] = {}
    for secret in buyers:
        sold = set()
        changes: tuple[int, ...] = ()
        for _ in range(rounds):
            before = secret % 10
            secret = next_secret(secret)
            changes = changes[-3:] + (secret % 10 - before,)
            if len(changes) == 4 and changes not in sold:
                sold.add(changes)
                bananas[changes] = bananas.get(changes, 0) + secret % 10
    return max(bananas.values())


def arguments() -> tuple[list[int], int]:
    rng = random.Random(22)
    return [rng.randrange(100_000, 16_777_216) for _ in range(2200)], 2000

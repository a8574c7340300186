"""Lobby, 2025 day 3. For each battery it tries both taking it and leaving it."""

import random

WASTE = ["The same call, again and again"]


def best(bank: str, start: int, needed: int) -> int:
    if needed == 0:
        return 0
    take = int(bank[start]) * 10 ** (needed - 1) + best(bank, start + 1, needed - 1)
    if len(bank) - start == needed:
        return take
    leave = best(bank, start + 1, needed)
    return max(take, leave)


def solve(banks: list[str], batteries: int) -> int:
    return sum([best(bank, 0, batteries) for bank in banks])


def arguments() -> tuple[list[str], int]:
    rng = random.Random(3)
    return ["".join(rng.choices("1222333445566789", k=100)) for _ in range(200)], 12

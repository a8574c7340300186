"""Firewall Rules, 2016 day 20. Checks all four billion addresses against the blocked ranges."""

import random

WASTE = ["Long runs go the same way"]


def solve(text: str, highest: int) -> int:
    blocked = sorted([int(n) for n in line.split("-")] for line in text.splitlines())
    allowed = 0
    ip = 0
    while ip <= highest:
        for low, high in blocked:
            if ip >= low and ip <= high:
                break
        else:
            allowed += 1
        ip += 1
    return allowed


def arguments() -> tuple[str, int]:
    rng = random.Random(20)
    cuts = [0] + sorted(rng.sample(range(1, 2**32), 1000)) + [2**32]
    lines = []
    for low, high in zip(cuts, cuts[1:]):
        end = high - 2 if rng.random() < 0.11 else high + rng.randrange(900_000)
        lines.append(f"{low}-{min(end, 2**32 - 1)}")
    rng.shuffle(lines)
    return "\n".join(lines), 2**32 - 1

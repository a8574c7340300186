"""Chronal Calibration, 2018 day 1. Keeps every frequency so far in a list."""

import random

WASTE = ["It searches a list"]


def solve(lines: list[str]) -> int:
    frequency = 0
    seen = [0]
    while True:
        for line in lines:
            frequency += int(line)
            if frequency in seen:
                return frequency
            seen.append(frequency)


def arguments() -> tuple[list[str]]:
    rng = random.Random(1)
    drift = 1000
    totals = list(range(1, 481))
    totals += [n + 140 * drift for n in range(481, 960)] + [317 + 141 * drift]
    low = sorted(totals[:480], key=lambda n: n + rng.uniform(-12, 12))
    high = sorted(totals[480:], key=lambda n: n + rng.uniform(-12, 12))
    path = [0] + low + high + [drift]
    return ([f"{b - a:+}" for a, b in zip(path, path[1:])],)

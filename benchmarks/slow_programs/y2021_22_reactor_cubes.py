"""Reactor Reboot, 2021 day 22. For every cube it looks for the last step that touches it."""

import random

WASTE = ["Long runs go the same way"]


def solve(steps: list[tuple[str, list[int]]]) -> int:
    lo = [min(s[1][i] for s in steps) for i in (0, 2, 4)]
    hi = [max(s[1][i] for s in steps) for i in (1, 3, 5)]
    n = 0
    for x in range(lo[0], hi[0] + 1):
        print("x =", x)
        for y in range(lo[1], hi[1] + 1):
            for z in range(lo[2], hi[2] + 1):
                for w, b in reversed(steps):
                    if b[0] <= x <= b[1] and b[2] <= y <= b[3] and b[4] <= z <= b[5]:
                        if w == "on":
                            n += 1
                        break
    return n


def arguments() -> tuple[list[tuple[str, list[int]]]]:
    rng = random.Random(22)
    steps = []
    for i in range(420):
        box = []
        for _ in range(3):
            low = rng.randint(-50, 5) if i < 20 else rng.randint(-95000, 60000)
            box += [low, low + (rng.randint(10, 45) if i < 20 else rng.randint(5000, 38000))]
        steps.append(("on" if i < 10 or rng.random() < 0.6 else "off", box))
    return (steps,)

"""Crossed Wires, 2019 day 3. Lists the points of both wires and looks for shared ones."""

import random

WASTE = ["It searches a list"]

STEPS = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}


def trace(wire: str) -> list[tuple[int, int]]:
    x = y = 0
    points = []
    for part in wire.split(","):
        dx, dy = STEPS[part[0]]
        for _ in range(int(part[1:])):
            x += dx
            y += dy
            points.append((x, y))
    return points


def solve(first: str, second: str) -> int:
    wire1 = trace(first)
    wire2 = trace(second)
    crossings = [point for point in wire1 if point in wire2]
    return min(wire1.index(point) + wire2.index(point) + 2 for point in crossings)


def arguments() -> tuple[str, str]:
    rng = random.Random(3)
    first, second = (
        ",".join(rng.choice("UD" if i % 2 else "LR") + str(rng.randint(1, 999)) for i in turns)
        for turns in (range(301), range(1, 302))
    )
    return first, second

"""Packet Scanners, 2017 day 13. For each delay it lists the layers that catch the packet."""

import itertools

WASTE = ["A test passes at regular intervals"]


def scanner_position(size: int, time: int) -> int:
    sweep = list(range(size)) + list(range(size - 2, 0, -1))
    return sweep[time % len(sweep)]


def solve(layers: dict[int, int]) -> int:
    for delay in itertools.count():
        caught = [d for d in layers if scanner_position(layers[d], delay + d) == 0]
        if len(caught) == 0:
            break
        if delay % 100000 == 0:
            print("tried", delay)
    return delay


def arguments() -> tuple[dict[int, int]]:
    safe = 3_861_274
    layers = {1: 2}
    for size in (3, 4, 5, 6, 8, 10, 12, 14, 18):
        period = 2 * size - 2
        for miss in range(2, period, 2):
            depth = (miss - safe) % period
            while depth in layers:
                depth += period
            layers[depth] = size
    return (dict(sorted(layers.items())),)

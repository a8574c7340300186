"""Timing is Everything, 2016 day 15. Drops a capsule through a copy of the discs each second."""

import copy

WASTE = ["A test passes at regular intervals"]


class Disc:
    def __init__(self, size: int, position: int) -> None:
        self.size = size
        self.position = position

    def turn(self, seconds: int) -> None:
        self.position = (self.position + seconds) % self.size


def falls_through(discs: list[Disc], time: int) -> bool:
    for disc in copy.deepcopy(discs):
        time += 1
        disc.turn(time)
        if disc.position != 0:
            return False
    return True


def solve(sculpture: list[tuple[int, int]]) -> int:
    discs = [Disc(size, position) for size, position in sculpture]
    time = 0
    while True:
        if falls_through(discs, time):
            return time
        time += 1


def arguments() -> tuple[list[tuple[int, int]]]:
    sizes = [17, 7, 19, 5, 3, 13]
    return ([(size, -(3_408_611 + i) % size) for i, size in enumerate(sizes, 1)] + [(11, 0)],)

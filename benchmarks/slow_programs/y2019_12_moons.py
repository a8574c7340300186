"""The N-Body Problem, 2019 day 12. Steps all the moons until they are back at the start."""

import re
from itertools import permutations

WASTE = ["The state comes round again"]


class Moon:
    def __init__(self, line: str) -> None:
        self.pos = [int(n) for n in re.findall(r"-?\d+", line)]
        self.vel = [0, 0, 0]

    def pull_towards(self, other: "Moon") -> None:
        for axis in range(3):
            if other.pos[axis] > self.pos[axis]:
                self.vel[axis] += 1
            elif other.pos[axis] < self.pos[axis]:
                self.vel[axis] -= 1

    def move(self) -> None:
        for axis in range(3):
            self.pos[axis] += self.vel[axis]


def solve(lines: list[str]) -> int:
    moons = [Moon(line) for line in lines]
    start = [moon.pos + moon.vel for moon in moons]
    steps = 0
    while True:
        for a, b in permutations(moons, 2):
            a.pull_towards(b)
        for moon in moons:
            moon.move()
        steps += 1
        if [moon.pos + moon.vel for moon in moons] == start:
            return steps


def arguments() -> tuple[list[str]]:
    return (
        [
            "<x=-7, y=4, z=11>",
            "<x=3, y=-9, z=2>",
            "<x=12, y=6, z=-5>",
            "<x=-2, y=-13, z=8>",
        ],
    )

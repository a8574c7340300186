"""Blizzard Basin, 2022 day 24. Breadth-first search over place and time, there and back
and there again."""

import random
from collections import deque

WASTE: list[str] = []


class Valley:
    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.h = len(rows)
        self.w = len(rows[0])

    def clear(self, r: int, c: int, t: int) -> bool:
        if not (0 <= r < self.h and 0 <= c < self.w):
            return (r, c) == (-1, 0) or (r, c) == (self.h, self.w - 1)
        return (
            self.rows[r][(c - t) % self.w] != ">"
            and self.rows[r][(c + t) % self.w] != "<"
            and self.rows[(r - t) % self.h][c] != "v"
            and self.rows[(r + t) % self.h][c] != "^"
        )

    def cross(self, start: tuple[int, int], goal: tuple[int, int], time: int) -> int:
        queue = deque([(start[0], start[1], time)])
        seen = set()
        while True:
            r, c, t = queue.popleft()
            if (r, c) == goal:
                return t
            for dr, dc in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
                state = (r + dr, c + dc, t + 1)
                if state not in seen and self.clear(*state):
                    seen.add(state)
                    queue.append(state)


def solve(rows: list[str]) -> int:
    valley = Valley(rows)
    start, goal = (-1, 0), (valley.h, valley.w - 1)
    time = valley.cross(start, goal, 0)
    time = valley.cross(goal, start, time)
    return valley.cross(start, goal, time)


def arguments() -> tuple[list[str]]:
    rng = random.Random(24)
    kinds = ["<><>."] + ["<>^v<>^v."] * 118 + ["<><>."]
    return (["".join(rng.choice(kind) for kind in kinds) for _ in range(25)],)

"""Marble Mania, 2018 day 9. Rotates a deque of marbles and keeps scores in a dictionary."""

from collections import defaultdict, deque

WASTE: list[str] = []


def solve(players: int, last: int) -> int:
    circle = deque([0])
    scores: dict[int, int] = defaultdict(int)
    for marble in range(1, last + 1):
        if marble % 23 == 0:
            circle.rotate(7)
            scores[marble % players] += marble + circle.pop()
            circle.rotate(-1)
        else:
            circle.rotate(-1)
            circle.append(marble)
    return max(scores.values())


def arguments() -> tuple[int, int]:
    return 437, 7_138_400

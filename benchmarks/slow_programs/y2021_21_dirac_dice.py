"""Dirac Dice, 2021 day 21. Plays out every universe, three rolls at a time."""

WASTE = ["The same call, again and again"]


def play(p1: int, p2: int, s1: int, s2: int, goal: int) -> list[int]:
    w = [0, 0]
    for a in range(1, 4):
        for b in range(1, 4):
            for c in range(1, 4):
                p = (p1 + a + b + c - 1) % 10 + 1
                if s1 + p >= goal:
                    w[0] += 1
                else:
                    r = play(p2, p, s2, s1 + p, goal)
                    w[0] += r[1]
                    w[1] += r[0]
    return w


def solve(first: int, second: int, goal: int) -> int:
    return max(play(first, second, 0, 0, goal))


def arguments() -> tuple[int, int, int]:
    return 7, 3, 21

"""Permutation Promenade, 2017 day 16. Reads and performs every move of every dance."""

import random

WASTE = ["The state comes round again"]


def solve(text: str, dances: int) -> str:
    p = list("abcdefghijklmnop")
    moves = text.split(",")
    n = 0
    while n < dances:
        for m in moves:
            if m[0] == "s":
                k = int(m[1:])
                p = p[-k:] + p[:-k]
            elif m[0] == "x":
                a, b = map(int, m[1:].split("/"))
                p[a], p[b] = p[b], p[a]
            else:
                a, b = p.index(m[1]), p.index(m[3])
                p[a], p[b] = p[b], p[a]
        n += 1
    return "".join(p)


def arguments() -> tuple[str, int]:
    rng = random.Random(16)
    moves = []
    for _ in range(5000):
        moves.append("x{}/{}".format(*rng.sample(range(16), 2)))
        if rng.random() < 0.5:
            moves.append(f"s{rng.randint(1, 15)}")
        else:
            moves.append("p{}/{}".format(*rng.sample("abcdefghijklmnop", 2)))
    return ",".join(moves), 1_000_000_000

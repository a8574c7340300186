"""Hot Springs, 2023 day 12. Tries both meanings of every question mark by recursion."""

import random

WASTE = ["The same call, again and again"]


def ways(row: str, groups: tuple[int, ...]) -> int:
    if not groups:
        return 0 if "#" in row else 1
    if not row:
        return 0
    total = 0
    if row[0] in ".?":
        total += ways(row[1:], groups)
    if row[0] in "#?":
        n = groups[0]
        if len(row) >= n and "." not in row[:n] and row[n : n + 1] != "#":
            total += ways(row[n + 1 :], groups[1:])
    return total


def solve(lines: list[str], copies: int) -> int:
    answer = 0
    for line in lines:
        row, numbers = line.split()
        groups = tuple(int(n) for n in numbers.split(","))
        answer += ways("?".join([row] * copies), groups * copies)
    return answer


def arguments() -> tuple[list[str], int]:
    rng = random.Random(12)
    lines = []
    for _ in range(1000):
        groups = [rng.choice([1, 1, 1, 2, 3, 4]) for _ in range(rng.randint(2, 5))]
        row = "".join("#" * n + "." * rng.randint(1, 3) for n in groups)
        hidden = "".join("?" if rng.random() < 0.7 else c for c in row)
        lines.append(hidden + " " + ",".join(map(str, groups)))
    return lines, 5

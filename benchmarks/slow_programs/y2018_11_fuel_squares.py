"""Chronal Charge, 2018 day 11. Scores every square from a table of running sums."""

WASTE: list[str] = []


def solve(serial: int, n: int) -> str:
    t = [[0] * (n + 1) for _ in range(n + 1)]
    for y in range(1, n + 1):
        for x in range(1, n + 1):
            p = ((x + 10) * y + serial) * (x + 10) // 100 % 10 - 5
            t[y][x] = p + t[y - 1][x] + t[y][x - 1] - t[y - 1][x - 1]
    best = (t[1][1], 1, 1, 1)
    for s in range(1, n + 1):
        for y in range(n - s + 1):
            for x in range(n - s + 1):
                v = t[y + s][x + s] - t[y][x + s] - t[y + s][x] + t[y][x]
                best = max(best, (v, x + 1, y + 1, s))
    return f"{best[1]},{best[2]},{best[3]}"


def arguments() -> tuple[int, int]:
    return 6183, 300

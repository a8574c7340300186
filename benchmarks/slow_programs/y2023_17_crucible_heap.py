"""Clumsy Crucible, 2023 day 17. Dijkstra with a heap over place, heading and run length."""

import heapq
import random

WASTE: list[str] = []


def solve(rows: list[str], least: int, most: int) -> int:
    grid = [[int(c) for c in row] for row in rows]
    height, width = len(grid), len(grid[0])
    heap = [(0, 0, 0, 0, 1, 0), (0, 0, 0, 1, 0, 0)]
    done = set()
    while heap:
        loss, r, c, dr, dc, run = heapq.heappop(heap)
        if r == height - 1 and c == width - 1 and run >= least:
            return loss
        if (r, c, dr, dc, run) in done:
            continue
        done.add((r, c, dr, dc, run))
        options = []
        if run < most:
            options.append((dr, dc, run + 1))
        if run >= least:
            options += [(dc, dr, 1), (-dc, -dr, 1)]
        for a, b, n in options:
            if 0 <= r + a < height and 0 <= c + b < width:
                heapq.heappush(heap, (loss + grid[r + a][c + b], r + a, c + b, a, b, n))
    return -1


def arguments() -> tuple[list[str], int, int]:
    rng = random.Random(17)
    return ["".join(rng.choices("123456789", k=141)) for _ in range(141)], 4, 10

"""Race Condition, 2024 day 20. Keeps the track in a list and looks up where each cheat ends."""

import random

WASTE = ["It searches a list"]


def follow_track(grid: list[str]) -> list[tuple[int, int]]:
    r, c = divmod("".join(grid).index("S"), len(grid[0]))
    track = [(r, c)]
    while grid[r][c] != "E":
        for nr, nc in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if grid[nr][nc] != "#" and (nr, nc) not in track:
                r, c = nr, nc
                track.append((r, c))
                break
    return track


def solve(grid: list[str], longest: int, saving: int) -> int:
    track = follow_track(grid)
    cheats = 0
    for time, (r, c) in enumerate(track):
        for dr in range(-longest, longest + 1):
            for dc in range(-longest, longest + 1):
                cost = abs(dr) + abs(dc)
                if cost <= longest and (r + dr, c + dc) in track:
                    if track.index((r + dr, c + dc)) - time - cost >= saving:
                        cheats += 1
    return cheats


def arguments() -> tuple[list[str], int, int]:
    rng = random.Random(20)
    grid = [["#"] * 141 for _ in range(141)]
    c = 1
    for r in range(1, 140, 2):
        end = rng.randrange(129, 140) if c < 70 else rng.randrange(1, 12)
        for x in range(min(c, end), max(c, end) + 1):
            grid[r][x] = "."
        c = end
        if r < 139:
            grid[r + 1][c] = "."
    grid[1][1] = "S"
    grid[139][c] = "E"
    return ["".join(row) for row in grid], 20, 100

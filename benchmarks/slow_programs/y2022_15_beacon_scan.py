"""Beacon Exclusion Zone, 2022 day 15. Asks the sensors about every point in the square."""

import random

WASTE = ["Long runs go the same way"]


class Sensor:
    def __init__(self, x: int, y: int, beacon_x: int, beacon_y: int) -> None:
        self.x = x
        self.y = y
        self.reach = abs(x - beacon_x) + abs(y - beacon_y)

    def covers(self, x: int, y: int) -> bool:
        return abs(self.x - x) + abs(self.y - y) <= self.reach


def solve(reports: list[tuple[int, int, int, int]], size: int) -> int:
    sensors = [Sensor(*report) for report in reports]
    for y in range(size + 1):
        for x in range(size + 1):
            if not any(sensor.covers(x, y) for sensor in sensors):
                return x * 4_000_000 + y
    return -1


def arguments() -> tuple[list[tuple[int, int, int, int]], int]:
    rng = random.Random(15)
    hidden_x, hidden_y = 2_914_377, 3_105_862
    places = [(rng.randrange(4_000_000), rng.randrange(4_000_000)) for _ in range(24)]
    places += [(x, y) for x in (0, 4_000_000) for y in (0, 4_000_000)]
    reports = []
    for x, y in places:
        reach = abs(x - hidden_x) + abs(y - hidden_y) - 1
        if x % 4_000_000:
            reach = min(reach, rng.randrange(400_000, 1_400_000))
        across = rng.randint(0, reach)
        reports.append((x, y, x + across, y - (reach - across)))
    return reports, 4_000_000

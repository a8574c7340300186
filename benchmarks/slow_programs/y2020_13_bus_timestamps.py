"""Shuttle Search, 2020 day 13. Tries each timestamp until every bus leaves on its minute."""

WASTE = ["A test passes at regular intervals"]


def solve(line: str) -> int:
    buses = [(i, int(bus)) for i, bus in enumerate(line.split(",")) if bus != "x"]
    t = 0
    while not all((t + offset) % bus == 0 for offset, bus in buses):
        t += 1
    return t


def arguments() -> tuple[str]:
    buses = {0: 23, 13: 41, 23: 613, 36: 13, 40: 17, 52: 29, 54: 467, 60: 37, 73: 19}
    return (",".join(str(buses.get(i, "x")) for i in range(74)),)

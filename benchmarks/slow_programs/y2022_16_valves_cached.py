"""Proboscidea Volcanium, 2022 day 16. Cached recursion over the valves still shut, first for
the walker and then for the elephant."""

import random
from functools import cache

WASTE: list[str] = []


def solve(rates: dict[str, int], tunnels: list[tuple[str, str]], minutes: int) -> int:
    far = {a: {b: 0 if a == b else 999 for b in rates} for a in rates}
    for a, b in tunnels:
        far[a][b] = far[b][a] = 1
    for k in rates:
        for a in rates:
            for b in rates:
                far[a][b] = min(far[a][b], far[a][k] + far[k][b])

    @cache
    def best(here: str, left: int, shut: frozenset[str], elephant: bool) -> int:
        result = best("AA", minutes, shut, False) if elephant else 0
        for valve in shut:
            time = left - far[here][valve] - 1
            if time > 0:
                rest = best(valve, time, shut - {valve}, elephant)
                result = max(result, rates[valve] * time + rest)
        return result

    return best("AA", minutes, frozenset(v for v in rates if rates[v]), True)


def arguments() -> tuple[dict[str, int], list[tuple[str, str]], int]:
    rng = random.Random(16)
    names = [a + b for a in "ABCDEFGH" for b in "ABCDEFGH"]
    rooms, spare = names[:16], names[16:]
    rates = {name: rng.randint(3, 25) for name in rooms} | {"AA": 0}
    links = [(rooms[i], rng.choice(rooms[max(0, i - 4) : i])) for i in range(1, 16)]
    links += [(rooms[i], rooms[i + 5]) for i in range(0, 10, 2)]
    tunnels = []
    for a, b in links:
        path = [a, spare.pop(), spare.pop(), b]
        rates[path[1]] = rates[path[2]] = 0
        tunnels += list(zip(path, path[1:]))
    return rates, tunnels, 26

"""If You Give A Seed A Fertilizer, 2023 day 5. Sends every seed through all seven maps."""

import random

WASTE = ["Long runs go the same way"]


def convert(number: int, table: list[tuple[int, int, int]]) -> int:
    for destination, source, length in table:
        if source <= number < source + length:
            return destination + number - source
    return number


def solve(seeds: list[int], maps: list[list[tuple[int, int, int]]]) -> int:
    lowest = None
    for i in range(0, len(seeds), 2):
        print("range", i // 2 + 1)
        for seed in range(seeds[i], seeds[i] + seeds[i + 1]):
            value = seed
            for table in maps:
                value = convert(value, table)
            if lowest is None or value < lowest:
                lowest = value
    return lowest or 0


def arguments() -> tuple[list[int], list[list[tuple[int, int, int]]]]:
    rng = random.Random(5)
    seeds = []
    for _ in range(10):
        seeds += [rng.randrange(3_800_000_000), rng.randrange(20_000_000, 450_000_000)]
    maps = []
    for _ in range(7):
        cuts = [0] + sorted(rng.sample(range(1, 2**32), rng.randint(15, 45)))
        pieces = list(zip(cuts, cuts[1:]))
        rng.shuffle(pieces)
        table, place = [], 0
        for low, high in pieces:
            table.append((place, low, high - low))
            place += high - low
        rng.shuffle(table)
        maps.append(table)
    return seeds, maps

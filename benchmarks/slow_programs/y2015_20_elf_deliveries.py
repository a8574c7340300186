"""Infinite Elves and Infinite Houses, 2015 day 20. Each elf walks past the houses in order
and stops at its own multiples, fifty at most."""

WASTE = ["A test passes at regular intervals"]


def solve(target: int, stops: int) -> int:
    limit = target // 11 + 2
    presents = [0] * limit
    for elf in range(1, limit):
        visited = 0
        for house in range(1, limit):
            if house % elf == 0:
                presents[house] += elf * 11
                visited += 1
                if visited == stops:
                    break
        if presents[elf] >= target:
            return elf
    return -1


def arguments() -> tuple[int, int]:
    return 31_700_000, 50

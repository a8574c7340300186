"""Unstable Diffusion, 2022 day 23. Moves a set of elves round by round until none moves."""

import random

WASTE: list[str] = []

AROUND = [x + y * 1j for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def propose(elf: complex, elves: set[complex], order: list[complex]) -> complex | None:
    near = {step for step in AROUND if elf + step in elves}
    if near:
        for way in order:
            if near.isdisjoint((way, way + way * 1j, way - way * 1j)):
                return elf + way
    return None


def solve(rows: list[str]) -> int:
    elves = {x + y * 1j for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"}
    order: list[complex] = [-1j, 1j, -1, 1]
    rounds = 0
    while True:
        rounds += 1
        wishes: dict[complex, list[complex]] = {}
        for elf in elves:
            place = propose(elf, elves, order)
            if place is not None:
                wishes.setdefault(place, []).append(elf)
        moves = {who[0]: place for place, who in wishes.items() if len(who) == 1}
        if not moves:
            return rounds
        elves = {moves.get(elf, elf) for elf in elves}
        order = order[1:] + order[:1]


def arguments() -> tuple[list[str]]:
    rng = random.Random(23)
    return (["".join(rng.choices(".#", k=73)) for _ in range(73)],)

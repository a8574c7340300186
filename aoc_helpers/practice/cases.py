"""Seeded arguments of any size for each practice puzzle."""

import random
from math import lcm

from slow_to_fast.running.attempt import Case

__all__ = ["giant"]

RING_SIZES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53)


def deck(size: int, shuffles: int = 100, seed: int = 0) -> Case:
    """The arguments of `card_at`, for a deck of `size` cards."""
    rng = random.Random(seed)
    moves = tuple((rng.choice(["cut", "flip"]), rng.randint(0, size)) for _ in range(shuffles))
    return size, moves, rng.randrange(size)


def echo(echoes: int, seed: int) -> Case:
    """The arguments of `letter_at`, for this many echoes."""
    rng = random.Random(seed)
    word = rng.choice(["yodel", "z", "hey", "zany", "ab"])
    return word, echoes, rng.randrange(len(word) << echoes)


def dance(rings: tuple[int, ...], seed: int = 0, times: int | None = None) -> Case:
    """Dancers who go round in rings of these sizes, and their row after `times` dances."""
    rng = random.Random(seed)
    times = lcm(*rings) * 19 // 20 if times is None else times
    spots = rng.sample(range(sum(rings)), sum(rings))
    steps, goal = spots.copy(), spots.copy()
    for size in rings:
        ring, spots = spots[:size], spots[size:]
        for n, spot in enumerate(ring):
            steps[spot], goal[spot] = ring[(n + 1) % size], ring[(n + times) % size]
    return tuple(steps), tuple(goal)


def lamps(size: int, orders: int = 100, seed: int = 0) -> Case:
    """The arguments of `lamps_lit`, for a row of `size` lamps."""
    rng = random.Random(seed)
    rows = [sorted([rng.randrange(size), rng.randrange(size)]) for _ in range(orders)]
    return size, tuple((rng.choice(["on", "off", "flip"]), first, last) for first, last in rows)


def giant(name: str) -> Case:
    """The arguments that the slow solution of this practice puzzle cannot finish."""
    return {
        "card_at": deck(10**15),
        "count_routes": (300, (1, 2, 3)),
        "count_snowballs": ((7, 20, 99), 200),
        "display_after": (2016, 10**12),
        "fewest_dances": dance(RING_SIZES),
        "lamps_lit": lamps(10**15),
        "letter_at": echo(60, seed=1),
    }[name]

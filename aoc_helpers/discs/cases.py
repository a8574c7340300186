"""Seeded puzzles of any size, and the edge cases that the worked example lacks."""

import random
from collections.abc import Iterable
from itertools import count, islice, product
from math import isqrt

from aoc_helpers.discs.parsing import Disc, Discs

__all__ = ["deal", "primes"]

EXAMPLE = (Disc(1, 5, 4), Disc(2, 2, 1))


def primes(how_many: int, at_least: int = 2) -> list[int]:
    """The first `how_many` primes from `at_least` upwards."""
    numbers = count(max(at_least, 2))
    found = (n for n in numbers if all(n % factor for factor in range(2, isqrt(n) + 1)))
    return list(islice(found, how_many))


def deal(sizes: Iterable[int], seed: int = 0) -> Discs:
    """Discs of these sizes with random starts, chosen so that they do line up."""
    sizes = list(sizes)
    press = random.Random(seed).getrandbits(sum(size.bit_length() for size in sizes) + 8)
    return tuple(
        Disc(depth, size, -(press + depth) % size) for depth, size in enumerate(sizes, 1)
    )


def full_size() -> Discs:
    """Shaped like the site's inputs: six discs of prime sizes."""
    return deal([7, 13, 3, 19, 5, 17], seed=2016)


def small_coprime() -> list[Discs]:
    """No two sizes share a factor, so an answer exists."""
    rng = random.Random(15)
    single = [(Disc(1, size, start),) for size in (1, 2, 3) for start in range(size)]
    dealt = [deal(rng.sample([3, 4, 5, 7, 13], 2 + n % 3), seed=n) for n in range(30)]
    return [
        *single,
        (Disc(1, 3, 2), Disc(2, 5, 3)),
        (Disc(1, 3, 0), Disc(3, 4, 2)),
        EXAMPLE,
        *dealt,
    ]


def small_shared() -> list[Discs]:
    """Sizes share factors, and some of these never line up."""
    rng = random.Random(16)
    pairs = [(Disc(1, 2, a), Disc(2, 4, b)) for a, b in product(range(2), range(4))]
    pairs += [(Disc(1, 4, a), Disc(2, 6, b)) for a, b in product(range(4), range(3))]
    return pairs + [deal(rng.choices(range(2, 13), k=3 + n % 2), seed=n) for n in range(30)]

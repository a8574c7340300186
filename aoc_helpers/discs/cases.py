"""Seeded puzzles of any size, and the edge cases that the worked example lacks."""

import random
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, islice, product
from math import isqrt, lcm

from aoc_helpers.discs.parsing import Disc, Discs, to_text
from aoc_helpers.discs.solvers import NeverAlignsError, schedule

__all__ = ["deal", "primes"]

EXAMPLE = (Disc(1, 5, 4), Disc(2, 2, 1))
TRIO = (Disc(1, 3, 0), Disc(2, 5, 0), Disc(3, 7, 0))  # the lesson explains the sieve on these


def primes(how_many: int, at_least: int = 2) -> list[int]:
    """The first `how_many` primes from `at_least` upwards."""
    numbers = count(max(at_least, 2))
    found = (n for n in numbers if all(n % factor for factor in range(2, isqrt(n) + 1)))
    return list(islice(found, how_many))


def deal(sizes: Iterable[int], seed: int = 0) -> Discs:
    """Discs of these sizes with random starts, chosen so that they do line up."""
    sizes = list(sizes)
    press = random.Random(seed).getrandbits(sum(size.bit_length() for size in sizes) + 8)
    return _open_at(press, sizes)


def _open_at(press: int, sizes: Iterable[int], delay: int = 1) -> Discs:
    return tuple(
        Disc(depth, size, -(press + delay * depth) % size)
        for depth, size in enumerate(sizes, 1)
    )


def full_size() -> Discs:
    """Shaped like the site's inputs: six discs of prime sizes."""
    return deal([7, 13, 3, 19, 5, 17], seed=2016)


def in_order(puzzles: Iterable[Discs]) -> list[Discs]:
    """The puzzles without repeats, sorted by their number of discs and then by their sizes."""
    return sorted(set(puzzles), key=lambda ds: (len(ds), sum(d.size for d in ds), ds))


def _tiny_coprime() -> list[Discs]:
    """Tiny puzzles whose sizes share no factor, with each other or with part 2's disc."""
    rng = random.Random(15)
    single = [(Disc(1, size, start),) for size in (1, 2, 3) for start in range(size)]
    dealt = [deal(rng.sample([3, 4, 5, 7, 13], 2 + n % 3), seed=n) for n in range(30)]
    return [*single, (Disc(1, 3, 2), Disc(2, 5, 3)), EXAMPLE, *dealt]


# Each is (answer, sizes). They have many discs, large discs or a long wait, but a plain search
# can still reach the answer.
_WIDE = [
    (300, primes(12, at_least=13)),
    (400, [3, 1, 4, 1, 1, 1, 1, 5, 1, 1, 1, 7]),  # only the last disc settles it
    (200, [257]),
    (777, [101, 1009]),
    (1234, [9, 25, 8, 49, 13]),
    (123_456, [7, 13, 3, 19, 5, 17]),
]
_GAPPED = [(Disc(1, 3, 0), Disc(3, 4, 2)), (Disc(2, 5, 1), Disc(12, 7, 3), Disc(100, 3, 0))]


def small_coprime() -> list[Discs]:
    """Small puzzles in which no two sizes share a factor, so that an answer always exists."""
    return in_order([*_tiny_coprime(), *_GAPPED, *(_open_at(*wide) for wide in _WIDE)])


def small_for_part2() -> list[Discs]:
    """These skip no disc number, so that the new disc's depth is always len(discs) + 1."""
    # Each press is moved on to one that suits the new disc as well.
    wide = [_open_at(press + -(press + len(sizes) + 1) % 11, sizes) for press, sizes in _WIDE]
    return in_order([*_tiny_coprime(), *wide])


def small_shared() -> list[Discs]:
    """Small puzzles whose sizes share factors. Some of them never line up."""
    rng = random.Random(16)
    pairs = [(Disc(1, 2, a), Disc(2, 4, b)) for a, b in product(range(2), range(4))]
    pairs += [(Disc(1, 4, a), Disc(2, 6, b)) for a, b in product(range(4), range(3))]
    dealt = [deal(rng.choices(range(2, 13), k=3 + n % 2), seed=n) for n in range(30)]
    # Turning the last disc on by one position usually makes it conflict with an earlier one.
    turned = [
        (*rest, last._replace(start=(last.start + 1) % last.size)) for *rest, last in dealt
    ]
    return [*pairs, *dealt, *turned, deal([6, 6]), deal([12, 18, 27, 8, 10, 15, 6, 9, 4, 20])]


def saved_texts() -> list[str]:
    """Inputs with short and long numbers in each field, with a final newline and without."""
    huge = (Disc(1, 1_000_003, 999_999), Disc(2, 10, 0))
    texts = [to_text(discs) for discs in in_order([*small_coprime(), huge])]
    return [saved for text in texts for saved in (text, text.rstrip())]


def slow_falls() -> list[tuple[Discs, int]]:
    """(discs, delay) cases. No answer is over 10,000, so a short search can find each one."""
    delays = (1, 2, 3, 5, 60)
    tiny = [(discs, delay) for discs in in_order(_tiny_coprime() + _GAPPED) for delay in delays]
    wide = [(_open_at(t % 10_000, sizes, n), n) for t, sizes in _WIDE for n in delays]
    return tiny + wide


def with_limits(puzzles: list[Discs]) -> list[tuple[Discs, int]]:
    """Each puzzle with limits at and just past its first two working times, and a huge one."""
    cases = []
    for discs in puzzles:
        with suppress(NeverAlignsError):
            press, period = schedule(discs)
            edges = {0, press, press + 1, press + period, press + period + 1, 100, 10**18 + 7}
            cases += [(discs, limit) for limit in sorted(edges) if limit < 2**63]
    return cases


def with_speeds(puzzles: list[Discs]) -> list[tuple[Discs, tuple[int, ...]]]:
    """Each puzzle with several sets of speeds, from 1 up to two whole turns a second."""
    rng = random.Random(17)
    return [
        (discs, tuple(rng.randint(1, fastest or 2 * disc.size) for disc in discs))
        for discs in puzzles
        if lcm(*(disc.size for disc in discs)) < 10_000  # the exercise allows a search
        for fastest in (1, 3, 3, None, None)
    ]


def late(count: int, factor: int = 1, delay: int = 1) -> Discs:
    """Discs that first line up late in their period, so that a plain search is slow.

    Their sizes are `factor` times the first primes, leaving out part 2's size of 11.
    """
    sizes = [factor * prime for prime in primes(count + 1) if prime != 11][:count]
    return _open_at(lcm(*sizes) * 19 // 20, sizes, delay)


def pairs_of_demands() -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Two (remainder, period) pairs, whose periods share no factor."""
    rng = random.Random(18)
    periods = [(1, 3), (2, 3), (3, 5), (5, 3), (15, 7), (4, 9), (7, 1), (105, 11), (8, 101)]
    return [
        ((rng.randrange(a), a), (rng.randrange(b), b)) for a, b in periods for _ in range(5)
    ]

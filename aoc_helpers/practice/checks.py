"""One check for each practice puzzle."""

from collections.abc import Callable, Iterable
from itertools import product
from math import prod

from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder, Rung
from aoc_helpers._running.attempt import Case
from aoc_helpers.practice import cases, solvers

__all__ = [
    "card_at",
    "count_routes",
    "count_snowballs",
    "display_after",
    "fewest_dances",
    "letter_at",
]


def _ladder(
    size_is: str,
    giant: int,
    sizes: Iterable[int],
    case_of: Callable[[int], Case],
    fast_steps: Callable[[int], float] = lambda size: size,
) -> list[Ladder]:
    """Each ladder's last size is past what a float or 64 bits can hold."""
    return [
        Ladder(
            lambda: (Rung(n, fast_steps(n), case_of(n)) for n in sizes),
            size_is,
            "the giant",
            giant,
        )
    ]


@Check(
    None,
    [
        cases.deck(size, shuffles, seed)
        for shuffles, size, seed in product((0, 1, 2, 3, 9), (1, 2, 5, 12), range(4))
    ],
    ladders=_ladder(
        "the number of cards",
        10**15,
        [*(4**n for n in range(2, 13)), 10**15, 10**20],
        cases.deck,
        lambda _: 1,
    ),
)
def card_at(size: int, shuffles: tuple[solvers.Shuffle, ...], place: int) -> int:
    """The number on the card that ends at `place`, counting from 0 at the top."""
    return solvers.card_at(size, shuffles, place)


@Check(
    None,
    [cases.echo(echoes, seed) for echoes, seed in product(range(8), range(12))],
    ladders=_ladder(
        "the number of echoes",
        60,
        [*range(4, 27, 2), 60, 80],
        lambda n: ("yodel", n, (5 << n) * 2 // 3),
    ),
)
def letter_at(word: str, echoes: int, place: int) -> str:
    """The letter at `place`, counting from 0, after that many echoes."""
    return solvers.letter_at(word, echoes, place)


_RINGS = [
    (1,),
    (2,),
    (3,),
    (1, 2),
    (2, 3),
    (2, 4),
    (3, 3),
    (3, 5),
    (4, 6),
    (4, 6, 9),
    (1, 6, 8, 10),
]


def _dance_rungs() -> Iterable[Rung]:
    for rings in (cases.RING_SIZES[:count] for count in (2, 3, 4, 5, 6, 7, 8, 16)):
        yield Rung(prod(rings), sum(size * size for size in rings), cases.dance(rings))


@Check(
    None,
    [
        cases.dance(rings, times, times)
        for rings, times in product(_RINGS, (0, 1, 2, 7, 13, 35, 119))
    ],
    ladders=[
        Ladder(
            _dance_rungs,
            "about the size of the answer",
            "the giant",
            prod(cases.RING_SIZES),
            slack=10,
        )
    ],
)
def fewest_dances(dance: tuple[int, ...], goal: tuple[int, ...]) -> int:
    """The fewest dances, from 0, that turn the row 0, 1, 2... into `goal`. Some number does."""
    return solvers.fewest_dances(dance, goal)


@Check(
    None,
    [
        (start, ticks)
        for ticks, start in product((0, 1, 2, 5, 30, 100, 1001), (0, 7, 10, 89, 2016, 9999))
    ],
    ladders=_ladder(
        "the number of ticks",
        10**12,
        [*(1000 * 4**n for n in range(7)), 10**12, 10**20 + 1],
        lambda n: (2016, n),
        lambda _: 1,
    ),
)
def display_after(start: int, ticks: int) -> int:
    """The number on the display after that many ticks."""
    return solvers.display_after(start, ticks)


@Check(
    None,
    list(
        product((0, 1, 2, 3, 4, 7, 12, 15), [(1,), (1, 2), (1, 2, 3), (2, 3, 5), (4, 1, 7, 2)])
    ),
    ladders=_ladder(
        "the distance", 300, [*range(8, 65, 4), 150, 300], lambda n: (n, (1, 2, 3))
    ),
)
def count_routes(distance: int, hops: tuple[int, ...]) -> int:
    """How many routes land exactly on pad `distance`, with no hop made twice running."""
    return solvers.count_routes(distance, hops)


@Check(
    None,
    [
        (weights, rounds)
        for rounds, weights in product(
            (0, 1, 2, 3, 6, 10), [(1,), (2,), (6, 6), (7, 20, 99), (1000, 3)]
        )
    ],
    ladders=_ladder(
        "the number of rounds", 200, [*range(6, 46, 3), 100, 200], lambda n: ((7, 20, 99), n)
    ),
)
def count_snowballs(weights: tuple[int, ...], rounds: int) -> int:
    """How many snowballs there are after that many rounds."""
    return solvers.count_snowballs(weights, rounds)

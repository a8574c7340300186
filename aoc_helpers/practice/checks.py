"""One check for each practice puzzle. The last step of most ladders overflows 64 bits."""

from itertools import product
from math import prod

from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder
from aoc_helpers.practice import cases, solvers

__all__ = [
    "card_at",
    "count_routes",
    "count_snowballs",
    "display_after",
    "fewest_dances",
    "lamps_lit",
    "letter_at",
]

_DECKS = product((0, 1, 2, 3, 9), (1, 2, 5, 12), range(4))
_CARDS = [*(4**n for n in range(2, 12)), 10**15, 10**20]


@Check(
    None,
    [cases.deck(size, shuffles, seed) for shuffles, size, seed in _DECKS],
    ladders=[Ladder(cases.deck, _CARDS, 10**15, "the number of cards")],
)
def card_at(size: int, shuffles: tuple[solvers.Shuffle, ...], place: int) -> int:
    """The number on the card that ends at `place`, counting from 0 at the top."""
    return solvers.card_at(size, shuffles, place)


_ECHOES = [*range(4, 25, 2), 60, 80]


@Check(
    None,
    [cases.echo(echoes, seed) for echoes, seed in product(range(8), range(12))],
    ladders=[
        Ladder(lambda n: ("yodel", n, (5 << n) * 2 // 3), _ECHOES, 60, "the number of echoes")
    ],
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
_MORE_RINGS = Ladder(
    lambda count: cases.dance(cases.RING_SIZES[:count]),
    steps=[*range(2, 9), len(cases.RING_SIZES)],
    giant=len(cases.RING_SIZES),
    size_is="about the size of the answer",
    size_of=lambda count: prod(cases.RING_SIZES[:count]),
)


@Check(
    None,
    [cases.dance(rings, n, n) for rings, n in product(_RINGS, (0, 1, 2, 7, 13, 35, 119))],
    ladders=[_MORE_RINGS],
)
def fewest_dances(dance: tuple[int, ...], goal: tuple[int, ...]) -> int:
    """The fewest dances, from 0, that turn the row 0, 1, 2... into `goal`. Some number does."""
    return solvers.fewest_dances(dance, goal)


_DISPLAYS = product((0, 1, 2, 5, 30, 100, 1001), (0, 7, 10, 89, 2016, 9999))
_TICKS = [*(1000 * 4**n for n in range(7)), 10**12, 10**20 + 1]


@Check(
    None,
    [(start, ticks) for ticks, start in _DISPLAYS],
    ladders=[Ladder(lambda n: (2016, n), _TICKS, 10**12, "the number of ticks")],
)
def display_after(start: int, ticks: int) -> int:
    """The number on the display after that many ticks."""
    return solvers.display_after(start, ticks)


_HOPS = [(1,), (1, 2), (1, 2, 3), (2, 3, 5), (4, 1, 7, 2)]


@Check(
    None,
    list(product((0, 1, 2, 3, 4, 7, 12, 15), _HOPS)),
    ladders=[Ladder(lambda n: (n, (1, 2, 3)), [*range(8, 65, 4), 300], 300, "the distance")],
)
def count_routes(distance: int, hops: tuple[int, ...]) -> int:
    """How many routes land exactly on pad `distance`, with no hop made twice running."""
    return solvers.count_routes(distance, hops)


_SNOWBALLS = product((0, 1, 2, 3, 6, 10), [(1,), (2,), (6, 6), (7, 20, 99), (1000, 3)])
_ROUNDS = [*range(6, 46, 3), 200]


@Check(
    None,
    [(weights, rounds) for rounds, weights in _SNOWBALLS],
    ladders=[Ladder(lambda n: ((7, 20, 99), n), _ROUNDS, 200, "the number of rounds")],
)
def count_snowballs(weights: tuple[int, ...], rounds: int) -> int:
    """How many snowballs there are after that many rounds."""
    return solvers.count_snowballs(weights, rounds)


_PIERS = product((0, 1, 2, 3, 9), (1, 2, 5, 30), range(4))
_LAMPS = [*(4**n for n in range(3, 13)), 10**15, 10**20]


@Check(
    None,
    [cases.lamps(size, orders, seed) for orders, size, seed in _PIERS],
    ladders=[Ladder(cases.lamps, _LAMPS, 10**15, "the number of lamps")],
)
def lamps_lit(size: int, orders: tuple[solvers.Order, ...]) -> int:
    """How many of the `size` lamps are lit after all the orders. They all start off."""
    return solvers.lamps_lit(orders)

"""One check for each practice puzzle. The function under each decorator is its reference.

The last step of most ladders overflows 64 bits.
"""

from collections import Counter
from itertools import pairwise, product
from math import gcd, prod

from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder
from aoc_helpers.practice import cases

__all__ = [
    "card_at",
    "count_routes",
    "count_snowballs",
    "display_after",
    "fewest_dances",
    "lamps_lit",
    "letter_at",
]

Shuffle = tuple[str, int]  # "cut" or "flip", and how many cards
Order = tuple[str, int, int]  # "on", "off" or "flip", and the first and last lamp that it means

_DECKS = product((0, 1, 2, 3, 9), (1, 2, 5, 12), range(4))
_CARDS = [*(4**n for n in range(2, 12)), 10**15, 10**20]


@Check(
    None,
    [cases.deck(size, shuffles, seed) for shuffles, size, seed in _DECKS],
    ladders=[Ladder(cases.deck, _CARDS, 10**15, "the number of cards")],
)
def card_at(size: int, shuffles: tuple[Shuffle, ...], place: int) -> int:
    """The number on the card that ends at `place`, counting from 0 at the top."""
    for kind, count in reversed(shuffles):
        if kind == "cut":
            place = (place + count) % size
        elif place < count:
            place = count - 1 - place
    return place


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
    shifts = 0
    for half in (len(word) << echo for echo in reversed(range(echoes))):
        if place >= half:
            place, shifts = 2 * half - 1 - place, shifts + 1
    return chr((ord(word[place]) - ord("a") + shifts) % 26 + ord("a"))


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
    fewest, period = 0, 1
    for spot, dancer in enumerate(goal):
        visitors = [spot]  # who stands here after 0, 1, 2... dances
        while dance[visitors[-1]] != spot:
            visitors.append(dance[visitors[-1]])
        while visitors[fewest % len(visitors)] != dancer:
            fewest += period
        period *= len(visitors) // gcd(period, len(visitors))
    return fewest


_DISPLAYS = product((0, 1, 2, 5, 30, 100, 1001), (0, 7, 10, 89, 2016, 9999))
_TICKS = [*(1000 * 4**n for n in range(7)), 10**12, 10**20 + 1]


@Check(
    None,
    [(start, ticks) for ticks, start in _DISPLAYS],
    ladders=[Ladder(lambda n: (2016, n), _TICKS, 10**12, "the number of ticks")],
)
def display_after(start: int, ticks: int) -> int:
    """The number on the display after that many ticks."""
    first_seen: dict[int, int] = {}
    while start not in first_seen:
        if len(first_seen) == ticks:
            return start
        first_seen[start] = len(first_seen)
        start = (start + int(str(start)[::-1]) + 1) % 10_000
    lead_in = first_seen[start]
    return list(first_seen)[lead_in + (ticks - lead_in) % (len(first_seen) - lead_in)]


_HOPS = [(1,), (1, 2), (1, 2, 3), (2, 3, 5), (4, 1, 7, 2)]


@Check(
    None,
    list(product((0, 1, 2, 3, 4, 7, 12, 15), _HOPS)),
    ladders=[Ladder(lambda n: (n, (1, 2, 3)), [*range(8, 65, 4), 300], 300, "the distance")],
)
def count_routes(distance: int, hops: tuple[int, ...]) -> int:
    """How many routes land exactly on pad `distance`, with no hop made twice running."""
    by_last_hop: list[dict[int, int]] = [{0: 1}]
    for pad in range(1, distance + 1):
        before = {hop: by_last_hop[pad - hop] for hop in hops if hop <= pad}
        by_last_hop.append(
            {hop: sum(ways.values()) - ways.get(hop, 0) for hop, ways in before.items()}
        )
    return sum(by_last_hop[distance].values())


_SNOWBALLS = product((0, 1, 2, 3, 6, 10), [(1,), (2,), (6, 6), (7, 20, 99), (1000, 3)])
_ROUNDS = [*range(6, 46, 3), 200]


@Check(
    None,
    [(weights, rounds) for rounds, weights in _SNOWBALLS],
    ladders=[Ladder(lambda n: ((7, 20, 99), n), _ROUNDS, 200, "the number of rounds")],
)
def count_snowballs(weights: tuple[int, ...], rounds: int) -> int:
    """How many snowballs there are after that many rounds."""
    counts = Counter(weights)
    for _ in range(rounds):
        before, counts = counts, Counter()
        for weight, count in before.items():
            for new in (weight + 5,) if weight % 2 else (weight // 2, weight // 3 + 1):
                counts[new] += count
    return counts.total()


_PIERS = product((0, 1, 2, 3, 9), (1, 2, 5, 30), range(4))
_LAMPS = [*(4**n for n in range(3, 13)), 10**15, 10**20]


@Check(
    None,
    [cases.lamps(size, orders, seed) for orders, size, seed in _PIERS],
    ladders=[Ladder(cases.lamps, _LAMPS, 10**15, "the number of lamps")],
)
def lamps_lit(size: int, orders: tuple[Order, ...]) -> int:
    """How many of the `size` lamps are lit after all the orders. They all start off."""
    edges = sorted({edge for _, first, last in orders for edge in (first, last + 1)})
    return sum(end - start for start, end in pairwise(edges) if _ends_lit(start, orders))


def _ends_lit(lamp: int, orders: tuple[Order, ...]) -> bool:
    is_lit = False
    for kind, first, last in orders:
        if first <= lamp <= last:
            is_lit = not is_lit if kind == "flip" else kind == "on"
    return is_lit

"""The reference solver for each practice puzzle."""

from collections import Counter
from itertools import pairwise
from math import gcd

Shuffle = tuple[str, int]  # "cut" or "flip", and how many cards
Order = tuple[str, int, int]  # "on", "off" or "flip", and the first and last lamp that it means


def card_at(size: int, shuffles: tuple[Shuffle, ...], place: int) -> int:
    for kind, count in reversed(shuffles):
        if kind == "cut":
            place = (place + count) % size
        elif place < count:
            place = count - 1 - place
    return place


def letter_at(word: str, echoes: int, place: int) -> str:
    shifts = 0
    for half in (len(word) << echo for echo in reversed(range(echoes))):
        if place >= half:
            place, shifts = 2 * half - 1 - place, shifts + 1
    return chr((ord(word[place]) - ord("a") + shifts) % 26 + ord("a"))


def fewest_dances(dance: tuple[int, ...], goal: tuple[int, ...]) -> int:
    fewest, period = 0, 1
    for spot, dancer in enumerate(goal):
        visitors = [spot]  # who stands here after 0, 1, 2... dances
        while dance[visitors[-1]] != spot:
            visitors.append(dance[visitors[-1]])
        while visitors[fewest % len(visitors)] != dancer:
            fewest += period
        period *= len(visitors) // gcd(period, len(visitors))
    return fewest


def display_after(start: int, ticks: int) -> int:
    first_seen: dict[int, int] = {}
    while start not in first_seen:
        if len(first_seen) == ticks:
            return start
        first_seen[start] = len(first_seen)
        start = (start + int(str(start)[::-1]) + 1) % 10_000
    lead_in = first_seen[start]
    return list(first_seen)[lead_in + (ticks - lead_in) % (len(first_seen) - lead_in)]


def count_routes(distance: int, hops: tuple[int, ...]) -> int:
    by_last_hop: list[dict[int, int]] = [{0: 1}]
    for pad in range(1, distance + 1):
        before = {hop: by_last_hop[pad - hop] for hop in hops if hop <= pad}
        by_last_hop.append(
            {hop: sum(ways.values()) - ways.get(hop, 0) for hop, ways in before.items()}
        )
    return sum(by_last_hop[distance].values())


def count_snowballs(weights: tuple[int, ...], rounds: int) -> int:
    counts = Counter(weights)
    for _ in range(rounds):
        before, counts = counts, Counter()
        for weight, count in before.items():
            for new in (weight + 5,) if weight % 2 else (weight // 2, weight // 3 + 1):
                counts[new] += count
    return counts.total()


def lamps_lit(orders: tuple[Order, ...]) -> int:
    edges = sorted({edge for _, first, last in orders for edge in (first, last + 1)})
    return sum(end - start for start, end in pairwise(edges) if _ends_lit(start, orders))


def _ends_lit(lamp: int, orders: tuple[Order, ...]) -> bool:
    is_lit = False
    for kind, first, last in orders:
        if first <= lamp <= last:
            is_lit = not is_lit if kind == "flip" else kind == "on"
    return is_lit

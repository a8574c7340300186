"""The seven practice puzzles, each with its trick and without."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, reduce
from math import gcd, lcm
from operator import itemgetter
from string import ascii_lowercase

import numpy as np

Shuffles = tuple[tuple[str, int], ...]
Orders = tuple[tuple[str, int, int], ...]
Row = tuple[int, ...]

# The conjuror's deck


def card_by_undoing_in_a_loop(size: int, shuffles: Shuffles, place: int) -> int:
    for kind, count in shuffles[::-1]:
        if kind == "flip":
            place = count - 1 - place if place < count else place
        elif place < size - count:
            place += count
        else:
            place -= size - count
    return place


def card_by_recursion(size: int, shuffles: Shuffles, place: int) -> int:
    if not shuffles:
        return place
    kind, count = shuffles[-1]
    if kind == "cut":
        return card_by_recursion(size, shuffles[:-1], (place + count) % size)
    if place < count:
        return card_by_recursion(size, shuffles[:-1], count - 1 - place)
    return card_by_recursion(size, shuffles[:-1], place)


def card_by_folding_a_dictionary_of_rules(size: int, shuffles: Shuffles, place: int) -> int:
    undo = {
        "cut": lambda at, count: (at + count) % size,
        "flip": lambda at, count: count - 1 - at if at < count else at,
    }
    return reduce(lambda at, step: undo[step[0]](at, step[1]), reversed(shuffles), place)


def card_by_shuffling_a_list(size: int, shuffles: Shuffles, place: int) -> int:
    deck = list(range(size))
    for kind, count in shuffles:
        if kind == "cut":
            deck = deck[count:] + deck[:count]
        else:
            deck[:count] = reversed(deck[:count])
    return deck[place]


def card_by_shuffling_between_two_arrays(size: int, shuffles: Shuffles, place: int) -> int:
    deck = np.arange(size, dtype=np.min_scalar_type(size))
    spare = np.empty_like(deck)
    for kind, count in shuffles:
        if kind == "cut":
            np.concatenate((deck[count:], deck[:count]), out=spare)
            deck, spare = spare, deck
        else:
            spare[:count] = deck[:count][::-1]
            deck[:count] = spare[:count]
    return int(deck[place])


# The fussy frog


def routes_by_recursion_with_a_dictionary(distance: int, hops: tuple[int, ...]) -> int:
    known = {}

    def onwards(pad: int, last: int) -> int:
        if pad >= distance:
            return int(pad == distance)
        if (pad, last) not in known:
            routes = 0
            for hop in hops:
                if hop != last:
                    routes += onwards(pad + hop, hop)
            known[pad, last] = routes
        return known[pad, last]

    return onwards(0, 0)


def routes_round_by_round_in_a_counter(distance: int, hops: tuple[int, ...]) -> int:
    frogs, arrived = Counter({(0, 0): 1}), 0
    while frogs:
        after_hop = Counter()
        for (pad, last), routes in frogs.items():
            if pad == distance:
                arrived += routes
            for hop in hops:
                if hop != last and pad + hop <= distance:
                    after_hop[pad + hop, hop] += routes
        frogs = after_hop
    return arrived


def routes_pad_by_pad_in_a_table(distance: int, hops: tuple[int, ...]) -> int:
    by_last_hop = [{0: 1}]
    for pad in range(1, distance + 1):
        arrivals = {}
        for hop in hops:
            if hop <= pad:
                before = by_last_hop[pad - hop]
                arrivals[hop] = sum(before.values()) - before.get(hop, 0)
        by_last_hop.append(arrivals)
    return sum(by_last_hop[distance].values())


def routes_listed_one_by_one(distance: int, hops: tuple[int, ...]) -> int:
    def completions(route: list[int]) -> Iterator[list[int]]:
        if sum(route) == distance:
            yield route
        elif sum(route) < distance:
            for hop in hops:
                if not route or route[-1] != hop:
                    yield from completions([*route, hop])

    return sum(1 for _ in completions([]))


def routes_by_a_pruned_search(distance: int, hops: tuple[int, ...]) -> int:
    allowed = {last: sorted(hop for hop in hops if hop != last) for last in (0, *hops)}

    def search(left: int, last: int) -> int:
        routes = 0
        for hop in allowed[last]:
            if hop >= left:
                return routes + (hop == left)
            routes += search(left - hop, hop)
        return routes

    return search(distance, 0) if distance else 1


# Snowballs


def rolled(weight: int) -> tuple[int, ...]:
    return (weight + 5,) if weight % 2 else (weight // 2, weight // 3 + 1)


def snowballs_tallied_by_weight(weights: tuple[int, ...], rounds: int) -> int:
    tally = {weight: weights.count(weight) for weight in weights}
    for _ in range(rounds):
        before, tally = tally, defaultdict(int)
        for weight, count in before.items():
            for piece in rolled(weight):
                tally[piece] += count
    return sum(tally.values())


def snowballs_by_cached_recursion(weights: tuple[int, ...], rounds: int) -> int:
    @cache
    def pieces(weight: int, left: int) -> int:
        if left == 0:
            return 1
        if weight % 2:
            return pieces(weight + 5, left - 1)
        return pieces(weight // 2, left - 1) + pieces(weight // 3 + 1, left - 1)

    return sum(pieces(weight, rounds) for weight in weights)


def snowballs_by_adding_up_counters(weights: tuple[int, ...], rounds: int) -> int:
    heap = Counter(weights)
    for _ in range(rounds):
        parts = [Counter({piece: heap[weight]}) for weight in heap for piece in rolled(weight)]
        heap = sum(parts, Counter())
    return heap.total()


def snowballs_all_in_a_list(weights: tuple[int, ...], rounds: int) -> int:
    snowballs = list(weights)
    for _ in range(rounds):
        before, snowballs = snowballs, []
        for weight in before:
            snowballs.extend(rolled(weight))
    return len(snowballs)


def snowballs_depth_first_counting_breaks(weights: tuple[int, ...], rounds: int) -> int:
    def breaks(weight: int, left: int) -> int:
        total = 0
        while True:
            if weight & 1:
                weight += 5
                left -= 1
            if left <= 1:
                return total + (left == 1)
            left -= 1
            total += 1 + breaks(weight // 3 + 1, left)
            weight >>= 1

    return sum(1 + breaks(weight, rounds) for weight in weights)


# The restless display


def tick(number: int) -> int:
    return (number + int(str(number)[::-1]) + 1) % 10_000


def display_by_searching_a_list_for_a_repeat(start: int, ticks: int) -> int:
    shown = [start]
    while tick(shown[-1]) not in shown:
        shown.append(tick(shown[-1]))
    if ticks < len(shown):
        return shown[ticks]
    lead_in = shown.index(tick(shown[-1]))
    loop = shown[lead_in:]
    return loop[(ticks - lead_in) % len(loop)]


def display_by_skipping_laps_with_a_dictionary(start: int, ticks: int) -> int:
    number, left_when_seen = start, {}
    while ticks > 0:
        left_when_seen[number] = ticks
        number, ticks = tick(number), ticks - 1
        if number in left_when_seen:
            ticks %= left_when_seen[number] - ticks
    return number


def display_by_tortoise_and_hare(start: int, ticks: int) -> int:
    tortoise, hare, steps = tick(start), tick(tick(start)), 1
    while tortoise != hare:
        tortoise, hare, steps = tick(tortoise), tick(tick(hare)), steps + 1
    if ticks >= steps:  # they meet inside the loop, after a whole number of laps
        start, ticks = tortoise, ticks % steps
    for _ in range(ticks):
        start = tick(start)
    return start


def display_tick_by_tick(start: int, ticks: int) -> int:
    number = start
    for _ in range(ticks):
        number = tick(number)
    return number


@cache
def after_a_hundred_ticks() -> list[int]:
    after_one = np.array([tick(number) for number in range(10_000)])
    numbers = np.arange(10_000)
    for _ in range(100):
        numbers = after_one[numbers]
    return numbers.tolist()


def display_by_looking_up_a_hundred_ticks_at_once(start: int, ticks: int) -> int:
    table, number = after_a_hundred_ticks(), start
    for _ in range(ticks // 100):
        number = table[number]
    return display_tick_by_tick(number, ticks % 100)


# The long dance


def danced(row: Row, dance: Row) -> Row:
    return tuple(row[spot] for spot in dance)


def dances_sieved_after_dancing_the_whole_row(dance: Row, goal: Row) -> int:
    dances, stride = 0, 1
    for spot in range(len(dance)):
        ring, row = [spot], tuple(dance)
        while row[spot] != spot:
            ring.append(row[spot])
            row = danced(row, dance)
        while ring[dances % len(ring)] != goal[spot]:
            dances += stride
        stride = lcm(stride, len(ring))
    return dances


def rings_of(dance: Row) -> Iterator[list[int]]:
    unvisited = set(dance)
    while unvisited:
        ring = [unvisited.pop()]
        while (spot := dance[ring[-1]]) in unvisited:
            unvisited.remove(spot)
            ring.append(spot)
        yield ring


def dances_by_modular_inverse_for_each_ring(dance: Row, goal: Row) -> int:
    dances, period = 0, 1
    for ring in rings_of(dance):
        common = gcd(period, len(ring))
        gap, cycle = ring.index(goal[ring[0]]) - dances, len(ring) // common
        dances += period * (gap // common * pow(period // common, -1, cycle) % cycle)
        period *= cycle
    return dances


def dances_sieved_from_a_dictionary_of_remainders(dance: Row, goal: Row) -> int:
    def steps(spot: int, wanted: int) -> int:
        taken = 0
        while spot != wanted:
            spot, taken = dance[spot], taken + 1
        return taken

    remainders = {1 + steps(dance[spot], spot): steps(spot, goal[spot]) for spot in dance}
    dances = 0
    while True:
        met = [size for size, remainder in remainders.items() if dances % size == remainder]
        if len(met) == len(remainders):
            return dances
        dances += lcm(*met)


def dances_one_by_one(dance: Row, goal: Row) -> int:
    row, dances = tuple(range(len(dance))), 0
    while row != goal:
        row, dances = danced(row, dance), dances + 1
    return dances


def dances_a_thousand_at_once(dance: Row, goal: Row) -> int:
    """It lists the first thousand rows, then dances the goal backwards until it is one."""
    row, early = tuple(range(len(dance))), {}
    for dances in range(1000):
        if row == goal:
            return dances
        early[row] = dances
        row = itemgetter(*dance)(row)
    undo_a_thousand = itemgetter(*sorted(range(len(row)), key=row.__getitem__))
    undone = 0
    while goal not in early:
        goal, undone = undo_a_thousand(goal), undone + 1000
    return undone + early[goal]


# The echoing valley


def shifted(letter: str, steps: int) -> str:
    return ascii_lowercase[(ascii_lowercase.index(letter) + steps) % 26]


def letter_by_recursion(word: str, echoes: int, place: int) -> str:
    if echoes == 0:
        return word[place]
    half = len(word) * 2 ** (echoes - 1)
    if place < half:
        return letter_by_recursion(word, echoes - 1, place)
    return shifted(letter_by_recursion(word, echoes - 1, 2 * half - 1 - place), 1)


def letter_by_unwinding_a_list_of_lengths(word: str, echoes: int, place: int) -> str:
    lengths = [len(word)]
    for _ in range(echoes):
        lengths.append(lengths[-1] * 2)
    steps = 0
    while len(lengths) > 1:
        mirrored = lengths.pop() - 1 - place
        if mirrored < place:
            place = mirrored
            steps += 1
    return shifted(word[place], steps)


def letter_by_counting_bits(word: str, echoes: int, place: int) -> str:
    """Each change between neighbouring bits of the copy's number is one reflection."""
    copy, index = divmod(place, len(word))
    steps = (copy ^ (copy >> 1)).bit_count()
    return shifted(word[-1 - index] if steps % 2 else word[index], steps)


def letter_by_building_the_whole_word(word: str, echoes: int, place: int) -> str:
    heard = list(word)
    for _ in range(echoes):
        for index in reversed(range(len(heard))):
            heard.append(shifted(heard[index], 1))
    return heard[place]


def letter_by_streaming_blocks_of_bytes(word: str, echoes: int, place: int) -> str:
    alphabet = ascii_lowercase.encode()
    move_on = bytes.maketrans(alphabet, alphabet[1:] + alphabet[:1])

    def blocks(block: bytes, left: int) -> Iterator[bytes]:
        if left == 0:
            yield block
        else:
            yield from blocks(block, left - 1)
            yield from echo_of(block, left - 1)

    def echo_of(block: bytes, left: int) -> Iterator[bytes]:
        if left == 0:
            yield block[::-1].translate(move_on)
        else:
            yield from blocks(block.translate(move_on).translate(move_on), left - 1)
            yield from echo_of(block, left - 1)

    first = word.encode()
    while echoes and len(first) < 50_000:
        first, echoes = first + first[::-1].translate(move_on), echoes - 1
    for block in blocks(first, echoes):
        if place < len(block):
            return chr(block[place])
        place -= len(block)
    raise IndexError("the word is not that long")


# The lamps on the pier


def lamps_by_a_flag_for_each_stretch(size: int, orders: Orders) -> int:
    edges = sorted({0, size} | {o[1] for o in orders} | {o[2] + 1 for o in orders})
    lit = [False] * len(edges)
    for kind, first, last in orders:
        for n in range(bisect_left(edges, first), bisect_left(edges, last + 1)):
            lit[n] = {"on": True, "off": False, "flip": not lit[n]}[kind]
    return sum(edges[n + 1] - edges[n] for n in range(len(edges) - 1) if lit[n])


def lamps_by_splitting_pieces(size: int, orders: Orders) -> int:
    pieces = [(0, size - 1, False)]
    for kind, first, last in orders:
        split = []
        for low, high, lit in pieces:
            changed = not lit if kind == "flip" else kind == "on"
            split.append((low, min(high, first - 1), lit))
            split.append((max(low, first), min(high, last), changed))
            split.append((max(low, last + 1), high, lit))
        pieces = [piece for piece in split if piece[0] <= piece[1]]
    return sum(high - low + 1 for low, high, lit in pieces if lit)


def lamps_by_recursion_on_the_last_order(size: int, orders: Orders) -> int:
    def lit(low: int, high: int, done: int) -> int:
        if low > high or done == 0:
            return 0
        kind, first, last = orders[done - 1]
        first, last = max(low, first), min(high, last)
        if first > last:
            return lit(low, high, done - 1)
        inside = 0 if kind == "off" else last - first + 1
        if kind == "flip":
            inside -= lit(first, last, done - 1)
        return lit(low, first - 1, done - 1) + inside + lit(last + 1, high, done - 1)

    return lit(0, size - 1, len(orders))


def lamps_in_a_set(size: int, orders: Orders) -> int:
    lit: set[int] = set()
    for kind, first, last in orders:
        for lamp in range(first, last + 1):
            if kind == "on" or (kind == "flip" and lamp not in lit):
                lit.add(lamp)
            else:
                lit.discard(lamp)
    return len(lit)


def lamps_as_the_bits_of_one_number(size: int, orders: Orders) -> int:
    lit = 0
    for kind, first, last in orders:
        row = (1 << last + 1) - (1 << first)
        lit = lit | row if kind == "on" else lit & ~row if kind == "off" else lit ^ row
    return lit.bit_count()


FAST = {
    "card_at": [
        card_by_undoing_in_a_loop,
        card_by_recursion,
        card_by_folding_a_dictionary_of_rules,
    ],
    "count_routes": [
        routes_by_recursion_with_a_dictionary,
        routes_round_by_round_in_a_counter,
        routes_pad_by_pad_in_a_table,
    ],
    "count_snowballs": [
        snowballs_tallied_by_weight,
        snowballs_by_cached_recursion,
        snowballs_by_adding_up_counters,
    ],
    "display_after": [
        display_by_searching_a_list_for_a_repeat,
        display_by_skipping_laps_with_a_dictionary,
        display_by_tortoise_and_hare,
    ],
    "fewest_dances": [
        dances_sieved_after_dancing_the_whole_row,
        dances_by_modular_inverse_for_each_ring,
        dances_sieved_from_a_dictionary_of_remainders,
    ],
    "lamps_lit": [
        lamps_by_a_flag_for_each_stretch,
        lamps_by_splitting_pieces,
        lamps_by_recursion_on_the_last_order,
    ],
    "letter_at": [
        letter_by_recursion,
        letter_by_unwinding_a_list_of_lengths,
        letter_by_counting_bits,
    ],
}
SLOW = {
    "card_at": [card_by_shuffling_a_list, card_by_shuffling_between_two_arrays],
    "count_routes": [routes_listed_one_by_one, routes_by_a_pruned_search],
    "count_snowballs": [snowballs_all_in_a_list, snowballs_depth_first_counting_breaks],
    "display_after": [display_tick_by_tick, display_by_looking_up_a_hundred_ticks_at_once],
    "fewest_dances": [dances_one_by_one, dances_a_thousand_at_once],
    "lamps_lit": [lamps_in_a_set, lamps_as_the_bits_of_one_number],
    "letter_at": [letter_by_building_the_whole_word, letter_by_streaming_blocks_of_bytes],
}

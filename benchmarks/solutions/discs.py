"""Timing is Everything: striding by whole periods and solving for remainders, or searching."""

from itertools import count
from math import prod

from aoc_helpers.discs.parsing import Disc, Discs

Congruence = tuple[int, int]


def is_open(disc: Disc, press: int) -> bool:
    return (disc.start + disc.depth + press) % disc.size == 0


def sieve_in_a_loop(discs: Discs) -> int:
    press, stride = 0, 1
    for depth, size, start in discs:
        while (press + depth + start) % size:
            press += stride
        stride *= size
    return press


def sieve_by_recursion(discs: Discs) -> int:
    if not discs:
        return 0
    above, last = discs[:-1], discs[-1]
    presses = count(sieve_by_recursion(above), prod(disc.size for disc in above))
    return next(press for press in presses if is_open(last, press))


def sieve_rechecking_every_disc(discs: Discs) -> int:
    press = 0
    while True:
        open_sizes = [disc.size for disc in discs if is_open(disc, press)]
        if len(open_sizes) == len(discs):
            return press
        press += prod(open_sizes)


def search_every_second(discs: Discs) -> int:
    press = 0
    while not all(is_open(disc, press) for disc in discs):
        press += 1
    return press


def search_in_turns_of_the_largest_disc(discs: Discs) -> int:
    demands = [(size, -(depth + start) % size) for depth, size, start in discs]
    (stride, press), *others = sorted(demands, reverse=True)
    while True:
        for size, remainder in others:
            if press % size != remainder:
                break
        else:
            return press
        press += stride


def merge_by_modular_inverses(solved: Congruence, wanted: Congruence) -> Congruence:
    period = solved[1] * wanted[1]
    total = 0
    for remainder, size in (solved, wanted):
        other = period // size
        total += remainder * other * pow(other, -1, size)
    return total % period, period


def bezout(a: int, b: int) -> tuple[int, int]:
    """An x and a y for which a * x + b * y is the greatest common divisor."""
    if b == 0:
        return 1, 0
    x, y = bezout(b, a % b)
    return y, x - a // b * y


def merge_by_recursive_euclid(solved: Congruence, wanted: Congruence) -> Congruence:
    (press, stride), (goal, size) = solved, wanted
    x, y = bezout(stride, size)
    return (goal * stride * x + press * size * y) % (stride * size), stride * size


def merge_by_a_table_of_euclids_steps(solved: Congruence, wanted: Congruence) -> Congruence:
    (press, stride), (goal, size) = solved, wanted
    table = [{"left": size, "strides": 0}, {"left": stride, "strides": 1}]
    while table[-1]["left"] != 0:
        older, newer = table[-2:]
        times = older["left"] // newer["left"]
        table.append({column: older[column] - times * newer[column] for column in older})
    hops = (goal - press) * table[-2]["strides"] % size
    return press + hops * stride, stride * size


def merge_by_hopping(solved: Congruence, wanted: Congruence) -> Congruence:
    (press, stride), (goal, size) = solved, wanted
    while press % size != goal:
        press += stride
    return press, stride * size


def merge_by_longest_hops_from_both_ends(solved: Congruence, wanted: Congruence) -> Congruence:
    (goal, size), (press, stride) = sorted([solved, wanted], key=lambda pair: pair[1])
    step, gap, period = stride % size, (goal - press) % size, stride * size
    gap_backwards, reached, hops = -gap % size, 0, 0
    while reached != gap and reached != gap_backwards:
        reached += step
        if reached >= size:
            reached -= size
        hops += 1
    return (press + (hops if reached == gap else -hops) * stride) % period, period


FAST = {
    "part1": [sieve_in_a_loop, sieve_by_recursion, sieve_rechecking_every_disc],
    "merge": [
        merge_by_modular_inverses,
        merge_by_recursive_euclid,
        merge_by_a_table_of_euclids_steps,
    ],
}
SLOW = {
    "part1": [search_every_second, search_in_turns_of_the_largest_disc],
    "merge": [merge_by_hopping, merge_by_longest_hops_from_both_ends],
}

"""One solver, written as people write theirs, with a switch for each thing that goes wrong."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.common_mistakes import Store
from aoc_helpers._diagnosis.switches import unchanged
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import EXTRA_SIZE, schedule
from aoc_helpers.errors import InputError


class Rules(NamedTuple):
    """The defaults are the right rules."""

    lines: Callable[[Discs], Discs] = unchanged
    read_size: Callable[[int], int] = unchanged
    read_start: Callable[[int], int] = unchanged
    extra_depth: Callable[[int], int] = lambda last: last + 1
    extra_on_top: bool = False
    extra_size: int = EXTRA_SIZE
    extra_start: Callable[[Callable[[], int]], int] = lambda first_answer: 0
    # How far part 1 turned a disc, given the disc, part 1's answer and the number of discs.
    turned: Callable[[Disc, int, int], int] | None = None
    fall: Callable[[int], int] = unchanged  # the seconds that it takes to reach a depth
    size: Callable[[int], int] = unchanged
    slot: int = 0
    direction: int = 1
    tested: Callable[[Discs], Discs] = unchanged
    any_will_do: bool = False
    stride: Callable[[int, int], int] | None = None  # given the last stride and a disc's size
    earliest: int = 0
    after_part_1: bool = False


class Found(NamedTuple):
    """What a program knows when it stops, and might print."""

    press: int
    period: int
    read: int  # how many discs it has, whether it tested them or not
    first_answer: Callable[[], int]


def solve(
    discs: Discs,
    part: int,
    report: Callable[[Found], int] = lambda found: found.press,
    store: Store = int,
    **switches: Any,
) -> Iterator[int]:
    found = _search(tuple(Disc(*disc) for disc in discs), part, Rules(**switches))
    yield store(report(found))


def _search(given: Discs, part: int, rules: Rules) -> Found:
    def first_answer() -> int:
        return _search(given, 1, rules._replace(turned=None, after_part_1=False)).press

    read = _read_discs(given, part, rules, first_answer)
    # Turning backwards from a start is the same as turning forwards from minus that start.
    discs = tuple(
        Disc(rules.fall(depth), rules.size(size), rules.direction * (start - rules.slot))
        for depth, size, start in rules.tested(read)
    )
    if not discs or min(disc.size for disc in discs) < 1:
        raise InputError("a disc with no positions")
    if rules.any_will_do:  # only the disc that opens soonest matters
        discs = (min(discs, key=lambda d: (-d.start - d.depth - rules.earliest) % d.size),)
    press, period = _sieve(discs, rules.stride) if rules.stride else schedule(discs)
    earliest = first_answer() + 1 if rules.after_part_1 else rules.earliest
    if press < earliest:
        press = earliest + (press - earliest) % period
    return Found(press, period, len(read), first_answer)


def _read_discs(
    given: Discs, part: int, rules: Rules, first_answer: Callable[[], int]
) -> Discs:
    """The discs as the program has them when its search begins."""
    discs = tuple(
        Disc(depth, rules.read_size(size), rules.read_start(start))
        for depth, size, start in rules.lines(given)
    )
    if not discs:
        raise InputError("no discs")
    if rules.turned:
        time = first_answer()
        discs = tuple(
            d._replace(start=d.start + rules.turned(d, time, len(given))) for d in discs
        )
    if part == 2:
        depth = rules.extra_depth(discs[-1].depth)
        extra = Disc(depth, rules.extra_size, rules.extra_start(first_answer))
        discs = numbered((extra, *discs)) if rules.extra_on_top else (*discs, extra)
    return discs


def numbered(discs: Discs) -> Discs:
    return tuple(Disc(depth, disc.size, disc.start) for depth, disc in enumerate(discs, 1))


def _sieve(discs: Discs, next_stride: Callable[[int, int], int]) -> tuple[int, int]:
    press, stride = 0, 1
    for disc in discs:
        # Go on from `press` in whole strides, until this disc is open.
        shifted = disc._replace(start=disc.start + press)
        press += schedule((Disc(0, stride, 0), shifted))[0]
        stride = next_stride(stride, disc.size)
    return press, stride

"""One check for each kind of function that the lesson and its exercises define."""

from collections.abc import Callable
from math import gcd, lcm

from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder
from aoc_helpers._record import Answer, Solve
from aoc_helpers.discs import RECORD, cases, solvers
from aoc_helpers.discs.mistakes import IMITATOR
from aoc_helpers.discs.parsing import Disc, Discs
from slow_to_fast.running.attempt import Case

__all__ = [
    "any_sizes",
    "count_presses",
    "geared",
    "merge",
    "parse",
    "part1",
    "part2",
    "slow_fall",
]

_NEVER = "None would mean that no time works, but here a time does exist."
_COPRIME = cases.small_coprime()
_ANY = cases.in_order([*_COPRIME, *cases.small_shared()])


def _first_press_if_any(discs: Discs, solve: Solve = RECORD.solve) -> Answer | None:
    try:
        return solve(discs, 1)
    except solvers.NeverAlignsError:
        return None


def _oddities(discs: Discs, *_: object) -> list[str]:
    """What these discs have that no real input does."""
    if all(cases.primes(1, at_least=disc.size) == [disc.size] for disc in discs):
        return _gap(discs)
    return [*_gap(discs), "a size that is not a prime number"]


def _gap(discs: Discs, *_: object) -> list[str]:
    """The only oddity for a check that is about sizes of every kind."""
    return [] if discs[-1].depth == len(discs) else ["a gap in the discs' numbers"]


def _ladder(case_of: Callable[[int], Case]) -> Ladder:
    """Ever more discs. The wait grows as the product of their sizes, the sieve as their sum."""
    return Ladder(
        case_of,
        steps=[*range(2, 10), 15, 20],  # with 20 discs, the answer overflows 64 bits
        giant=15,
        size_is="the number of seconds after which all the discs repeat",
        giant_is="the giant's 15 discs",
        size_of=lambda count: lcm(*(disc.size for disc in case_of(count)[0])),
    )


def _late_pair(period: int) -> Case:
    """Two demands whose answer is most of the way through, whichever period one steps by."""
    one, other = period + 1, period + 3
    time = one * other * 19 // 20 + one // 2
    return (time % one, one), (time % other, other)


def _with_gears(count: int) -> Case:
    """Geared discs that first line up late in their period, as `cases.late` does."""
    discs = cases.late(count)
    speeds = tuple(disc.size - 1 for disc in discs)
    return tuple(disc._replace(start=-disc.start % disc.size) for disc in discs), speeds


_POWERS_OF_TEN = [10**power for power in (*range(1, 9), 18, 30)]
_LONGER_PERIODS = Ladder(_late_pair, _POWERS_OF_TEN, 10**30, "each period", "periods of 10³⁰")
_HIGHER_LIMITS = Ladder(
    lambda n: (cases.late(2), n + 7), _POWERS_OF_TEN, 10**30, "the limit", "a limit of 10³⁰"
)
_MORE_DISCS = _ladder(lambda count: (cases.late(count),))
_SHARING = _ladder(lambda count: (cases.late(count, factor=2),))


@Check(
    RECORD,
    [(text,) for text in cases.saved_texts()],
    oddities=lambda text: _gap(RECORD.parse(text)),
)
def parse(text: str) -> Discs:
    """A (depth, size, start) for each disc, top first. Its depth is its number."""
    return RECORD.parse(text)


@Check(RECORD, [(discs,) for discs in _COPRIME], IMITATOR, _oddities, ladders=[_MORE_DISCS])
def part1(discs: Discs, *, solve: Solve = RECORD.solve) -> Answer:
    """The first time, from 0, at which to press. No two sizes share a factor."""
    return solve(discs, 1)


@Check(
    RECORD,
    [(discs,) for discs in cases.small_for_part2()],
    IMITATOR,
    _oddities,
    ladders=[_MORE_DISCS],
)
def part2(discs: Discs, *, solve: Solve = RECORD.solve) -> Answer:
    """The first time at which to press, once it has added a disc of size 11, at position 0,
    below the last. No two sizes share a factor.
    """
    return solve(discs, 2)


@Check(
    RECORD, [(discs,) for discs in _ANY], IMITATOR, _gap, none_means=_NEVER, ladders=[_SHARING]
)
def any_sizes(discs: Discs, *, solve: Solve = RECORD.solve) -> Answer | None:
    """The first time at which to press, or None if no time works. Sizes may share factors."""
    return _first_press_if_any(discs, solve)


@Check(
    RECORD,
    cases.slow_falls(),
    IMITATOR,
    _oddities,
    ladders=[_ladder(lambda count: (cases.late(count, delay=5), 5))],
)
def slow_fall(discs: Discs, delay: int, *, solve: Solve = RECORD.solve) -> Answer:
    """The first time at which to press, if each fall to the next disc takes `delay` seconds."""
    return solve(tuple(disc._replace(depth=disc.depth * delay) for disc in discs), 1)


@Check(
    RECORD,
    cases.with_limits(_ANY),
    oddities=_gap,
    ladders=[_HIGHER_LIMITS, _ladder(lambda count: (cases.late(count), 10**40))],
)
def count_presses(discs: Discs, limit: int) -> int:
    """How many times work, from 0 up to but not including `limit`. The discs do line up."""
    press, period = solvers.schedule(discs)
    return max(0, -((press - limit) // period))


@Check(
    RECORD,
    cases.with_speeds(_ANY),
    oddities=_gap,
    none_means=_NEVER,
    ladders=[_ladder(_with_gears)],
)
def geared(discs: Discs, speeds: tuple[int, ...]) -> Answer | None:
    """The first time at which to press, or None if no time works, when discs[i] turns by
    speeds[i] positions a second.
    """
    plain = []  # for each disc, one of speed 1 that is open at the same times
    for (depth, size, start), speed in zip(discs, speeds):
        if start % (shared := gcd(speed, size)):
            return None
        cycle = size // shared
        plain.append(
            Disc(depth, cycle, start // shared * pow(speed // shared, -1, cycle) % cycle)
        )
    return _first_press_if_any(tuple(plain))


@Check(None, cases.pairs_of_demands(), ladders=[_LONGER_PERIODS])
def merge(solved: tuple[int, int], wanted: tuple[int, int]) -> tuple[int, int]:
    """One (remainder, period) for the times that fit both. Their periods share no factor."""
    return solvers.schedule(
        tuple(Disc(0, period, -rest % period) for rest, period in (solved, wanted))
    )

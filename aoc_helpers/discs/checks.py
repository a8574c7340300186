"""One check for each kind of function that the lesson and its exercises define."""

from math import lcm

from aoc_helpers._feedback.check import Check
from aoc_helpers._feedback.record import Answer, Solve
from aoc_helpers.discs import RECORD, cases, solvers
from aoc_helpers.discs.mistakes import MISTAKES
from aoc_helpers.discs.parsing import Discs

__all__ = ["any_sizes", "count_presses", "geared", "parse", "part1", "part2", "slow_fall"]

_NEVER = "None would mean that no time works, but here a time does exist."
_COPRIME = cases.small_coprime()
_ANY = cases.in_order([*_COPRIME, *cases.small_shared()])


@Check(RECORD, [(text,) for text in cases.saved_texts()])
def parse(text: str) -> Discs:
    """A (depth, size, start) for each disc, top first. Its depth is its number."""
    return RECORD.parse(text)


@Check(RECORD, [(discs,) for discs in _COPRIME], MISTAKES)
def part1(discs: Discs, *, solve: Solve = RECORD.solve) -> Answer:
    """The first time, from 0, at which to press. No two sizes share a factor."""
    return solve(discs, 1)


@Check(RECORD, [(discs,) for discs in cases.small_for_part2()], MISTAKES)
def part2(discs: Discs, *, solve: Solve = RECORD.solve) -> Answer:
    """The first time at which to press, once it has added a disc of size 11, at position 0,
    below the last. No two sizes share a factor.
    """
    return solve(discs, 2)


@Check(RECORD, [(discs,) for discs in _ANY], MISTAKES, none_means=_NEVER)
def any_sizes(discs: Discs, *, solve: Solve = RECORD.solve) -> Answer | None:
    """The first time at which to press, or None if no time works. Sizes may share factors."""
    try:
        return solve(discs, 1)
    except solvers.NeverAlignsError:
        return None


@Check(RECORD, cases.slow_falls(), MISTAKES)
def slow_fall(discs: Discs, delay: int, *, solve: Solve = RECORD.solve) -> Answer:
    """The first time at which to press, if each fall to the next disc takes `delay` seconds."""
    return solve(tuple(disc._replace(depth=disc.depth * delay) for disc in discs), 1)


@Check(RECORD, cases.with_limits(_ANY))
def count_presses(discs: Discs, limit: int) -> int:
    """How many times work, from 0 up to but not including `limit`. The discs do line up."""
    press, period = solvers.schedule(discs)
    return len(range(press, limit, period))


@Check(RECORD, cases.with_speeds(_ANY), none_means=_NEVER)
def geared(discs: Discs, speeds: tuple[int, ...]) -> int | None:
    """The first time at which to press, or None if no time works, when discs[i] turns by
    speeds[i] positions a second.
    """
    for press in range(lcm(*(disc.size for disc in discs))):
        if not any((d.start + v * (press + d.depth)) % d.size for d, v in zip(discs, speeds)):
            return press
    return None

"""Common wrong solutions. Most are the right solver run on slightly the wrong discs."""

from collections.abc import Callable

from aoc_helpers._feedback.diagnosis import Diagnosis, Mistake
from aoc_helpers.discs import RECORD
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import part1, schedule, with_extra_disc

__all__ = ["why_wrong"]


def _discs_for(discs: Discs, part: int) -> Discs:
    return discs if part == 1 else with_extra_disc(discs)


def _misreading(change: Callable[[Disc], Disc]) -> Callable[[Discs, int], int]:
    return lambda discs, part: part1(tuple(map(change, _discs_for(discs, part))))


def _skipping_zero(discs: Discs, part: int) -> int:
    press, period = schedule(_discs_for(discs, part))
    return press or period


def _product_as_period(discs: Discs, part: int) -> int:
    press, step = 0, 1
    for disc in _discs_for(discs, part):
        press, step = part1((Disc(0, step, -press % step), disc)), step * disc.size
    return press


MISTAKES = (
    Mistake(
        "forgetting the first second of the fall",
        "The capsule reaches disc 1 a second after the press. Look for enumerate() from 0.",
        _misreading(lambda disc: disc._replace(depth=disc.depth - 1)),
    ),
    Mistake(
        "waiting for all discs to show 0 at the same moment",
        "Disc n must show 0 when the capsule gets there, n seconds after the press.",
        _misreading(lambda disc: disc._replace(depth=0)),
    ),
    Mistake(
        "giving the remainder the wrong sign",
        "The press must leave the remainder -(start + depth) % size. Check the minus.",
        _misreading(lambda disc: disc._replace(start=-disc.start - 2 * disc.depth)),
    ),
    Mistake(
        "putting part 2's disc at the wrong depth",
        "The new disc is one deeper than the last: len(discs) + 1, not len(discs).",
        lambda discs, _: part1((*discs, Disc(discs[-1].depth, 11, 0))),
        parts=(2,),
    ),
    Mistake(
        "starting the search at time 1",
        "Time 0 can be the answer. Test it before you add to the time.",
        _skipping_zero,
    ),
    Mistake(
        "stepping by the product of the sizes",
        "Where sizes share a factor, the product jumps over answers. Step by math.lcm.",
        _product_as_period,
    ),
)

TINY = (Disc(1, 3, 1), Disc(2, 5, 1))

why_wrong = Diagnosis(RECORD, MISTAKES, TINY)

"""For a wrong answer that no mistake explains: where it bounces, and tiny inputs to trace."""

from collections.abc import Iterator
from math import lcm, prod
from typing import Any

from aoc_helpers._diagnosis.clues import Clues
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import (
    EXTRA_SIZE,
    bounces_at,
    position_on_arrival,
    schedule,
    with_extra_disc,
)

TINY = (
    (Disc(1, 3, 2), Disc(2, 7, 5)),
    (Disc(1, 2, 1), Disc(2, 7, 4)),
    (Disc(1, 13, 8), Disc(2, 23, 18), Disc(3, 19, 10), Disc(4, 17, 14)),
)
# Real inputs have no shared factors or huge answers, so we offer these only for ones that do.
SHARED_FACTOR = (Disc(1, 4, 3), Disc(2, 6, 4), Disc(3, 5, 0))
OVER_64_BITS = (Disc(1, 10_000_019, 4), Disc(2, 10_000_079, 1_234_567), Disc(3, 10_000_103, 9))


def _discs_of(discs: Discs, part: int) -> Discs:
    return discs if part == 1 else with_extra_disc(discs)


def _about(discs: Discs, part: int, press: Any) -> Iterator[str]:
    if isinstance(press, int) and press >= 0:
        if depth := bounces_at(_discs_of(discs, part), press):
            yield f"At that press, the capsule bounces off disc {depth}."
        else:
            yield "At that press, the capsule does get through, but so does an earlier one."


def _tiny_inputs(discs: Discs, part: int) -> Iterator[Discs]:
    sizes = [disc.size for disc in _discs_of(discs, part)]
    yield from TINY
    if lcm(*sizes) != prod(sizes):
        yield SHARED_FACTOR
    if lcm(*sizes) > 2**31:
        yield OVER_64_BITS


def _trace(discs: Discs, part: int) -> Iterator[str]:
    discs = _discs_of(discs, part)
    if part == 2:
        yield f"part 2 adds disc {discs[-1].depth}, with {EXTRA_SIZE} positions, at position 0"
    for count, disc in enumerate(discs, 1):
        press, period = schedule(discs[:count])
        which = f"discs 1 to {disc.depth}" if count > 1 else "disc 1"
        yield f"the first press that gets past {which} is {press}, and then every {period}"
    for time in sorted({0, press}):
        yield f"a press at {time} finds:"
        for disc in discs:
            depth, size, start = disc
            yield (
                f"  disc {depth} at time {time + depth}, at position"
                f" ({start} + {time + depth}) % {size} = {position_on_arrival(disc, time)}"
            )


CLUES = Clues(_tiny_inputs, _trace, _about)

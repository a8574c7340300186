"""Films of the crates. Each one draws the states or places that it is given, right or wrong."""

from aoc_helpers.stacks.diagrams.cranes import pop_or_slice, two_cranes
from aoc_helpers.stacks.diagrams.reading import quarter_turn
from aoc_helpers.stacks.diagrams.rewinding import rewind, undoing
from aoc_helpers.stacks.diagrams.whole_runs import handing_on, wasted_work

__all__ = [
    "handing_on",
    "pop_or_slice",
    "quarter_turn",
    "rewind",
    "two_cranes",
    "undoing",
    "wasted_work",
]

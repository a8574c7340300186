"""Reading a Timing is Everything input as discs, top disc first, and writing one."""

import re
from typing import NamedTuple

from aoc_helpers._input.lines import NUMBER, not_understood, numbered_lines, refuse_answers
from aoc_helpers._input.text import tidy
from aoc_helpers.errors import InputError
from slow_to_fast.wording import quote

MAX_DISCS = 5000


class Disc(NamedTuple):
    depth: int  # seconds that the capsule falls to reach it
    size: int
    start: int  # its position at time 0


Discs = tuple[Disc, ...]

_LINE = "Disc #{} has {} positions; at time={}, it is at position {}."
# The full stop is required: without it, "position 1" may be a cut-off "position 12."
_DISC = re.compile(
    rf"disc\s*#\s*{NUMBER}\s+has\s+{NUMBER}\s+positions?\s*;\s*"
    rf"at\s+time\s*=\s*{NUMBER}\s*,\s*it\s+is\s+at\s+position\s+{NUMBER}\.",
    re.IGNORECASE,
)


def parse(text: str | bytes) -> Discs:
    """Read one disc from each line, or raise InputError."""
    discs: dict[int, Disc] = {}
    for number, line in numbered_lines(text := tidy(text)):
        if not (found := _DISC.fullmatch(line)):
            if _DISC.fullmatch(f"{line}."):
                cause = "is missing its full stop, so it may be cut off. Add one if it is whole"
                raise InputError(f"{quote(line)} {cause}", number)
            refuse_answers(text, number)
            raise not_understood(line, number, f'a line such as "{_LINE.format(1, 7, 0, 3)}"')
        depth, size, time, position = map(int, found.groups())
        if len(discs) == MAX_DISCS:
            raise InputError(f"the input is over the limit of {MAX_DISCS:,} discs", number)
        if depth < 1:
            cause = "is above the button: discs are numbered from 1"
        elif depth in discs:
            cause = f"gives disc {depth} twice: it is on an earlier line too"
        elif size < 1:
            cause = "is a disc with no positions: it needs at least 1"
        elif not 0 <= position < size:
            cause = f"is off the disc: its positions are 0 to {size - 1}"
        else:
            discs[depth] = Disc(depth, size, (position - time) % size)
            continue
        raise InputError(f"{quote(line)} {cause}", number)
    return tuple(sorted(discs.values()))


def to_text(discs: Discs) -> str:
    """The discs as the site would write them."""
    return "".join(_LINE.format(depth, size, 0, start) + "\n" for depth, size, start in discs)

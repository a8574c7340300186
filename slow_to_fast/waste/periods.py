"""Finding where a series of values starts to repeat, and how often it does."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import Any, NamedTuple


class Period(NamedTuple):
    length: int
    lasted: int  # how many of the last values follow it

    def earlier(self, index: int, count: int) -> int:
        """The last of the first `count` indexes that is whole periods before this one."""
        return count - 1 - (count - 1 - index) % self.length


def find_period(values: Sequence[Hashable]) -> Period | None:
    """The shortest period that the last fifth of a series has. A constant has a period of 1."""
    enough = max(6, len(values) // 5)
    # With a letter for each value, looking for the ending earlier on is one quick `rfind`.
    letters = {value: chr(n) for n, value in enumerate(dict.fromkeys(values))}
    text = "".join(map(letters.__getitem__, values))
    earlier = text.rfind(text[-enough:], 0, -1)
    if earlier < 0:
        return None
    length = len(text) - enough - earlier
    while earlier and text[earlier - 1] == text[earlier - 1 + length]:
        earlier -= 1
    return Period(length, lasted=len(text) - earlier)


def gains(values: Sequence[Any]) -> list[int]:
    """What a number gains at each step. It is empty unless all the values are whole numbers."""
    if not all(type(value) is int for value in values):
        return []
    return [later - earlier for earlier, later in pairwise(values)]


def runs_in(row: Any) -> tuple[Hashable, ...]:
    """Where a row starts, and then each run of equal items in it, or of equal gaps."""
    if isinstance(row, frozenset):  # a set of places, or the items of a dictionary by place
        with suppress(TypeError):
            row = tuple(item[-1] if type(item) is tuple else item for item in sorted(row))
    if not isinstance(row, str | tuple) or len(row) > 100_000:  # that would take too long
        return ()
    return row[:1], *((item, len(list(run))) for item, run in groupby(gains(row) or row))

"""Finding where a series of values starts to repeat, and how often it does."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple


class Period(NamedTuple):
    length: int
    lasted: int  # how many of the last values follow it


def find_period(values: Sequence[Hashable], enough: int = 0) -> Period | None:
    """The shortest period that the end of a series has. A constant has a period of 1.

    At least `enough` values must each equal the one a period before. By default that is a
    fifth of them all.
    """
    enough = enough or max(8, len(values) // 5)
    # With a letter for each value, looking for the ending earlier on is one quick `rfind`.
    letters = {value: chr(n) for n, value in enumerate(dict.fromkeys(values))}
    text = "".join(map(letters.__getitem__, values))
    earlier = text.rfind(text[-enough:], 0, -1)
    if earlier < 0:
        return None
    length = len(text) - enough - earlier
    while earlier and text[earlier - 1] == text[earlier - 1 + length]:
        earlier -= 1
    lasted = len(text) - earlier
    # An ending such as 0, 0, 1, 1, 1 can match by chance, so it must come round more often.
    is_plain = sum(one != other for one, other in pairwise(text[-enough:])) < min(8, enough - 1)
    return None if is_plain and lasted < 3 * length else Period(length, lasted)


def gains(values: Sequence[Hashable]) -> list[int]:
    """What a number gains at each step. It is empty unless all the values are whole numbers."""
    numbers = [value for value in values if type(value) is int]
    if len(numbers) < len(values):
        return []
    return [later - earlier for earlier, later in pairwise(numbers)]

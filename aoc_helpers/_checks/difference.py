"""Does a reader's result say the same as ours, whatever kind of sequence holds it?"""

from collections.abc import Sequence
from math import isclose
from typing import Any, NamedTuple


class Difference(NamedTuple):
    where: str  # such as ".moves[0].amount", or "" for the whole result
    actual: Any
    expected: Any


def first_difference(actual: Any, expected: Any, where: str = "") -> Difference | None:
    # As plain Python numbers, because NumPy would round ours to compare it with a float.
    actual, expected = (x.tolist() if hasattr(x, "tolist") else x for x in (actual, expected))
    if isinstance(expected, float) and isinstance(actual, float) and isclose(actual, expected):
        return None
    if not (isinstance(expected, tuple | list) and _is_row_of(len(expected), actual)):
        return None if actual == expected else Difference(where, actual, expected)
    names = getattr(expected, "_fields", None)
    for index, (theirs, ours) in enumerate(zip(actual, expected)):
        step = f".{names[index]}" if names else f"[{index}]"
        if difference := first_difference(theirs, ours, where + step):
            return difference
    return None


def _is_row_of(length: int, value: Any) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str) and len(value) == length

"""Does a reader's result say the same as ours, whatever kind of sequence holds it?"""

from collections.abc import Iterable, Mapping, Sequence
from math import isclose
from typing import Any, NamedTuple


class Difference(NamedTuple):
    where: str  # such as ".moves[0].amount", or "" for the whole result
    actual: Any
    expected: Any


def first_difference(actual: Any, expected: Any, where: str = "") -> Difference | None:
    # NumPy would round our exact integer to compare it with a float, so use Python's numbers.
    actual, expected = (x.tolist() if hasattr(x, "tolist") else x for x in (actual, expected))
    if (parts := _matching_parts(actual, expected)) is not None:
        differences = (
            first_difference(theirs, ours, where + step) for step, theirs, ours in parts
        )
        return next(filter(None, differences), None)
    if isinstance(actual, float) and isinstance(expected, float):
        is_same = _differ_only_by_rounding(actual, expected)
    else:
        is_same = actual == expected
    return None if is_same else Difference(where, actual, expected)


def _matching_parts(actual: Any, expected: Any) -> Iterable[tuple[str, Any, Any]] | None:
    """If both are collections of the same shape: the name of each part, and its two values."""
    if isinstance(actual, Mapping) and isinstance(expected, Mapping):
        if actual.keys() != expected.keys():
            return None
        return ((f"[{key!r}]", actual[key], expected[key]) for key in expected)
    is_row = isinstance(actual, Sequence) and not isinstance(actual, str)
    if not (is_row and isinstance(expected, tuple | list) and len(actual) == len(expected)):
        return None
    fields = getattr(expected, "_fields", None)
    names = (f".{fields[n]}" if fields else f"[{n}]" for n in range(len(expected)))
    return zip(names, actual, expected)


def _differ_only_by_rounding(one: float, other: float) -> bool:
    if abs(other) > 2**53:  # from here on, a float cannot hold every whole number
        return isclose(one, other, rel_tol=1e-12)
    return isclose(one, other) and abs(one - other) < 0.1

"""Does a reader's result say the same as ours, whatever kind of sequence holds it?"""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from math import isclose, isnan
from typing import Any, NamedTuple

from slow_to_fast.running.copying import attributes

Parts = Iterable[tuple[str, Any, Any]]  # the name of each part, and its two values
_SIMPLE = {type(None), bool, int, float, str}


class Difference(NamedTuple):
    where: str  # such as ".moves[0].amount", or "" for the whole result
    actual: Any
    expected: Any


def first_difference(actual: Any, expected: Any) -> Difference | None:
    """The first part, at any depth, at which two values disagree, or None if they agree."""
    waiting = [("", actual, expected)]
    opened = {}  # the pairs that we have looked inside, since a value may hold itself
    while waiting:
        where, one, other = waiting.pop()
        if _are_plainly_equal(one, other) or (ids := (id(one), id(other))) in opened:
            continue
        # NumPy would round our exact integer to compare it with a float, so use Python's.
        actual, expected = (x.tolist() if hasattr(x, "tolist") else x for x in (one, other))
        if (parts := _matching_parts(actual, expected)) is not None:
            opened[ids] = one, other
            waiting += reversed([(where + name, theirs, ours) for name, theirs, ours in parts])
        elif not _are_equal(actual, expected):
            return Difference(where, actual, expected)
    return None


def _are_plainly_equal(one: Any, other: Any) -> bool:
    """A short cut for numbers and text, and for tables of them, where `==` can be trusted."""
    if type(one) in (tuple, list) and type(other) in (tuple, list):
        return _SIMPLE.issuperset(map(type, [*one, *other])) and list(one) == list(other)
    if isinstance(one, dict) and isinstance(other, dict):
        return _SIMPLE.issuperset(map(type, [*one.values(), *other.values()])) and one == other
    return one is other or (type(one) in _SIMPLE and type(one) is type(other) and one == other)


def _matching_parts(actual: Any, expected: Any) -> Parts | None:
    """The parts of two collections of the same shape, or of two instances of one class."""
    if isinstance(actual, Mapping) and isinstance(expected, Mapping):
        if actual.keys() != expected.keys():
            return _paired_members(actual.items(), expected.items())
        return ((f"[{key!r}]", actual[key], expected[key]) for key in expected)
    is_row = isinstance(actual, Sequence) and not isinstance(actual, str)
    if is_row and isinstance(expected, tuple | list | deque) and len(actual) == len(expected):
        fields = getattr(expected, "_fields", None)
        names = (f".{fields[n]}" if fields else f"[{n}]" for n in range(len(expected)))
        return zip(names, actual, expected)
    if _are_equal(actual, expected):  # a class's own `==` may overlook some attributes
        return ()
    if isinstance(actual, Set) and isinstance(expected, Set):
        return _paired_members(actual, expected)
    theirs, ours = attributes(actual), attributes(expected)
    if type(actual) is not type(expected) or theirs is None or ours is None:
        return None
    if theirs.keys() != ours.keys():
        return None
    return ((f".{name}", theirs[name], ours[name]) for name in ours)


def _paired_members(actual: Collection[Any], expected: Collection[Any]) -> Parts | None:
    """Match members that look alike. A set cannot find a NaN, or a copy of a plain instance."""
    if sorted(map(_sort_key, actual)) != sorted(map(_sort_key, expected)):
        return None
    pairs = zip(sorted(actual, key=_sort_key), sorted(expected, key=_sort_key))
    return ((" (a member)", theirs, ours) for theirs, ours in pairs)


def _sort_key(value: Any, depth: int = 3) -> str:
    """Text that is the same for a value and its copy, so that both sort to the same place."""
    if (held := attributes(value)) is not None:
        return _sort_key(tuple(held[name] for name in sorted(held)), depth)
    if isinstance(value, Mapping):
        return _sort_key(value.items(), depth)
    if not isinstance(value, tuple | list | deque | Set):
        return hex(value) if isinstance(value, int) else repr(value)  # `repr` has a limit
    keys = [_sort_key(part, depth - 1) for part in value] if depth else []
    return f"({', '.join(sorted(keys) if isinstance(value, Set) else keys)})"


def _are_equal(actual: Any, expected: Any) -> bool:
    if isinstance(actual, float) and isinstance(expected, float):
        return (isnan(actual) and isnan(expected)) or _differ_only_by_rounding(actual, expected)
    try:
        return bool(actual == expected)
    except Exception:  # as it does for a dataclass that holds an array, or holds itself
        return False


def _differ_only_by_rounding(one: float, other: float) -> bool:
    if abs(other) > 2**53:  # from here on, a float cannot hold every whole number
        return isclose(one, other, rel_tol=1e-12)
    return isclose(one, other) and abs(one - other) < 0.1

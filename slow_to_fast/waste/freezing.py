"""Taking a copy of a value that can be hashed and compared, however the original changes."""

import sys
from collections import deque
from collections.abc import Hashable
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

# Values of these types cannot change, so they need no copying.
ATOMS = {int, float, complex, bool, str, bytes, range, type(None)}
SEQUENCES = (list, tuple, str, deque, bytearray)
ITEMS_A_STEP = 10  # copying this many plain items takes about as long as watching one line
DEEPEST = 8  # a value that is nested more deeply than this counts as too large


class TooLargeError(Exception):
    """Freezing a value would cost more than was allowed."""


class Unknown(NamedTuple):
    """Stands in for a value that we cannot see into."""

    kind: str


class Freezer:
    """Freezes values until it has spent `allowance` steps."""

    def __init__(self, allowance: float) -> None:
        self.allowance = allowance
        self.cost = 0.0
        self.longest = 0  # the length of the longest container that it has met

    def freeze(self, value: object, depth: int = 0) -> Hashable:
        if is_single(value) or isinstance(value, Enum):
            return value
        if isinstance(value, (*SEQUENCES, set, frozenset, dict)):
            self.longest = max(self.longest, len(value))
            self._spend(1 + len(value) / ITEMS_A_STEP, depth)
            return self._freeze_container(value, depth + 1)
        if fields := fields_of(value):
            self._spend(2, depth)
            return self._freeze_container(fields.values(), depth + 1)
        return Unknown(type(value).__name__)  # such as a function or a file

    def _freeze_container(self, value: Any, depth: int) -> Hashable:
        if isinstance(value, str):
            return value
        if isinstance(value, set | frozenset):
            return frozenset(value)
        if isinstance(value, dict):
            keys = sorted(value, key=hash)  # equal dictionaries may be in different orders
            return tuple(keys), self._freeze_container([value[key] for key in keys], depth)
        if ATOMS.issuperset(map(type, value)):
            return tuple(value)
        return tuple([self.freeze(item, depth) for item in value])

    def _spend(self, steps: float, depth: int) -> None:
        # Going over always costs the same, whichever item the hash seed happens to put last.
        self.cost = min(self.cost + steps, self.allowance)
        if self.cost >= self.allowance or depth > DEEPEST:
            raise TooLargeError


def is_single(value: object) -> bool:
    """Is it one thing that cannot change, such as a number? A string is many things."""
    return type(value) in ATOMS and not isinstance(value, str)


def fields_of(value: Any) -> dict[str, Any]:
    """The attributes of an object of the reader's own class. Anything else has none."""
    kind: type = type(value)
    if not _is_readers_class(kind):
        return {}
    slots = getattr(value, "__slots__", ())
    return getattr(value, "__dict__", {}) or {
        name: getattr(value, name, None) for name in slots
    }


@cache
def _is_readers_class(kind: type) -> bool:
    package = kind.__module__.partition(".")[0]
    is_library = package in {*sys.stdlib_module_names, "aoc_helpers", "slow_to_fast", "numpy"}
    return not is_library and not issubclass(kind, type | Enum)

"""Copies of values that can be hashed and compared. Taking one runs no code of the reader's."""

import sys
from collections import deque
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from itertools import chain
from numbers import Number
from types import FunctionType, ModuleType
from typing import Any

from slow_to_fast.running.copying import attributes
from slow_to_fast.running.tracebacks import is_readers

_ATOMS = {int, float, complex, bool, str, bytes, range, type(None)}  # these cannot change
_CONTAINERS = (list, tuple, deque, set, frozenset, dict, str, bytes, bytearray)
_SIZED = (*_CONTAINERS, type(vars().keys()), type(vars().values()), type(vars().items()))
DEEPEST = 8  # a value that is nested more deeply than this counts as too large


class TooLargeError(Exception):
    """A value has more items than we can afford to copy."""


@dataclass(frozen=True)
class Large:
    """Stands in for a value that is too large to copy each time."""

    identity: int
    length: int | None


@dataclass(frozen=True)
class Opaque:
    """Stands in for a value that we cannot see inside, such as an iterator or a file."""

    identity: int
    value: object = field(compare=False)  # while we hold it, nothing else can have its `id`


class Freezer:
    """Freezes values, until it has copied `allowance` items. A nested value counts as ten."""

    def __init__(self, allowance: float) -> None:
        self._allowance, self.items, self.calls = allowance, 0, 0

    def freeze(self, value: Any, depth: int = 0) -> Hashable:
        self.calls += 1
        if type(value) in _ATOMS:
            self._spend(sys.getsizeof(value) // 100, depth)  # a long text takes room to keep
            return value  # type: ignore[no-any-return]
        if isinstance(value, dict):
            keys, values = dict.keys(value), dict.values(value)
            return frozenset(zip(self._each(keys, depth), self._each(values, depth)))
        if isinstance(value, set | frozenset):
            return frozenset(self._each(value, depth))
        if isinstance(value, _CONTAINERS):
            return self._each(value, depth)
        if (fields := fields_of(value)) is not None:
            return type(value).__name__, *self._each(fields.values(), depth)
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            self._spend(value.size, depth)
            return self.freeze(value.tolist(), depth)
        is_fixed = isinstance(value, Number | Enum | FunctionType | type)
        return value if is_fixed else Opaque(id(value), value)

    def _each(self, items: Any, depth: int) -> tuple[Hashable, ...]:
        self._spend(len(items), depth)
        kinds = set(map(type, items))
        if kinds <= _ATOMS:
            return tuple(items)
        if kinds <= {tuple, list}:  # a short cut for a grid, or for a set of points
            self._spend(sum(map(len, items)), depth)
            if _ATOMS.issuperset(map(type, chain.from_iterable(items))):
                return tuple(map(tuple, items))
        return tuple([self.freeze(item, depth + 1) for item in items])

    def _spend(self, items: int, depth: int) -> None:
        self.items += items
        if self.items + 10 * (self.calls - 1) > self._allowance or depth > DEEPEST:
            raise TooLargeError


class Snapshots:
    """Freezes the same variables time after time. A large one gets only an occasional look."""

    def __init__(self, most_in_a_look: int) -> None:
        self.items, self.steps = 0, 0.0  # how many items we have copied, and what that cost
        self.large: dict[str, Hashable] = {}  # each one's contents at our first look
        self.changing: set[str] = set()  # the large ones that we cannot call constant
        self._most_in_a_look, self._taken, self._next_look = most_in_a_look, 0, 0
        self._previous: dict[str, Hashable] = {}

    def take(self, variables: Mapping[str, Any], extra_items: float) -> dict[str, Hashable]:
        allowance = self._most_in_a_look / 50 + extra_items
        self._taken += 1
        if is_time_to_look := self._taken >= self._next_look:
            self._next_look = int(1.7 * self._taken) + 1
        frozen = {}
        for name, value in variables.items():
            if name not in self.large:
                now, before = self._freeze(value, allowance), self._previous.get(name)
                if type(now) is not Large:
                    frozen[name] = before if before == now else now  # sharing saves memory
                    continue
                self.large[name] = self._freeze(value, self._most_in_a_look)
            elif is_time_to_look and name not in self.changing:
                now = self._freeze(value, self._most_in_a_look)
                if type(now) is Large or now != self.large[name]:
                    self.changing.add(name)
            frozen[name] = Large(id(value), length_of(value))
        self._previous = frozen
        return frozen

    def _freeze(self, value: object, allowance: float) -> Hashable:
        freezer = Freezer(allowance)
        try:
            frozen = freezer.freeze(value)
        except TooLargeError:
            return Large(id(value), length_of(value))
        self.items += freezer.items
        self.steps += freezer.items / 3 + 10 * freezer.calls
        return frozen


def variables_in(names: Mapping[str, Any]) -> dict[str, Any]:
    """The names that hold data. An object of the reader's own class gives its attributes."""
    variables: dict[str, Any] = {}
    for name, value in names.items():
        if (fields := fields_of(value)) is not None:
            variables |= {f"{name}.{field}": held for field, held in fields.items()}
        elif not (name[:2] == "__" or callable(value) or isinstance(value, ModuleType)):
            variables[name] = value
    return variables


def fields_of(value: object) -> dict[str, Any] | None:
    """The attributes of an object of the reader's own class. For anything else, it is None."""
    return attributes(value) if is_readers_class(type(value)) else None  # type: ignore[arg-type]


@cache
def is_readers_class(kind: type) -> bool:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or "<frozen>"
    is_own = kind.__module__ == "__main__" or is_readers(file)
    return is_own and not issubclass(kind, type | Enum | Number)


def length_of(value: Any) -> int | None:
    """The length of one of Python's own containers, or of a range, however long."""
    if type(value) is range:
        return max(0, -((value.start - value.stop) // value.step))
    if not isinstance(value, _SIZED):
        return None
    return next(kind for kind in _SIZED if isinstance(value, kind)).__len__(value)  # type: ignore[arg-type]


def frozen_length(frozen: Any) -> int:
    return (frozen.length if type(frozen) is Large else length_of(frozen)) or 0


def count_items(value: Any) -> int:
    """About how many items a value holds, at all depths."""
    with suppress(TooLargeError):
        (freezer := Freezer(allowance=10**7)).freeze(value)
    return freezer.items

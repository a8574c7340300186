"""Copying a reader's inputs and results, so that no call can change what another one sees."""

from collections.abc import Callable, ItemsView, Iterator, KeysView, ValuesView
from copy import deepcopy
from itertools import count, cycle, islice, repeat
from typing import Any

from aoc_helpers._checks.contents import changeable_parts
from aoc_helpers.errors import InputError

LONGEST_GENERATOR = 1_000_000


class _Replay:
    """The items of a generator, which can be read only once. A deep copy is a new iterator."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items

    def __deepcopy__(self, _: object) -> Iterator[Any]:
        items: list[Any] = fresh_copy(self.items)
        return iter(items)

    def __repr__(self) -> str:
        return f"iter({self.items!r})"


def master_copy(value: Any) -> Any:
    """A copy of an input, from which `fresh_copy` can make any number of others."""
    return _copy(value, lambda iterator: _Replay(_read(iterator, master_copy)))


def fresh_copy(master: Any) -> Any:
    return _copy(master, deepcopy)


def snapshot(result: Any) -> Any:
    """A result as it is now, with a list in place of each generator."""
    try:
        return _copy(result, lambda iterator: _read(iterator, snapshot))
    except UncopyableError:
        return result  # it can still be compared


class UncopyableError(InputError):
    """A value holds something such as a lock, or is nested too deeply."""


def _copy(value: Any, replace_iterator: Callable[[Iterator[Any]], Any]) -> Any:
    if not (parts := list(changeable_parts(value))):
        return value
    ready: dict[int, Any] = {}  # by the id of a part, what `deepcopy` must use as its copy
    for part in parts:
        if type(part) is object:  # a marker, which is recognised by `is`
            ready[id(part)] = part
        elif isinstance(part, KeysView):
            ready[id(part)] = snapshot(set(part))
        elif isinstance(part, ValuesView | ItemsView):
            ready[id(part)] = snapshot(list(part))
        elif _must_be_read(part):
            ready[id(part)] = replace_iterator(part)
    try:
        return deepcopy(value, ready)
    except (AttributeError, TypeError, RecursionError) as error:
        raise UncopyableError(
            f"Each call needs its own copy of the input, but it cannot be copied: {error}"
        ) from None


def _must_be_read(part: Any) -> bool:
    """An endless iterator, or one of the reader's own class, is copied like any other value."""
    is_plain = isinstance(part, Iterator) and not hasattr(part, "__dict__")
    return is_plain and not isinstance(part, count | cycle | repeat)


def _read(iterator: Iterator[Any], copy: Callable[[Any], Any]) -> list[Any]:
    items = [copy(item) for item in islice(iterator, LONGEST_GENERATOR + 1)]
    if len(items) > LONGEST_GENERATOR:
        raise InputError("A generator gave over a million items, which is too many to keep.")
    return items

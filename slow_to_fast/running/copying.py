"""Copying a reader's inputs and results, so that no call can change what another one sees."""

from collections.abc import Callable, ItemsView, Iterator, KeysView, ValuesView
from io import BytesIO
from itertools import islice
from pickle import Pickler, Unpickler
from types import FunctionType
from typing import Any

from slow_to_fast.errors import ArgumentError

LONGEST_GENERATOR = 1_000_000
_ORDINARY = {int, float, bool, tuple, list, set, dict}
_UNCHANGING = (str, bytes, tuple, frozenset, range)


class GeneratorItems(list[Any]):
    """The items of a generator, which can be read only once. Its copies are new iterators."""

    def __repr__(self) -> str:
        return f"iter({list(self)!r})"


def copy_of(value: Any, generators_as: Callable[[list[Any]], Any] = iter) -> Any:
    """A deep copy. Each generator in it is read, and its items are given to `generators_as`."""
    return _Unpickler(_Pickler(value), generators_as).load()


def count_changeable_parts(value: Any) -> int:
    """How many separate things in a value, at any depth, could a function change?"""
    parts = _Pickler(value).memo.copy().values()
    return sum(not isinstance(part, _UNCHANGING) for _, part in parts)


def attributes(value: Any) -> dict[str, Any] | None:
    """The attributes of an instance of an ordinary class. For anything else, it is None."""
    # A class that makes its instances in its own way may keep more in them than we can see.
    kind: Any = type(value)
    if kind.__new__ is not object.__new__:
        return None
    if not (kind.__dictoffset__ or hasattr(kind, "__slots__")):  # this runs no `__getattr__`
        return None
    state: Any = object.__getstate__(value)  # it is a pair if the class has `__slots__`
    in_dict, in_slots = state if isinstance(state, tuple) else (state, None)
    return (in_dict or {}) | (in_slots or {})


class _Pickler(Pickler):
    """We copy by pickling, which is several times as quick as `deepcopy`."""

    def __init__(self, value: Any) -> None:
        self.file, self.kept = BytesIO(), list[Any]()
        super().__init__(self.file)
        try:
            self.dump(value)
        except Exception as error:
            error.add_note("This happened while we were copying an input or a result.")
            raise

    def persistent_id(self, part: Any) -> Any:
        """A stand-in for a part that must not be pickled as it is, or else None."""
        kind = type(part)
        # Python keeps only one of each ASCII character, and a grid may hold a million.
        if kind in _ORDINARY or (kind is str and len(part) == 1 and part.isascii()):
            return None
        # These may be recognised by `is`, so every copy holds the original.
        if kind is object or isinstance(part, str | type | FunctionType):
            self.kept.append(part)
            return len(self.kept) - 1
        if isinstance(part, KeysView | ValuesView | ItemsView):
            return set(part) if isinstance(part, KeysView) else tuple(part)
        # An iterator of the reader's own class has attributes, and is copied as any instance.
        is_a_generator = isinstance(part, Iterator) and not hasattr(part, "__dict__")
        if is_a_generator or isinstance(part, GeneratorItems):
            items = [copy_of(item) for item in islice(part, LONGEST_GENERATOR + 1)]
            if len(items) > LONGEST_GENERATOR:
                raise ArgumentError("A generator gave over a million items. Give fewer.")
            return items
        return None


class _Unpickler(Unpickler):
    def __init__(self, pickler: _Pickler, generators_as: Callable[[list[Any]], Any]) -> None:
        super().__init__(BytesIO(pickler.file.getvalue()))
        self._kept, self._generators_as = pickler.kept, generators_as

    def persistent_load(self, stand_in: Any) -> Any:
        if isinstance(stand_in, int):
            return self._kept[stand_in]
        return self._generators_as(stand_in) if isinstance(stand_in, list) else stand_in

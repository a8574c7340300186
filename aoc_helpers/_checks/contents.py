"""Looking inside a reader's values, whatever containers and classes they are made of."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Set, ValuesView
from typing import Any

_SIMPLE = {type(None), bool, int, float, complex, str, bytes, range}
_COLLECTIONS = (tuple, list, deque, Set, ValuesView)


def attributes(value: Any) -> dict[str, Any] | None:
    """The attributes of an instance of an ordinary class. For anything else, it is None."""
    # A class that makes its instances in its own way may keep more in them than we can see.
    kind: Any = type(value)
    if kind.__new__ is not object.__new__:
        return None
    if not (hasattr(value, "__dict__") or hasattr(value, "__slots__")):
        return None
    state: Any = object.__getstate__(value)  # it is a pair if the class has `__slots__`
    in_dict, in_slots = state if isinstance(state, tuple) else (state, None)
    return (in_dict or {}) | (in_slots or {})


def contents(value: Any) -> Collection[Any]:
    """What a container or an instance holds directly."""
    if isinstance(value, _COLLECTIONS):
        return value
    if isinstance(value, Mapping):
        return [*value.keys(), *value.values()]
    return (attributes(value) or {}).values()


def changeable_parts(value: Any) -> Iterator[Any]:
    """Each thing in a value, at any depth, that a function might change. Each comes once."""
    seen, waiting = {}, [value]  # `seen` keeps each part alive, or its id could be used again
    while waiting:
        part = waiting.pop()
        if id(part) in seen or type(part) in _SIMPLE:
            continue
        seen[id(part)] = part
        waiting += contents(part)
        if not isinstance(part, (tuple, frozenset)):
            yield part

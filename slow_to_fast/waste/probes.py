"""Probes, which see the values of an expression and count the work hidden in its built-ins."""

import copy
from collections import deque
from functools import partial
from itertools import combinations, permutations, product
from math import comb, perm, prod
from operator import length_hint
from types import BuiltinFunctionType
from typing import Any

from slow_to_fast.running.limits import Stop
from slow_to_fast.waste.freezing import count_items, length_of
from slow_to_fast.waste.places import Place

FIRST_RUNS = 300  # we probe an expression's first runs, and then only a sample
HEAVY_STEPS = 100  # beside this much work a probe costs little, so we probe every run
MOST_ITEMS = 20_000_000  # we stop before a built-in is given more new items than this
MOST_REMAINDERS, HUGE_BITS = 3000, 3000

# How many steps it takes to copy one item of each type, and to do other things to one item.
_STEPS_TO_COPY: dict[type, float] = {list: 0.04, tuple: 0.04, str: 0.001, bytes: 0.001}
_STEPS_TO_COPY |= {deque: 0.1, set: 0.2, frozenset: 0.2, dict: 0.2}
_STEPS_TO = {"search": 0.25, "choose": 0.25, "shift": 0.005, "add": 0.1, "build": 0.1}
_STEPS_TO_DEEP_COPY = 6
# What Python's own functions and methods do with each item that they are given.
_ACTIONS = {
    **dict.fromkeys(["index", "count", "remove"], "search"),
    **dict.fromkeys(["min", "max", "sorted", "sort"], "choose"),
    **dict.fromkeys(["insert", "pop"], "shift"),
    **dict.fromkeys(["list", "tuple", "set", "dict", "copy", "deepcopy", "strip"], "copy"),
    **dict.fromkeys(["product", "permutations", "combinations"], "combine"),
    "sum": "add",
}
_ROWS = (list, tuple, deque)
_CLASSES = (list, tuple, set, dict, str, product, permutations, combinations)
_OTHERS_THAT_WE_KNOW = set(map(id, [*_CLASSES, copy.copy, copy.deepcopy]))


class TooManyItems(Stop):
    """A built-in was about to go through more items than would fit in memory, or in time."""

    def __init__(self, probe: "Probe", count: int, source: object) -> None:
        self.probe, self.count, self.source = probe, count, source


class Sampler:
    """Decides which runs of an expression go through its probes."""

    def __init__(self, place: Place, counter: str) -> None:
        """`counter` names the attribute of `place` that counts the expression's runs."""
        self.place, self.line, self._counter = place, place.line, counter
        self.runs_left = FIRST_RUNS  # the watcher allows one more whenever it takes a sample
        self.stands_for, self._count = 1, 0

    def take(self) -> bool:
        """The run that is starting stands for all those that we have skipped before it."""
        before, self._count = self._count, getattr(self.place, self._counter)
        self.stands_for = max(1, self._count - before)
        self.runs_left -= 1
        return True


class Probe:
    """`times` and `items` count what we saw. `work` also covers the runs that we missed."""

    def __init__(self, node: Any, sampler: Sampler) -> None:
        self.node, self.line, self.sampler = node, node.lineno, sampler
        self.place = sampler.place
        self.action, self.times, self.items, self.work = "", 0, 0, 0.0
        self.callee = ""  # the name of the function of Python's or a library's that it calls
        self.digits: list[int] = []  # the lengths of the huge numbers that set a record
        self.remainders: list[tuple[int, int]] = []  # the first operands of a `%`
        self._search: tuple[Any, int] | None = None
        self.place.probes.append(self)

    def _record(self, action: str, items: int, steps_each: float = 0) -> None:
        work = items * (steps_each or _STEPS_TO[action])
        self.action, self.times, self.items = action, self.times + 1, self.items + items
        represented = work * self.sampler.stands_for
        self.work += represented
        self.place.program.hidden_work += represented
        if work > HEAVY_STEPS:
            self.sampler.runs_left = FIRST_RUNS
        if work > 100 * HEAVY_STEPS:  # a count of rounds would be too slow to notice this
            self.place.scope.due = self.place.scope.sample_due = 0

    def made(self, value: Any) -> Any:
        """The result of a slice or an operator is new, so its items have been copied."""
        if type(value) in _STEPS_TO_COPY:
            self._record("copy", len(value), _STEPS_TO_COPY[type(value)])
        elif type(value) is int and (bits := value.bit_length()) > HUGE_BITS:
            digits = round(bits * 0.30103)
            self._record("calculate", digits, digits**0.5 / 2000)
            if not self.digits or digits > 1.1 * self.digits[-1]:
                self.digits.append(digits)
        return value

    def multiply(self, left: Any, right: Any) -> Any:
        if type(left) in (list, tuple, str) and type(right) is int:
            if len(left) * right > 4 * MOST_ITEMS:  # these items are not new, and so are small
                raise TooManyItems(self, len(left) * right, left)
            self._record("build", len(left) * max(0, right), _STEPS_TO_COPY[type(left)])
            return left * right
        return self.made(left * right)

    def remainder(self, left: Any, right: Any) -> Any:
        if type(left) is type(right) is int:
            self.made(left)  # it may be huge
            if len(self.remainders) < MOST_REMAINDERS and not self.digits:
                self.remainders.append((left, right))
                self.sampler.runs_left = FIRST_RUNS
        return left % right

    def searching(self, items: Any) -> Any:
        """`in` does just the same with an iterator, which then shows how far it got."""
        if type(items) not in _ROWS:
            return items
        self._search, self.callee = (iter(items), len(items)), "in"
        return self._search[0]

    def searched(self, result: bool) -> bool:
        if self._search:
            (rest, length), self._search = self._search, None
            self._record("search", length - length_hint(rest))
        return result

    def delete(self, items: Any, key: Any) -> None:
        size = length_of(items) or 0
        del items[key]
        if type(items) is list and type(key) in (int, slice) and len(items) < size:
            end = key.indices(size)[1] if type(key) is slice else key % size + 1
            self._record("shift", size - end)

    def calling(self, function: Any) -> Any:
        """Returns the function itself, unless it is one of Python's whose work we can count."""
        if type(function) is BuiltinFunctionType or id(function) in _OTHERS_THAT_WE_KNOW:
            self.callee = function.__name__
            if self.callee in _ACTIONS:
                return partial(self._call, function)
        return function

    def _call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        name, owner = function.__name__, getattr(function, "__self__", None)
        action, is_method = _ACTIONS[name], length_of(owner) is not None
        items = owner if is_method else arguments[0] if len(arguments) == 1 else None
        size = length_of(items) or self.place.program.combinations_in(items)[0]
        if type(items) in (range, product, permutations, combinations) and action != "combine":
            if size > MOST_ITEMS * (1 if action == "copy" else 25):
                raise TooManyItems(self, size, items)
            self._record("add" if action == "add" else "build", size)
        elif action == "shift" and type(items) in _ROWS:
            place = arguments[0] if arguments and type(arguments[0]) is int else -1
            self._record(action, max(0, size - place) if place >= 0 else -place)
        elif name == "index" and type(items) in _ROWS:
            return self._index(function, size, arguments)
        elif action in _STEPS_TO and size and (type(items) in _ROWS or not is_method):
            self._record(action, size, 0.1 if name == "remove" else 0)  # it stops part way
        result = function(*arguments, **named)
        if type(result) is list and (known := self.place.program.combinations_in(items))[1]:
            self.place.program.combinations[self] = result, *known
        elif action == "combine":
            self._count_combinations(result, [*arguments], **named)
        elif name == "deepcopy":
            self._record("copy", count_items(result), _STEPS_TO_DEEP_COPY)
        elif action == "copy" and type(items) in _STEPS_TO_COPY and result is not items:
            self.made(result)
        return result

    def _index(self, function: Any, end: int, arguments: Any) -> Any:
        try:
            return (end := function(*arguments))
        finally:  # a search that fails has gone to the end
            self._record("search", max(0, end - sum(arguments[1:2])))

    def _count_combinations(self, iterator: object, arguments: list[Any], **named: Any) -> None:
        sizes = [length_of(pool) or 0 for pool in arguments]
        if type(iterator) is product:
            size, choices = prod(sizes) ** (times := named.get("repeat", 1)), len(sizes) * times
        else:
            choices = [*arguments[1:], named.get("r")][0] or sum(sizes)
            size = (perm if type(iterator) is permutations else comb)(sum(sizes), choices)
        self.place.program.combinations[self] = iterator, size, choices
        if size > HEAVY_STEPS:
            self.sampler.runs_left = FIRST_RUNS

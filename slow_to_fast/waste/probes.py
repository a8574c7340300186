"""Probes, which see the values of an expression and count the work hidden in its built-ins."""

from collections import deque
from functools import partial
from itertools import chain, cycle, repeat
from math import comb, perm, prod
from operator import length_hint
from types import BuiltinFunctionType, FunctionType
from typing import Any

from slow_to_fast.running.limits import Stop
from slow_to_fast.waste.freezing import count_items, length_of
from slow_to_fast.waste.places import Place

FIRST_RUNS, ONE_IN = 300, 61  # we probe an expression's first runs, and then only a sample
HEAVY_STEPS = 100  # beside this much work a probe costs little, so we probe every run
MOST_ITEMS = 20_000_000  # we stop before a built-in is given more new items than this
MOST_REMAINDERS, HUGE_BITS = 3000, 3000

# How many steps it takes to copy one item of each type, and to do other things to one item.
_STEPS_TO_COPY = {list: 0.04, tuple: 0.04, deque: 0.1, set: 0.2, frozenset: 0.2, dict: 0.2}
_STEPS_TO_COPY |= {str: 0.001, bytes: 0.001}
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


class TooManyItems(Stop):
    """A built-in was about to go through more items than would fit in memory, or in time."""

    def __init__(self, probe: "Probe", count: int, source: object) -> None:
        self.probe, self.count, self.source = probe, count, source


class Sampler:
    """Decides which runs of an expression go through its probes. `is_due()` runs no Python."""

    def __init__(self, place: Place) -> None:
        self.place, self.line = place, place.line
        self.probe_every_run(FIRST_RUNS)

    def probe_every_run(self, runs: int) -> None:
        self._every_run = repeat(True, runs)
        self.is_due = chain(self._every_run, cycle([False] * (ONE_IN - 1) + [True])).__next__

    def runs_represented(self) -> int:
        return 1 if length_hint(self._every_run) else ONE_IN


class Probe:
    """`times` and `items` count what we saw. `work` also covers the runs that we did not see."""

    def __init__(self, node: Any, sampler: Sampler) -> None:
        self.node, self.line, self.place, self._sampler = (
            node,
            node.lineno,
            sampler.place,
            sampler,
        )
        self.action, self.times, self.items, self.work = "", 0, 0, 0.0
        self.callee = ""  # the name of the function of Python's or a library's that it calls
        self.digits: list[int] = []  # the lengths of the huge numbers that set a record
        self.remainders: list[tuple[int, int]] = []  # the first operands of a `%`
        self._search: tuple[Any, int] | None = None
        self.place.probes.append(self)

    def _record(self, action: str, items: int, steps_each: float = 0) -> None:
        work = items * (steps_each or _STEPS_TO[action])
        self.action, self.times, self.items = action, self.times + 1, self.items + items
        represented = work * self._sampler.runs_represented()
        self.work += represented
        self.place.program.hidden_work += represented
        if work > HEAVY_STEPS:
            self._sampler.probe_every_run(FIRST_RUNS)
        if work > 100 * HEAVY_STEPS:  # a count of rounds would be too slow to notice this
            self.place.scope.due = self.place.scope.sample_due = 0

    def made(self, value: Any) -> Any:
        """The result of a slice or an operator is new, so its items have been copied."""
        if type(value) in _STEPS_TO_COPY:
            self._record("copy", len(value), _STEPS_TO_COPY[type(value)])
        elif type(value) is int and (bits := value.bit_length()) > HUGE_BITS:
            digits = round(bits * 0.30103)
            self._record("calculate", digits, 0.02)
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
        if type(left) is int:
            self.made(left)  # it may be huge
            if (
                type(right) is int
                and len(self.remainders) < MOST_REMAINDERS
                and not self.digits
            ):
                self.remainders.append((left, right))
                self._sampler.probe_every_run(FIRST_RUNS)
        return left % right

    def searching(self, items: Any) -> Any:
        """`in` does just the same with an iterator, which then shows how far it got."""
        if type(items) not in (list, tuple, deque):
            return items
        self._search = iter(items), len(items)
        return self._search[0]

    def searched(self, result: bool) -> bool:
        if self._search:
            (rest, length), self._search = self._search, None
            self._record("search", length - length_hint(rest))
        return result

    def delete(self, items: Any, key: Any) -> None:
        del items[key]
        if type(items) is list and type(key) is int:
            self._record("shift", len(items) - key if key >= 0 else -key - 1)

    def calling(self, function: Any) -> Any:
        """Returns the function itself, unless it is one of Python's whose work we can count."""
        kind = type(function)
        module = (
            function.__module__ if kind in (BuiltinFunctionType, FunctionType, type) else ""
        )
        is_pythons = module in (None, "builtins", "itertools", "copy")
        if is_pythons or kind is BuiltinFunctionType:
            self.callee = function.__name__
        return (
            partial(self._call, function)
            if is_pythons and self.callee in _ACTIONS
            else function
        )

    def _call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        name, owner = function.__name__, getattr(function, "__self__", None)
        action, is_method = _ACTIONS[name], length_of(owner) is not None
        items = owner if is_method else arguments[0] if len(arguments) == 1 else None
        size = length_of(items) or self.place.program.combinations_in(items)[0]
        if size and not is_method and action != "combine" and type(items) not in _STEPS_TO_COPY:
            if size > MOST_ITEMS * (1 if action == "copy" else 25):
                raise TooManyItems(self, size, items)
            self._record("add" if action == "add" else "build", size)
            return function(*arguments, **named)
        if action in _STEPS_TO and type(items) in (
            list,
            tuple,
            deque,
            *([] if is_method else [set, dict]),
        ):
            return self._go_through(function, size, arguments, named)
        result = function(*arguments, **named)
        if action == "combine":
            self._count_combinations(result, name, arguments, named)
        elif name == "deepcopy":
            self._record("copy", count_items(result), _STEPS_TO_DEEP_COPY)
        elif action == "copy" and size and result is not items:
            self.made(result)
        return result

    def _go_through(self, function: Any, size: int, arguments: Any, named: Any) -> Any:
        action = _ACTIONS[function.__name__]
        if action == "shift":  # only the items after the place have to move
            place = arguments[0] if arguments and type(arguments[0]) is int else -1
            size = max(0, size - place) if place >= 0 else -place
        try:
            result = function(*arguments, **named)
            size = result + 1 if function.__name__ == "index" and len(arguments) == 1 else size
            return result
        finally:  # a search that fails has looked at every item
            self._record(action, size)

    def _count_combinations(
        self, iterator: object, name: str, arguments: Any, named: Any
    ) -> None:
        sizes = [length_of(pool) or 0 for pool in arguments]
        if name == "product":
            size, choices = prod(sizes) ** (times := named.get("repeat", 1)), len(sizes) * times
        else:
            choices = [*arguments[1:], named.get("r")][0] or sum(sizes)
            size = (perm if name == "permutations" else comb)(sum(sizes), choices)
        self.place.program.combinations[self] = iterator, size, choices
        if size > HEAVY_STEPS:
            self._sampler.probe_every_run(FIRST_RUNS)

"""Probes, which see the values of an expression and count the work hidden in its built-ins."""

import ast
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import chain, cycle, repeat
from math import comb, perm, prod
from operator import length_hint
from types import BuiltinFunctionType, FunctionType
from typing import Any, NamedTuple

from slow_to_fast.running.limits import Stop
from slow_to_fast.waste.freezing import count_items, length_of
from slow_to_fast.waste.places import Place, Scope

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
    **dict.fromkeys(["list", "tuple", "set", "frozenset", "dict", "copy", "deepcopy"], "copy"),
    **dict.fromkeys(["strip", "lstrip", "rstrip", "replace", "union", "difference"], "copy"),
    **dict.fromkeys(["product", "permutations", "combinations", "enumerate"], "iterate"),
    "sum": "add",
}


class TooManyItems(Stop):
    """A built-in was about to go through more items than would fit in memory, or in time."""

    def __init__(self, probe: "Probe", count: int, source: object) -> None:
        self.probe, self.count, self.source = probe, count, source


class Lazy(NamedTuple):
    """An iterator that we saw being made, such as by `product`, and how much it will give."""

    iterator: object
    size: int
    choices: int  # how many items make up each combination; 0 if they are not combinations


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
        self._lazy_id = 0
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
            scope = self.place if isinstance(self.place, Scope) else self.place.scope
            scope.due = scope.sample_due = 0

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

    def updated(self, value: Any) -> None:
        """After `x += y` or `x = x + y`. Python can extend some values where they lie."""
        is_in_place = isinstance(self.node, ast.AugAssign) and type(value) not in (tuple, int)
        if not is_in_place and type(value) is not str:
            self.made(value)

    def multiply(self, left: Any, right: Any) -> Any:
        if type(left) in (list, tuple, str) and type(right) is int:
            if len(left) * right > 4 * MOST_ITEMS:  # these items are not new, and so are small
                raise TooManyItems(self, len(left) * right, left)
            self._record("build", len(left) * max(0, right), _STEPS_TO_COPY[type(left)])
            return left * right
        return self.made(left * right)

    def remainder(self, left: Any, right: Any) -> Any:
        if type(left) is type(right) is int and len(self.remainders) < MOST_REMAINDERS:
            if left.bit_length() < HUGE_BITS:
                self.remainders.append((left, right))
                self._sampler.probe_every_run(FIRST_RUNS)
        return (self.made(left) if type(left) is int else left) % right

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
        """Returns the function itself, unless it is one whose work we can count."""
        if type(function) not in (BuiltinFunctionType, FunctionType, type):
            return function
        module = function.__module__ or "builtins"
        if type(function) is not BuiltinFunctionType and module not in _OWN_MODULES:
            return function
        self.callee = function.__name__
        is_counted = self.callee in _ACTIONS and module in _OWN_MODULES
        return partial(self._call, function) if is_counted else function

    def _call(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        name, owner = function.__name__, getattr(function, "__self__", None)
        action, is_method = _ACTIONS[name], length_of(owner) is not None
        subject = owner if is_method else arguments[0] if len(arguments) == 1 else None
        lazy = self.place.program.lazy.get(id(subject))
        size = lazy.size if lazy else length_of(subject) or 0
        is_new = lazy or type(subject) is range
        if is_new and action != "iterate" and not is_method:
            if size > MOST_ITEMS * (1 if action == "copy" else 25):
                raise TooManyItems(self, size, subject)
            self._record("add" if action == "add" else "build", size)
            return function(*arguments, **named)
        if action in _STEPS_TO and type(subject) in (list, tuple, deque, set, dict):
            return self._call_on_items(function, subject, arguments, named)
        result = function(*arguments, **named)
        if action == "iterate":
            self._remember_size(result, name, arguments, named)
        elif name == "deepcopy":
            self._record("copy", count_items(result), _STEPS_TO_DEEP_COPY)
        elif action == "copy" and size and result is not subject:
            self.made(result)
        return result

    def _call_on_items(self, function: Any, items: Any, arguments: Any, named: Any) -> Any:
        name, touched = function.__name__, len(items)
        if _ACTIONS[name] == "shift" or name == "remove":
            if type(items) in (set, dict):  # these go straight to the item
                return function(*arguments, **named)
            if name != "remove":
                place = arguments[0] if arguments and type(arguments[0]) is int else -1
                touched = max(0, touched - place) if place >= 0 else -place
        try:
            result = function(*arguments, **named)
            touched = result + 1 - sum(arguments[1:2]) if name == "index" else touched
            return result
        finally:  # a search that fails has looked at every item
            self._record(_ACTIONS[name], min(touched, len(items) + 1))

    def _remember_size(self, iterator: object, name: str, arguments: Any, named: Any) -> None:
        known = self.place.program.lazy
        pools = [
            length_of(pool) for pool in (arguments if name == "product" else arguments[:1])
        ]
        if name == "enumerate" and arguments and (inner := known.get(id(arguments[0]))):
            size, choices = inner.size, inner.choices
        elif not (sizes := [size for size in pools if size is not None]) or None in pools:
            return
        elif name == "enumerate":
            size, choices = sizes[0], 0
        elif name == "product":
            times = named.get("repeat", 1)
            size, choices = prod(sizes) ** times, len(sizes) * times
        else:
            choices = [*arguments[1:], named.get("r")][0] or sizes[0]
            size = (perm if name == "permutations" else comb)(sizes[0], choices)
        known.pop(self._lazy_id, None)
        self._lazy_id = id(iterator)
        known[self._lazy_id] = Lazy(iterator, size, choices)
        if size > HEAVY_STEPS:
            self._sampler.probe_every_run(FIRST_RUNS)


_OWN_MODULES = {"builtins", "itertools", "copy"}

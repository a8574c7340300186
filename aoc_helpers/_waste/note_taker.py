"""Taking notes on calls, loops and statements, and counting what that costs."""

import ast
from collections import Counter, deque
from collections.abc import Hashable
from math import inf
from types import FrameType
from typing import Any

from aoc_helpers._waste.freezing import ATOMS, SEQUENCES, Freezer, TooLargeError
from aoc_helpers._waste.loops import (
    FIRST_ROUNDS,
    LEAST_ALLOWANCE,
    Loop,
    Series,
    length_of,
    size_of,
    targets_of,
    values_in,
)
from aoc_helpers._waste.notes import ITEMS_A_LINE, MOST_CALLS, Call, Growth, Notes
from aoc_helpers._waste.source import Function, Statement

RUNS_NOTED, RUNS_MEASURED = 3, 200  # an inner loop runs many times, and we note only the first
ITEMS_A_STEP = 30  # Python walks past this many items in the time that we watch one line
LONG = 50  # searching a list that is shorter than this costs next to nothing
SEARCHABLE = (list, tuple, deque, type({}.values()))


class NoteTaker:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._effort = 0.0
        self._runs: Counter[Statement] = Counter()
        self._names: dict[Loop, list[str]] = {}
        # Each large argument by its id. It is kept, so that nothing else can be given that id.
        self._large: dict[int, tuple[Any, Hashable]] = {}

    def extra_steps(self) -> int:
        """The work that is not in the trail: long walks by one line, and our own."""
        return int(self._effort + self._notes.items_walked / ITEMS_A_STEP)

    def call_begins(self, function: Function, frame: FrameType) -> Call | None:
        calls = self._notes.calls[function]
        self._effort += 3
        if len(calls) == MOST_CALLS:
            return None
        local = frame.f_locals
        if len(calls) < RUNS_MEASURED:
            for name, value in values_in(frame, function.parameters):
                self._measure(function.statements[function.node.lineno], name, value)
        arguments = tuple([self._frozen(local.get(name)) for name in function.parameters])
        self._effort += 4
        calls.append(Call(arguments, len(self._notes.trail), self._notes.work()))
        return calls[-1]

    def call_ends(self, call: Call | None, result: Any) -> None:
        if type(result) is bool:
            self._notes.trail.append(result)
        if call:
            call.result = self._frozen(result)
            call.steps = len(self._notes.trail) - call.first_step
            call.work = self._notes.work() - call.work_before

    def _frozen(self, value: Any) -> Hashable:
        """A large value, such as a grid that every call is given, is frozen only once."""
        if type(value) in ATOMS:
            return value  # type: ignore[no-any-return]
        if id(value) in self._large:
            return self._large[id(value)][1], length_of(value)
        freezer = Freezer(allowance=2000)
        try:
            frozen = freezer.freeze(value)
        except TooLargeError:
            frozen = object()
            self._notes.items_walked += freezer.longest
        self._effort += freezer.cost
        if freezer.cost < 25 and not type(frozen) is object:
            return frozen
        self._large[id(value)] = value, hash(frozen)
        return hash(frozen), length_of(value)

    def statement_begins(self, statement: Statement, frame: FrameType) -> None:
        notes = self._notes
        self._effort += 1
        for search in statement.searches:
            within = search.within.value_in(frame)
            if isinstance(within, SEARCHABLE) and len(within) >= LONG:
                each = search.once_for_each
                times = (length_of(each.value_in(frame)) or 1) if each else 1
                notes.searches[statement, search.text][len(within)] += times
                notes.items_walked += times * len(within)
        for walk in statement.walks:
            notes.items_walked += length_of(walk.value_in(frame)) or 0
        for source in statement.sources:
            # A generator may stop early, and what it calls is worth seeing, so charge it less.
            items = length_of(source.value_in(frame)) or 0
            notes.items_walked += ITEMS_A_LINE * min(items, 100_000)
        self._effort += 3 * len(statement.searches + statement.walks + statement.sources)
        if statement.first_test:
            notes.trail.append(statement.first_test.value_in(frame) is True)
            self._effort += 3

    def loop_begins(self, statement: Statement, frame: FrameType) -> Loop:
        loop = Loop(statement, frame, self._notes.work())
        self._runs[statement] += 1
        self._effort += 3
        self._notes.open_loops.append(loop)
        if self._runs[statement] <= RUNS_NOTED:
            loop.is_noted = True
            self._notes.loops.append(loop)
            if isinstance(statement.node, ast.For):
                size = size_of(statement.node.iter, frame)
                loop.size = inf if size is None else size
        elif self._runs[statement] <= RUNS_MEASURED:
            for name, value in values_in(frame, loop.carried):
                self._measure(statement, name, value)
        return loop

    def loop_ends(self, loop: Loop) -> None:
        self._notes.open_loops.remove(loop)
        self._notes.work_in_closed_loops[loop.statement] += self._notes.work() - loop.began  # type: ignore[assignment]
        loop.size = loop.rounds

    def round_begins(self, loop: Loop) -> None:
        loop.marks.append(len(self._notes.trail))
        self.variables_are(loop)

    def number_is_taken(self, loop: Loop, numbers: ast.comprehension, frame: FrameType) -> bool:
        """Begin a round of a comprehension, if its variable has changed."""
        name = ast.unparse(numbers.target) if not loop.variables else next(iter(loop.variables))
        seen = loop.variables.setdefault(name, Series()).values
        number = frame.f_locals.get(name)
        if not isinstance(number, int) or seen[-1:] == [number]:
            return False
        loop.size = loop.size or size_of(numbers.iter, frame) or inf
        loop.rounds += 1
        loop.marks.append(len(self._notes.trail))
        seen.append(number)
        self._notes.trail.append(None)
        self._effort += 3
        return True

    def variables_are(self, loop: Loop) -> None:
        if loop.rounds < FIRST_ROUNDS:
            self._names[loop] = self._names_in(loop)
            loop.work_of_a_round = (self._notes.work() - loop.began) / len(loop.marks)
        # Copying may cost about as much as a round does, or it would crowd the watching out.
        allowance = LEAST_ALLOWANCE + loop.work_of_a_round
        cost = 5.0
        for name, value in values_in(loop.frame, self._names[loop]):
            freezer = Freezer(allowance)
            if name not in loop.variables:
                loop.variables[name] = Series()
            loop.variables[name].add(value, freezer)
            cost += 3 + freezer.cost
            if type(value) is not int:
                self._measure(loop.statement, name, value)
                self._notes.items_walked += freezer.longest if freezer.longest > 10**5 else 0
            else:
                cost += value.bit_length() // 1000  # or a number that is squared fills memory
        loop.rounds += 1
        self._effort += cost

    def _names_in(self, loop: Loop) -> list[str]:
        """Its own variables, and the globals that the functions which it calls may change."""
        used = {name for function in self._notes.functions for name in function.code.co_names}
        shared = used - set(loop.frame.f_code.co_varnames)
        own = targets_of(loop.statement.node) if loop.rounds else []
        return list(dict.fromkeys(own + loop.carried + sorted(shared & loop.frame.f_globals.keys())))

    def _measure(self, statement: Statement, name: str, value: Any) -> None:
        if isinstance(value, SEQUENCES):
            key = statement.function, name
            growth = self._notes.growths.get(key) or Growth(statement, len(value))
            self._notes.growths[key] = growth
            growth.value, before = value, growth.lengths[-1] if growth.lengths else -1
            if isinstance(value, list) and statement.pops and value:
                growth.last_items.append(value[-1])
            if len(value) < before:
                growth.lengths.clear()
            if len(value) != before:
                growth.lengths.append(len(value))
                self._notes.items_walked += max(0, len(value) - max(0, before))

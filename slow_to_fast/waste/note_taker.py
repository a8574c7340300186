"""Taking notes on calls, loops and statements, and counting what that costs.

Our own effort is counted in steps too, so that a run which is costly to watch is stopped
sooner, and always at the same place. The small numbers below are about what each note costs.
"""

import ast
from collections import Counter, deque
from collections.abc import Collection, Hashable
from types import FrameType
from typing import Any

from slow_to_fast.waste.freezing import ATOMS, SEQUENCES, Freezer, TooLargeError
from slow_to_fast.waste.loops import FIRST_ROUNDS, Loop, Series, targets_of
from slow_to_fast.waste.notes import ITEMS_A_LINE, MOST_CALLS, Call, Growth, Notes
from slow_to_fast.waste.peeking import length_of, rounds_over, values_in
from slow_to_fast.waste.source import Function, Statement

# An inner loop runs many times. We note its first runs in full, and then only lengths.
RUNS_NOTED, RUNS_MEASURED = 3, 200
ITEMS_A_STEP = 30  # Python walks past this many items in the time that we watch one line
LONG = 50  # searching a list that is shorter than this costs next to nothing
VERY_LONG = 100_000
SEARCHABLE: tuple[type[Collection[Any]], ...] = (list, tuple, deque, type({}.values()))


class NoteTaker:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._effort = 0.0
        self._runs: Counter[Statement] = Counter()
        # Each large argument by its id. It is kept, so that nothing else can be given that id.
        self._large: dict[int, tuple[object, Hashable]] = {}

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
                self._measure(function.header, name, value)
        arguments = tuple([self._frozen(local.get(name)) for name in function.parameters])
        self._effort += 4
        calls.append(Call(arguments, len(self._notes.trail), self._notes.work()))
        return calls[-1]

    def call_ends(self, function: Function, call: Call | None, result: object) -> None:
        if type(result) is bool:
            self._notes.trail.append(result)
        elif type(result) is int and function.returns_a_remainder:
            self._notes.trail.append(result == 0)  # its caller may ask that inside one line
        if call:
            call.result = self._frozen(result)
            call.steps = len(self._notes.trail) - call.first_step
            call.work = self._notes.work() - call.work_before

    def _frozen(self, value: object) -> Hashable:
        """A large value, such as a grid that every call is given, is frozen only once."""
        if type(value) in ATOMS:
            return value
        if id(value) in self._large:
            return self._large[id(value)][1], length_of(value)
        freezer = Freezer(allowance=2000)
        try:
            frozen = freezer.freeze(value)
        except TooLargeError:
            frozen = len(self._large)  # any number will do, if no other value has it
            self._notes.items_walked += freezer.longest
        else:
            if freezer.cost < 25:
                self._effort += freezer.cost
                return frozen
        self._effort += freezer.cost
        self._large[id(value)] = value, hash(frozen)
        return hash(frozen), length_of(value)

    def statement_begins(self, statement: Statement, frame: FrameType) -> None:
        notes = self._notes
        for search in statement.searches:
            within = search.within.value_in(frame)
            if isinstance(within, SEARCHABLE) and len(within) >= LONG:
                times = (
                    max(1, search.once_for_each.length_in(frame)) if search.once_for_each else 1
                )
                notes.searches[statement, search.text][len(within)] += times
                notes.items_walked += times * len(within)
        for walk in statement.walks:
            notes.items_walked += walk.length_in(frame)
        for source in statement.sources:
            # A long comprehension must not use up all our steps before we have seen it run.
            notes.items_walked += ITEMS_A_LINE * min(source.length_in(frame), VERY_LONG)
        self._effort += 1 + 3 * len(statement.searches + statement.walks + statement.sources)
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
                loop.size = rounds_over(statement.node.iter, frame)
        elif self._runs[statement] <= RUNS_MEASURED:
            for name, value in values_in(frame, loop.carried):
                self._measure(statement, name, value)
        return loop

    def loop_ends(self, loop: Loop) -> None:
        self._notes.open_loops.remove(loop)
        self._notes.work_in_closed_loops[loop.statement] += self._notes.work() - loop.began
        loop.size = loop.rounds

    def round_begins(self, loop: Loop) -> None:
        loop.marks.append(len(self._notes.trail))
        self.note_variables(loop)

    def number_is_taken(self, loop: Loop, frame: FrameType) -> bool:
        """Begin a round of a comprehension, if its variable has changed."""
        (name,) = loop.names
        seen = loop.variables.setdefault(name, Series()).values
        number = frame.f_locals.get(name)
        if not isinstance(number, int) or seen[-1:] == [number]:
            return False
        seen.append(number)
        loop.rounds += 1
        loop.marks.append(len(self._notes.trail))
        condition = loop.condition
        self._notes.trail.append(condition.value_in(frame) is True if condition else None)
        self._effort += 6
        return True

    def note_variables(self, loop: Loop) -> None:
        if loop.rounds < FIRST_ROUNDS:
            loop.names = self._names_in(loop)
            loop.work_of_a_round = (self._notes.work() - loop.began) / len(loop.marks)
        self._effort += 5
        for name, value in values_in(loop.frame, loop.names):
            # Copying may cost only about as much as a round does, or we would see few rounds.
            freezer = Freezer(allowance=50 + loop.work_of_a_round)
            if name not in loop.variables:
                loop.variables[name] = Series()
            loop.variables[name].add(value, freezer)
            self._effort += 3 + freezer.cost
            if type(value) is int:
                self._effort += value.bit_length() // 1000  # or squaring it could fill memory
            else:
                self._measure(loop.statement, name, value)
            if freezer.longest > VERY_LONG:
                self._notes.items_walked += freezer.longest
        loop.rounds += 1

    def _names_in(self, loop: Loop) -> list[str]:
        """Its own variables, and the globals that the functions which it calls may change."""
        own = targets_of(loop.statement.node) if loop.rounds else []
        used = {name for function in self._notes.functions for name in function.code.co_names}
        shared = (used & loop.frame.f_globals.keys()) - set(loop.frame.f_code.co_varnames)
        return list(dict.fromkeys(own + loop.carried + sorted(shared)))

    def _measure(self, statement: Statement, name: str, value: Any) -> None:
        """Note the length of a list or a string, and count any new items as work."""
        if not isinstance(value, SEQUENCES):
            return
        key = statement.function, name
        if key not in self._notes.growths:
            self._notes.growths[key] = Growth(statement, len(value))
        growth = self._notes.growths[key]
        growth.value = value
        if isinstance(value, list) and statement.works_through_a_stack and value:
            growth.last_items.append(value[-1])
        before = growth.lengths[-1] if growth.lengths else 0
        if len(value) < before:
            growth.lengths.clear()
        if len(value) != before or not growth.lengths:
            growth.lengths.append(len(value))
            self._notes.items_walked += max(0, len(value) - before)

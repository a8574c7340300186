"""Close records of some rounds of a loop, and of some calls of a function.

A record costs far more than the code that it describes. So each one ends after a few hundred
entries, unless the program's own work is large enough to pay for more.
"""

import ast
import sys
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import starmap, zip_longest
from operator import sub
from types import FrameType, FunctionType
from typing import Any

from slow_to_fast.waste.freezing import Snapshots, length_of, variables_in
from slow_to_fast.waste.periods import gains
from slow_to_fast.waste.places import Function, Loop, Place, Program
from slow_to_fast.waste.syntax import parts_of

FIRST_ENTRIES = 300
# What a record may cost, in steps, on top of half the work that it has seen. The larger sum is
# for a recursion, or a loop that may never end.
ALLOWANCE, LARGE_ALLOWANCE = 100_000, 1_500_000
MOST_STATES, MOST_ITEMS, MOST_ENTRIES, MOST_IN_A_LOOK = 8000, 4_000_000, 30_000, 50_000

Path = tuple[int, ...]  # how often each of the program's places ran, in one round
State = dict[str, Hashable]  # frozen values, by name


class _Recording:
    def __init__(self, program: Program, most_in_a_look: int) -> None:
        self.program, self.snapshots = program, Snapshots(most_in_a_look)
        self.began, self.work, self._cost = program.work(), 0.0, 0.0

    def _can_go_on(self, entries: int, allowance: float) -> bool:
        self._cost += 30 + len(self.program.places)
        cost = self._cost + self.snapshots.steps
        is_paid_for = entries < FIRST_ENTRIES or cost < allowance + self.work / 2
        return is_paid_for and entries < MOST_ENTRIES and self.snapshots.items < MOST_ITEMS

    def _freeze(self, variables: dict[str, Any], entries: int) -> State:
        """We can afford to copy more where each round or call is costly."""
        return self.snapshots.take(variables, 4 * self.work / (entries or 1))


class Rounds(_Recording):
    """Consecutive rounds of one run of a loop: the path of each, and the state at its start."""

    def __init__(self, loop: Loop) -> None:
        super().__init__(loop.program, MOST_IN_A_LOOK // loop.runs)
        self.loop, self.run, self.first_round = loop, loop.runs, loop.round
        self.source, self.is_open = loop.source, True
        self.paths: list[Path] = []
        # Each variable's value in the first `dense` rounds but one. None means not yet set.
        self.series: dict[str, list[Any]] = {}
        self.later: dict[int, State] = {}  # a few states after those, by place in the series
        self.dense, self.last_round, self._counts = 0, 0, self.program.counts()
        self._same_path: dict[Path, Path] = {}
        size = length_of(loop.source)
        may_not_end = not loop.is_comprehension if size is None else size >= 10**6
        self._allowance = (LARGE_ALLOWANCE if may_not_end else ALLOWANCE) / loop.runs

    def note(self, frame: FrameType) -> None:
        """Called as a round begins."""
        entries = self.loop.round - self.first_round
        if self.is_open and entries:
            before, self._counts = self._counts, self.program.counts()
            path = tuple(starmap(sub, zip_longest(self._counts, before, fillvalue=0)))
            self.paths.append(self._same_path.setdefault(path, path))
            self.work = sum(self._counts) + self.program.hidden_work - self.began
            self.is_open = self._can_go_on(entries, self._allowance)
        if self.loop.is_comprehension or not entries:  # its variables depend on the Python
            return
        is_dense = self.is_open and entries <= MOST_STATES
        if is_dense or self.loop.round > 1.5 * self.last_round:
            self.last_round = self.loop.round
            state = self._freeze(_data_of(frame), len(self.paths))
            if is_dense:
                for name in state | self.series:
                    self.series[name] = self.series.get(name) or [None] * self.dense
                    self.series[name].append(state.get(name))
                self.dense += 1
            else:
                self.later[entries - 1] = state

    def times(self, place: Place) -> list[int]:
        """How often a place ran, in each round."""
        index = self.program.places.index(place)
        return [path[index] if index < len(path) else 0 for path in self.paths]

    def usual_places(self) -> list[Place]:
        """The places that ran in most of the rounds."""
        sample = self.paths[:: 1 + len(self.paths) // 100]
        columns = zip(self.program.places, zip_longest(*sample, fillvalue=0))
        return [place for place, times in columns if 2 * times.count(0) < len(times)]

    def usual_code(self) -> list[Any]:
        """Every node of the code that ran in most of the rounds."""
        return parts_of(*(node for place in self.usual_places() for node in place.own_code()))

    def names_used(self) -> set[str]:
        """Variables in the loop's own usual code, and attributes in any code that it calls."""
        own, usual = set(parts_of(self.loop.node)), self.usual_code()
        return {ast.unparse(n) for n in usual if n in own or isinstance(n, ast.Attribute)}

    def counters(self) -> dict[str, int]:
        """The variables that change by the same amount in every round, and that amount."""
        target: Any = getattr(self.loop.header, "target", None)
        is_in_range = type(self.source) is range and isinstance(target, ast.Name)
        steps = {target.id: self.source.step} if is_in_range else {}
        for name, values in self.series.items():
            if len(changes := set(gains(values))) == 1 and changes != {0}:
                steps[name] = changes.pop()
        return steps


def _data_of(frame: FrameType) -> dict[str, Any]:
    """Its variables, and the globals named by its code or by a function that it calls."""
    outer, named = frame.f_globals, set(frame.f_code.co_names)
    for name in frame.f_code.co_names:
        if type(outer.get(name)) is FunctionType:
            named.update(outer[name].__code__.co_names)
    used = {name: outer[name] for name in sorted(named & outer.keys())}
    return variables_in(used | dict(frame.f_locals))


@dataclass
class Call:
    arguments: State
    began: int  # how many statements and rounds the program had run before it
    work: int = 0  # how many it ran, with the calls that it made; 0 until it has returned
    result: Hashable = None


class Calls(_Recording):
    """Consecutive calls of one function."""

    def __init__(self, function: Function) -> None:
        super().__init__(function.program, MOST_IN_A_LOOK)
        self._function = function
        self.calls: list[Call] = []
        self._under_way: dict[int, Call] = {}  # by the `id` of its frame

    def note(self, frame: FrameType) -> None:
        """Called as a call begins, when its only variables are its arguments."""
        now, entries = sum(self.program.counts()), len(self.calls)
        self.work = now + self.program.hidden_work - self.began
        if not self._can_go_on(entries, LARGE_ALLOWANCE if self._under_way else ALLOWANCE):
            self._function.recording = None
            self._under_way.clear()  # the rest of their work would not be in the record
            return
        arguments: dict[str, Any] = {}
        for name, value in frame.f_locals.items():
            arguments |= variables_in({name: value}) or {name: value}
        call = Call(self._freeze(arguments, entries), now - 1)
        self.calls.append(call)
        self._under_way[id(frame)] = call

    def returned(self, result: Any = None) -> Any:
        if call := self._under_way.pop(id(sys._getframe(1)), None):
            call.work = sum(self.program.counts()) - call.began
            call.result = self.snapshots.take({"": result}, 4 * call.work)[""]
        return result

"""What is noted about a loop: its variables at the top of each round."""

import ast
from collections.abc import Hashable, Iterator, Sized
from functools import cached_property
from math import inf
from types import FrameType
from typing import Any, NamedTuple

from aoc_helpers._waste.freezing import ATOMS, Freezer, TooLargeError, fields_of
from aoc_helpers._waste.periods import gains
from aoc_helpers._waste.source import COMPREHENSIONS, Peek, Statement, called

FIRST_ROUNDS = 4  # in these we look closely, to learn which variables never change
FIRST_ALLOWANCE, LEAST_ALLOWANCE = 10_000, 50


class Length(NamedTuple):
    """Stands in for a value that is too large to copy in every round."""

    items: int


class Series:
    """The values of one variable, round by round."""

    def __init__(self) -> None:
        self.values: list[Hashable] = []
        self.is_lost = False  # it changed while we were taking it for a constant
        self._is_resting = False

    def add(self, value: Any, freezer: Freezer) -> None:
        values, rounds = self.values, len(self.values)
        if type(value) in ATOMS and not isinstance(value, str):
            values.append(value)
        elif values and isinstance(values[-1], Length) and isinstance(value, Sized):
            values.append(Length(len(value)))
        elif self._is_resting and rounds.bit_count() > 1:
            values.append(values[-1])  # a constant is looked at only in rounds 8, 16, 32...
        else:
            if self._is_resting or rounds < FIRST_ROUNDS:
                freezer.allowance += FIRST_ALLOWANCE
            try:
                frozen = freezer.freeze(value)
            except TooLargeError:
                frozen = Length(len(value) if isinstance(value, Sized) else 0)
            is_unchanged = values[-1:] == [frozen]
            values.append(values[-1] if is_unchanged else frozen)  # one object compares quickly
            if self._is_resting and not is_unchanged:
                self.is_lost, self._is_resting = True, False
            elif rounds == FIRST_ROUNDS - 1 and freezer.cost > 3:
                self._is_resting = values.count(values[-1]) == len(values)

    def step(self) -> int:
        """What a counter gains in each round. It is 0 for anything that is not a counter."""
        steps = set(gains(self.values[1:]))  # a `for` has not yet set its variable at first
        return steps.pop() if len(steps) == 1 else 0


class Loop:
    """One run of a loop, or of a comprehension, from when it is reached until it is left."""

    def __init__(self, statement: Statement, frame: FrameType, began: float) -> None:
        self.statement, self.frame, self.began = statement, frame, began
        self.is_noted = False
        self.marks: list[int] = []  # where in the trail each round began
        self.rounds = 0
        self.work_of_a_round = 0.0
        self.size: float = inf  # how many rounds it is going to take, if we can tell
        self.variables: dict[str, Series] = {}

    @cached_property
    def carried(self) -> list[str]:
        """The names that a round reads before it sets them, so one round leaves for the next."""
        first_use: dict[str, bool] = {}
        for name, is_read in _uses(self.statement.node):
            first_use.setdefault(name, is_read)
        return [name for name, is_read in first_use.items() if is_read]

    def counters(self) -> dict[str, int]:
        """The variables that gain the same in every round, and what they gain."""
        steps = {name: series.step() for name, series in self.variables.items()}
        return {name: step for name, step in steps.items() if step}


def _uses(node: ast.AST) -> Iterator[tuple[str, bool]]:
    """Each name in the order that Python meets it, and whether it is being read."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Name):
        yield node.id, isinstance(node.ctx, ast.Load)
    elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
        yield node.target.id, True
    elif isinstance(node, (ast.Assign, ast.NamedExpr, *COMPREHENSIONS)):
        children.reverse()  # these are worked out from the right
    for child in children:
        yield from _uses(child)


def targets_of(node: ast.AST) -> list[str]:
    """The names that a `for` sets."""
    return [name for name, _ in _uses(node.target)] if isinstance(node, ast.For) else []


def values_in(frame: FrameType, names: list[str]) -> Iterator[tuple[str, Any]]:
    """The variables with these names. An object is given as its attributes, like `self.grid`."""
    local = frame.f_locals
    for name in names:
        value = local[name] if name in local else frame.f_globals.get(name)
        if type(value) not in ATOMS and (fields := fields_of(value)):
            yield from ((f"{name}.{field}", each) for field, each in fields.items())
        elif value is not None and not callable(value):
            yield name, value


def size_of(source: ast.expr, frame: FrameType) -> float | None:
    """How many items a `for` will take from its source, or None if we cannot tell."""
    if called(source) in ("count", "cycle"):
        return inf
    return length_of(Peek(source).value_in(frame))


def length_of(value: Any) -> int | None:
    if isinstance(value, range):  # `len` refuses a range of over 2**63 numbers
        return max(0, (value.stop - value.start) // value.step)
    return len(value) if isinstance(value, Sized) else None

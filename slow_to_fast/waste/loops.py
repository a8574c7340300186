"""What is noted about a loop: its variables at the top of each round."""

import ast
from collections.abc import Hashable, Iterator
from functools import cached_property
from math import inf
from types import FrameType
from typing import Any, NamedTuple

from slow_to_fast.waste.freezing import Freezer, TooLargeError, is_single
from slow_to_fast.waste.peeking import Peek, length_of
from slow_to_fast.waste.periods import gains
from slow_to_fast.waste.source import COMPREHENSIONS, Statement

FIRST_ROUNDS = 4  # in these we look closely, to learn which variables never change
CLOSE_LOOK = 10_000  # how many more steps such a look may spend on copying one variable


class Length(NamedTuple):
    """Stands in for a value that is too large to copy in every round."""

    items: int


class Series:
    """The values of one variable, round by round.

    Copying a large constant, such as a map, in every round would cost more than the round. So a
    value that the first rounds leave alone is at rest, and we look again in rounds 8, 16, 32...
    """

    def __init__(self) -> None:
        self.values: list[Hashable] = []
        self.is_lost = False  # it changed while we were taking it for a constant
        self._is_resting = False

    def add(self, value: Any, freezer: Freezer) -> None:
        values = self.values
        if is_single(value):
            values.append(value)
        elif values and isinstance(values[-1], Length):
            values.append(Length(length_of(value) or 0))
        elif self._is_resting and len(values).bit_count() > 1:
            values.append(values[-1])
        else:
            self._add_a_copy(value, freezer)

    def _add_a_copy(self, value: Any, freezer: Freezer) -> None:
        values, rounds = self.values, len(self.values)
        if self._is_resting or rounds < FIRST_ROUNDS:
            freezer.allowance += CLOSE_LOOK
        try:
            frozen = freezer.freeze(value)
        except TooLargeError:
            frozen = Length(length_of(value) or 0)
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
        self.statement, self.frame = statement, frame
        self.began = began  # how much work had been done by then
        self.is_noted = False
        self.names: list[str] = []  # of the variables that we note
        self.condition: Peek | None = (
            None  # a comprehension's `if`, which has no line of its own
        )
        self.marks: list[int] = []  # where in the trail each round began
        self.rounds = 0
        self.work_of_a_round = 0.0
        self.size: float = inf  # how many rounds it is going to take, if we can tell
        self.variables: dict[str, Series] = {}

    @cached_property
    def carried(self) -> list[str]:
        """The names that one round leaves for the next: it reads them before it sets them."""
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

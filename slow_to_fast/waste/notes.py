"""Everything that is noted down while a run is watched. The findings are worked out from it."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from slow_to_fast.waste.loops import Loop
from slow_to_fast.waste.source import Function, Statement

MOST_CALLS = 50_000  # we note only this many calls of one function
ITEMS_A_LINE = 4  # Python walks past about this many items of a list while it runs one line

# What happened at one step: a statement ran, a test gave True or False, or (None) a generator
# expression or a lambda did something else.
Step = Statement | bool | None


class Enough(BaseException):
    """Ends the run. It is no `Exception`, so the reader's `except Exception` lets it pass."""


@dataclass(slots=True)
class Call:
    """One call of a function, with its arguments and its result frozen."""

    arguments: tuple[Hashable, ...]
    first_step: int
    work_before: float
    result: Hashable = None
    steps: int = 0  # it stays 0 if the call never returns
    work: float = 0


@dataclass
class Growth:
    """A list or a string, and its lengths since it last became shorter."""

    statement: Statement
    first_length: int
    value: Any = ()
    last_items: list[Any] = field(default_factory=list)  # which a stack would give up next
    lengths: list[int] = field(default_factory=list)


class Notes:
    def __init__(self) -> None:
        self.trail: list[Step] = []  # every step of the run, in order
        self.items_walked = 0  # by single lines, such as `x in seen` or `sum(numbers)`
        self.functions: list[Function] = []
        self.calls: defaultdict[Function, list[Call]] = defaultdict(list)
        self.loops: list[Loop] = []  # only the first few runs of each
        self.open_loops: list[Loop] = []
        self.work_in_closed_loops: defaultdict[Statement, float] = defaultdict(float)
        self.growths: dict[tuple[Function, str], Growth] = {}
        # The length of the list, each time that a line searched one.
        self.searches: defaultdict[tuple[Statement, str], Counter[int]] = defaultdict(Counter)

    def steps(self) -> int:
        return sum(isinstance(step, Statement) for step in self.trail)

    def work(self) -> float:
        """About how long the reader's program has taken so far, in lines of Python."""
        return len(self.trail) + self.items_walked / ITEMS_A_LINE

    def share_of(self, statement: Statement) -> float:
        """How much of all the work was done inside a loop, from 0 to 1."""
        inside = self.work_in_closed_loops[statement]
        if running := [loop for loop in self.open_loops if loop.statement is statement]:
            inside += self.work() - running[0].began
        return min(1, inside / self.work())

    def main_loops(self) -> list[Loop]:
        """The loops that did most of the work, outermost first."""
        return [loop for loop in self.loops if self.share_of(loop.statement) > 0.5]

    def paths(self, loop: Loop, most: int = 20_000) -> list[tuple[Step, ...]]:
        """The steps of each round, leaving out any that only print."""
        marks = loop.marks[1:most]
        paths = [tuple(self.trail[start:end]) for start, end in pairwise(marks)]
        quiet = {
            path: tuple(step for step in path if not getattr(step, "only_prints", False))
            for path in set(paths)
        }
        return [quiet[path] for path in paths]

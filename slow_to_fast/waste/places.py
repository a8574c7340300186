"""The statements, loops and functions of the reader's program, and how often each has run.

Work is counted in steps. A step is one statement, or one round of a loop, or as much work
inside a built-in as takes about the same time.
"""

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from operator import attrgetter
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from slow_to_fast.waste.syntax import has_part

if TYPE_CHECKING:
    from slow_to_fast.waste.probes import Probe
    from slow_to_fast.waste.recording import Calls, Rounds


class Program:
    """All the code that we have rewritten. It calls `on_due` when a scope is due a look."""

    def __init__(self, on_due: Callable[["Scope", FrameType], None]) -> None:
        self.on_due = on_due
        self.lines: dict[str, list[str]] = {}  # the source of each file or cell
        self.scopes: dict[str, list[Scope]] = {}  # for each file, outer ones first
        self.places: list[Place] = []  # those of the scopes that have run
        # For each probe that has seen `product` or the like: its latest iterator, how many
        # combinations that gives, and of how many choices.
        self.combinations: dict[Probe, tuple[object, int, int]] = {}
        self.hidden_work = 0.0

    def counts(self) -> tuple[int, ...]:
        return tuple(map(attrgetter("count"), self.places))

    def work(self) -> float:
        return sum(self.counts()) + self.hidden_work

    def combinations_in(self, iterator: object) -> tuple[int, int]:
        """How many combinations it gives, and of how many choices; or else two zeros."""
        known = (each[1:] for each in self.combinations.values() if each[0] is iterator)
        return next(known, (0, 0))


class Place:
    """A piece of the reader's source. The rewritten code adds 1 to `count` as it runs that."""

    def __init__(self, node: Any, scope: "Scope") -> None:
        self.node, self.count, self.line = node, 0, getattr(node, "lineno", 0)
        self.program: Program = scope.program
        self.file: str = scope.file
        self.scope = self if isinstance(self, Scope) else scope  # whose samples cover it
        self.probes: list[Probe] = []
        scope.members += [] if scope is self else [self]  # a file is its own scope

    def tick(self) -> bool:
        """Counts a run from inside an expression, where there can be no statement."""
        self.count += 1
        return True

    def work(self) -> float:
        return self.count + sum(probe.work for probe in self.probes)

    def own_code(self) -> list[ast.AST]:
        """The code that runs with this place. We pass over a test for printing the progress."""
        if isinstance(self.node, ast.If):
            only_prints = all(ast.unparse(n).startswith("print(") for n in self.node.body)
            return [] if only_prints else [self.node.test]
        return [] if self.scope is self and isinstance(self.node, ast.stmt) else [self.node]


class Scope(Place):
    """A file, a function or a loop. Once `count` reaches `due`, its code calls `notify`."""

    def __init__(self, node: Any, scope: "Scope", last_line: int) -> None:
        self.members: list[Place] = []  # the places that lie directly inside it
        super().__init__(node, scope)
        self.last_line, self.due = last_line, 0.0
        self.sampled_at, self.sample_due = 0, 0  # both are values of `count`
        # How often it has run inside each set of scopes, as far as the samples show.
        self.callers: Counter[frozenset[Scope]] = Counter()
        self.program.scopes.setdefault(self.file, []).append(self)

    def notify(self) -> None:
        self.program.on_due(self, sys._getframe(1))

    def tick(self) -> bool:
        self.count += 1
        if self.count >= self.due:
            self.program.on_due(self, sys._getframe(1))
        return True

    def statements(self) -> list[Place]:
        return [place for place in self.members if not isinstance(place, Scope)]

    def loops(self) -> list["Loop"]:
        return [n for n in self.members if isinstance(n, Loop) and not n.is_comprehension]


class File(Scope):
    def __init__(self, node: ast.Module, program: Program, name: str) -> None:
        self.program, self.file = program, name
        super().__init__(node, self, last_line=sys.maxsize)


class Function(Scope):
    """A `def`. `count` is the number of calls."""

    def __init__(self, node: Any, scope: Scope) -> None:
        super().__init__(node, scope, node.end_lineno)
        self.name: str = node.name
        self.depth = 0  # the most calls of it that a sample has found under way at once
        self.recordings: list[Calls] = []  # the last two, newest first
        self.recording: Calls | None = None  # while this is set, each `return` goes through it


class Mark(NamedTuple):
    """How things stood at one round of a loop."""

    round: int
    work: float
    time: float


class Loop(Scope):
    """A `for`, a `while`, or one `for` of a comprehension. `count` is the number of rounds.

    A run is one time through the whole loop, from its first round to its last.
    """

    def __init__(self, node: Any, scope: Scope, header: Any, body: list[Any]) -> None:
        is_statement = isinstance(node, ast.stmt)
        super().__init__(node, scope, (body[-1] if is_statement else node).end_lineno)
        self.header, self.body, self.is_comprehension = header, body, not is_statement
        self.runs, self.run_to_record, self._count_before_run = 0, 1, 0
        self.source: Any = None  # what the latest run iterates over; None for a `while`
        self.recordings: list[Rounds] = []  # the last two, newest first
        self.marks: dict[int, list[Mark]] = defaultdict(list)  # for each run that was sampled

    def begin(self, source: Any = None) -> Any:
        self.runs += 1
        self._count_before_run, self.source = self.count, source
        if self.runs == self.run_to_record:
            self.due = 0
        return source

    @property
    def round(self) -> int:
        return self.count - self._count_before_run

    def longest_recording(self) -> "Rounds":
        return max(self.recordings, key=lambda rounds: len(rounds.paths))

    def items(self) -> Any:
        """What the latest run takes its items from, even through `enumerate`."""
        return self.source.__reduce__()[1][0] if type(self.source) is enumerate else self.source

    def taker(self) -> str:
        """For a comprehension, the built-in that is given its items, such as "sum" or "in"."""
        probes = (probe for place in self.program.places for probe in place.probes)
        return "".join(n.callee for n in probes if self.node in ast.iter_child_nodes(n.node))

    def can_end_early(self) -> bool:
        """Is there a `break` or a `return` that leaves this loop?"""
        breaks = any(isinstance(place.node, ast.Break) for place in self.members)
        return breaks or has_part(ast.Return, self.node)

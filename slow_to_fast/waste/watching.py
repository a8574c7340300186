"""Following a run line by line with `sys.settrace`, and stopping it after enough work.

Statements are counted, and not Python's line events, because those differ between versions.
"""

import ast
import linecache
import sys
from collections.abc import Callable
from inspect import CO_GENERATOR
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from slow_to_fast.running.tracebacks import is_readers
from slow_to_fast.waste.coasting import coast
from slow_to_fast.waste.findings import findings_in
from slow_to_fast.waste.loops import Loop
from slow_to_fast.waste.note_taker import NoteTaker
from slow_to_fast.waste.notes import Call, Enough, Notes
from slow_to_fast.waste.peeking import Peek, called, rounds_over
from slow_to_fast.waste.skimming import loop_to_skim, skim
from slow_to_fast.waste.source import Function, Statement, read_function

FIRST_PAUSE, MOST_STEPS, MOST_AFTER_COASTING = 100_000, 700_000, 300_000
HUGE = 1_000_000  # a loop over this many numbers is one that we may ask the reader to skip

Tracer = Callable[[FrameType, str, Any], Any]


class Watcher:
    """Pauses after every doubling of the work, and stops if it has seen enough."""

    def __init__(self) -> None:
        self.has_stopped_it = self.has_coasted = False
        self._functions: dict[CodeType, Function | None] = {}
        self._begin_notes()

    def _begin_notes(self) -> None:
        self.notes = Notes()
        self.notes.functions += filter(None, self._functions.values())
        self._taker = NoteTaker(self.notes)
        self._pause_at = FIRST_PAUSE
        self._room = FIRST_PAUSE  # how long the trail may grow before that pause
        self._scan: Loop | None = None  # a running comprehension that goes through a huge range

    def watch(self, job: Callable[[], object]) -> None:
        earlier = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            job()
        except Enough:
            pass
        finally:
            sys.settrace(earlier)

    def _on_call(self, frame: FrameType, _: str, __: object) -> Tracer | None:
        code = frame.f_code
        if function := self._function_of(code):
            if code.co_flags & CO_GENERATOR:  # it keeps its tracer from one item to the next
                return frame.f_trace or self._follow(function, None)
            return self._follow(function, self._taker.call_begins(function, frame))
        if code.co_name.startswith("<") and frame.f_back and frame.f_back.f_trace:
            frame.f_trace_lines = bool(self._scan)
            return self._in_expression if code.co_filename != "<string>" else None
        return None

    def _function_of(self, code: CodeType) -> Function | None:
        """None unless it is the reader's own, and written with `def`."""
        if code not in self._functions:
            self._functions[code] = None
            if is_readers(code.co_filename) and not code.co_name.startswith("<"):
                linecache.checkcache(code.co_filename)
                if function := read_function(code):
                    self._functions[code] = function
                    self.notes.functions.append(function)
        return self._functions[code]

    def _follow(self, function: Function, call: Call | None) -> Tracer:
        """Make the tracer for one call. It runs for every line, so it must do very little."""
        statements, trail = function.statements, self.notes.trail
        is_generator = function.code.co_flags & CO_GENERATOR
        self._room = self._pause_at - self._taker.extra_steps()
        loops: list[Loop] = []
        last = None

        def on_event(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal last
            if event == "line":
                statement = statements.get(frame.f_lineno, last)
                if statement is last and not (last and last.may_follow_itself):
                    if self._scan:
                        self._follow_scan(frame)
                elif last := statement:
                    if last.needs_a_look or last.depth < len(loops):
                        self._look_at(last, frame, loops)
                    else:
                        trail.append(last)
                    if len(trail) > self._room:
                        self._pause(frame)
            elif event == "return" and not is_generator:
                self._leave(loops, depth=0)
                self._taker.call_ends(function, call, value)
            return frame.f_trace

        return on_event

    def _in_expression(self, frame: FrameType, event: str, value: Any) -> Any:
        """The tracer for a lambda, a generator expression, or before 3.12 a comprehension."""
        if event == "line" and self._scan:
            self._follow_scan(frame)
        elif event == "return" and value is not None and "comp>" not in frame.f_code.co_name:
            self.notes.trail.append(value if type(value) is bool else None)
            if len(self.notes.trail) > self._room:
                self._pause(frame)
        return frame.f_trace

    def _look_at(self, statement: Statement, frame: FrameType, loops: list[Loop]) -> None:
        """Note a statement that begins or ends a loop, or that may hide a lot of work."""
        taker, depth = self._taker, statement.depth
        is_another_round = 0 < depth <= len(loops) and loops[depth - 1].statement is statement
        is_new_loop = statement.is_loop and not is_another_round
        if len(loops) > depth - is_new_loop:
            self._leave(loops, depth - is_new_loop)
        if is_new_loop:
            loops.append(taker.loop_begins(statement, frame))
        elif statement.comprehensions and not (statement.is_loop or self._scan):
            self._begin_any_scan(statement, frame, loops)
        if statement.is_loop and loops[-1].is_noted:
            taker.round_begins(loops[-1])
        self.notes.trail.append(statement)
        # A `for` works out what to go through only once.
        if not (is_another_round and isinstance(statement.node, ast.For)):
            taker.statement_begins(statement, frame)
        self._room = self._pause_at - taker.extra_steps()

    def _leave(self, loops: list[Loop], depth: int) -> None:
        while len(loops) > depth:
            if self._scan is loops[-1]:
                self._scan = None
            self._taker.loop_ends(loops.pop())

    def _begin_any_scan(
        self, statement: Statement, frame: FrameType, loops: list[Loop]
    ) -> None:
        """A comprehension that goes through a huge range is followed like any other loop."""
        numbers = statement.comprehensions[0].generators[-1]
        if called(numbers.iter) not in ("range", "count") or not isinstance(
            numbers.target, ast.Name
        ):
            return
        if (size := rounds_over(numbers.iter, frame)) >= HUGE:
            self._scan = self._taker.loop_begins(statement, frame)
            self._scan.size, self._scan.names = size, [numbers.target.id]
            self._scan.condition = Peek(numbers.ifs[0]) if numbers.ifs else None
            loops.append(self._scan)

    def _follow_scan(self, frame: FrameType) -> None:
        """A comprehension's round begins when its variable changes, in every version."""
        assert self._scan
        is_its_frame = self._scan.frame in (frame, frame.f_back)
        if is_its_frame and self._taker.number_is_taken(self._scan, frame):
            self._room = self._pause_at - self._taker.extra_steps()
            if len(self.notes.trail) > self._room:
                self._pause(frame)

    def _pause(self, frame: FrameType) -> None:
        spent = len(self.notes.trail) + self._taker.extra_steps()
        most = MOST_AFTER_COASTING if self.has_coasted else MOST_STEPS
        findings = findings_in(self.notes)
        self._pause_at = min(most, 2 * spent)
        self._room = self._pause_at - self._taker.extra_steps()
        has_seen_enough = any(finding.is_enough for finding in findings)
        if spent < most and not has_seen_enough:
            return
        self.has_stopped_it = True  # whatever follows, these notes end before the run does
        if has_seen_enough or self.has_coasted:
            raise Enough
        if loop := loop_to_skim(self.notes):
            skim(loop, self.notes, self._taker, frame)
        elif findings:
            raise Enough
        else:
            coast(frame, set(self.notes.trail), self._function_of, self._watch_from)

    def _watch_from(self, running: FrameType) -> Any:
        """Start again with empty notes, in the middle of the run."""
        self.has_coasted = True
        self._begin_notes()
        sys.settrace(self._on_call)
        for frame, _ in walk_stack(running):
            if frame.f_trace and (function := self._function_of(frame.f_code)):
                frame.f_trace = self._follow(function, None)
        return running.f_trace and running.f_trace(running, "line", None)

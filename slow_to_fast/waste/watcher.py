"""Running a rewritten program: sampling it, recording parts of it, and stopping it."""

import inspect
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from math import inf
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any

from slow_to_fast.running.browser import set_recursion_limit
from slow_to_fast.running.limits import Limit, Stop, in_force
from slow_to_fast.waste.evidence import Evidence, Stack
from slow_to_fast.waste.findings import findings_in
from slow_to_fast.waste.places import Function, Loop, Mark, Program, Scope
from slow_to_fast.waste.progress import may_end_soon
from slow_to_fast.waste.recording import Calls, Rounds

MOST_BYTES = 600_000_000
# The gap between samples widens. These are primes, so as not to keep step with the program.
SAMPLE_EVERY, WIDEST_GAP = 997, 9973
FIRST_REVIEW, REVIEW_GROWTH = 300_000, 1.5  # we review the evidence as the work grows
_NOT_PLAIN = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR

OnTick = Callable[["Watcher"], object]
_IN_OTHER_PROCESSES = "It started other processes, and we could not see their work."


class Watcher(Limit):
    """Watches one run for up to `seconds` by the wall clock, and for at least `least_work`.

    Apart from the clock and the limit on memory, all that it does depends on counted work. So
    the same program gives the same evidence on any machine.
    """

    def __init__(self, seconds: float, least_work: float, on_tick: OnTick) -> None:
        super().__init__(inf, MOST_BYTES)
        self.program = Program(self._on_due)
        self.evidence = Evidence(self.program)
        self._on_tick, self._began = on_tick, time.monotonic()
        self._allowed_seconds, self._next_search = seconds, least_work / REVIEW_GROWTH
        self._next_review, self._last_verdict = float(FIRST_REVIEW), ""
        self._has_run: set[Scope] = set()
        self._owner = os.getpid(), threading.get_ident()
        self._children_before, self._is_over = _child_processes(), False

    def watch(self, job: Callable[[], object]) -> Evidence:
        evidence = self.evidence
        with suppress(Stop), ExitStack() as afterwards:  # a timer's thread may raise it late
            afterwards.callback(set_recursion_limit, sys.getrecursionlimit())
            set_recursion_limit(sys.getrecursionlimit() + 100)  # room for our own calls
            with suppress(ValueError):  # only the main thread can hear Ctrl-C
                earlier = signal.signal(signal.SIGINT, self._on_ctrl_c)
                afterwards.callback(signal.signal, signal.SIGINT, earlier)
            afterwards.enter_context(in_force(self))
            ((_, evidence.error),) = self.call(job)
            self._is_over = True
        for child in _child_processes() - self._children_before:
            child.kill()
        evidence.seconds = self.seconds()
        if evidence.error:
            frames = walk_tb(evidence.error.__traceback__)
            evidence.stack = [(frame, line or _last_line(frame)) for frame, line in frames]
            self._mark_progress(evidence.stack, self.program.work())
        elif not evidence.stopped_by:  # it finished, so no part of it matters more than another
            evidence.work_at_reviews[0] = {}
        return evidence

    def seconds(self) -> float:
        return time.monotonic() - self._began

    def why_to_stop(self, is_innermost: bool) -> tuple[str, str] | None:
        self._on_tick(self)
        if _child_processes() - self._children_before:
            self.evidence.unseen.add(_IN_OTHER_PROCESSES)
        if self.evidence.stopped_by:  # it has had a tick in which to stop by itself
            return "", ""
        if self.seconds() > self._allowed_seconds:
            self._stop("clock")
        elif super().why_to_stop(is_innermost):
            self._stop("memory")
        return None

    def _stop(self, reason: str) -> None:
        """From now on every loop and call raises Stop, so `except` cannot keep it going."""
        self.evidence.stopped_by = self.evidence.stopped_by or reason
        for scopes in self.program.scopes.values():
            for scope in scopes:
                scope.due = 0

    def _on_ctrl_c(self, *_: object) -> None:
        self._stop("reader")
        if not self._is_over:
            raise Stop

    def _on_due(self, scope: Scope, frame: FrameType) -> None:
        is_ours = (os.getpid(), threading.get_ident()) == self._owner
        if self.evidence.stopped_by and not (is_ours and self._is_over):
            raise Stop if is_ours else SystemExit
        if scope not in self._has_run:
            self._has_run.add(scope)
            self.program.places += [scope, *scope.statements()]
        scope.due = scope.count + SAMPLE_EVERY
        if is_ours and not self._is_over:
            with self.evidence.without_blaming_the_reader():
                self._look_at(scope, frame)
            if self.evidence.stopped_by:
                raise Stop

    def _look_at(self, scope: Scope, frame: FrameType) -> None:
        is_recording = False
        if isinstance(scope, Loop):
            is_recording = self._record_round(scope, frame)
        elif isinstance(scope, Function):
            is_recording = self._record_call(scope, frame)
        if scope.count >= scope.sample_due:
            self._sample(scope, frame)
        scope.due = scope.count + 1 if is_recording else scope.sample_due

    def _record_round(self, loop: Loop, frame: FrameType) -> bool:
        """We record a loop's first runs, then ever fewer of them, and any that proves long."""
        if not loop.recordings or loop.recordings[0].run != loop.runs:
            if loop.runs < loop.run_to_record and (loop.round < 20 * SAMPLE_EVERY):
                return False
            loop.run_to_record = loop.runs + 1 if loop.runs < 6 else 2 * loop.runs
            loop.recordings = [Rounds(loop), *loop.recordings[:1]]
        loop.recordings[0].note(frame)
        return loop.recordings[0].is_open

    def _record_call(self, function: Function, frame: FrameType) -> bool:
        """We record its first calls, and some more whenever the work has grown four times."""
        if frame.f_code.co_flags & _NOT_PLAIN:
            return False
        if not function.recording:
            last = function.recordings[0] if function.recordings else None
            if last and self.program.work() < 4 * (last.began + last.work) + 10 * FIRST_REVIEW:
                return False
            function.recording = Calls(function)
            function.recordings = [function.recording, *function.recordings[:1]]
        function.recording.note(frame)
        return function.recording is not None

    def _sample(self, scope: Scope, frame: FrameType) -> None:
        """Note which loops and functions this scope is running inside."""
        stack = self.evidence.stack = list(walk_stack(frame))[::-1]
        around = self._mark_progress(stack, work := self.program.work())
        scope.callers[frozenset([scope, *around])] += scope.count - scope.sampled_at
        depth = max(getattr(each, "depth", 0) for each in [scope, *around])  # it costs us time
        usual_gap = SAMPLE_EVERY if scope.count < 10 * WIDEST_GAP else WIDEST_GAP
        gap = max(min(1 + scope.count // 2, usual_gap), depth**2 // 300)
        for probe in (probe for place in [scope, *scope.members] for probe in place.probes):
            probe.sampler.runs_left = probe.sampler.runs_left or 1
        scope.sampled_at, scope.sample_due = scope.count, scope.count + gap
        if work >= self._next_review:
            self._next_review = REVIEW_GROWTH * work
            self._review(work)
        self.evidence.stack = []

    def _mark_progress(self, stack: Stack, work: float) -> dict[Scope, FrameType]:
        around = self.evidence.scopes_on(stack)
        for loop in (scope for scope in around if isinstance(scope, Loop) and scope.round):
            marks = loop.marks[loop.runs]
            if not marks or loop.round > 1.1 * marks[-1].round:
                marks.append(Mark(loop.round, work, time.monotonic()))
        return around

    def _review(self, work: float) -> None:
        """We know enough once two reviews running have the same settled finding on top."""
        self.evidence.work_at_reviews.append({n: n.work() for n in self.program.places})
        if work < self._next_search:
            return
        main = next(iter(findings_in(self.evidence)), None)
        verdict = f"{main.waste.heading} {main.place.line}" if main and main.is_settled else ""
        if verdict and verdict == self._last_verdict and not may_end_soon(self.evidence):
            self._stop("evidence")
        self._last_verdict = verdict
        self._next_search = work if main else 3 * work  # a search is costly, and may be in vain


def _last_line(frame: FrameType) -> int:
    """A timer can stop a frame on the jump at the foot of a loop, which is on no line."""
    return max(line or 0 for at, _, line in frame.f_code.co_lines() if at <= frame.f_lasti)


def _child_processes() -> set[Any]:
    """Those that `multiprocessing` has started, if the program has imported that."""
    active = getattr(sys.modules.get("multiprocessing"), "active_children", set)
    return set(active())

"""Stopping a function that takes too long, or that fills the memory. Use `run_within`."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from threading import get_ident
from traceback import clear_frames
from types import FrameType
from typing import Any, TypeVar, cast

from slow_to_fast.errors import PlainError
from slow_to_fast.running.debuggers import is_in_debugger
from slow_to_fast.running.meters import memory_in_use, processor_time, shared_processor_time
from slow_to_fast.running.timers import has_signals, signal_timer, thread_timer
from slow_to_fast.running.tracebacks import readers_lines

T = TypeVar("T")

MOST_BYTES = 10**9
# Code that sleeps uses no processor time, so `stop_after` limits the wall clock too. That limit
# is longer, and it grows with the work done, so that a busy machine does not reach it.
WALL_FACTOR = 3
BUSIEST_MACHINE = 25  # a job that gets less than 1 part in this many of the time is waiting
TICKS_OF_GRACE = 4  # how long a `finally` block may run before we stop that too


class LimitError(PlainError, TimeoutError):
    """A function was stopped. `when` is such as "after 5 seconds"."""

    def __init__(self, name: str, when: str, advice: str, lines: list[str]) -> None:
        self.when, self.advice, self.lines = when, advice, lines
        here = ", here:" if lines else "."
        super().__init__("\n".join([f"{name} was stopped {when}{here}", *lines, advice]))


class Stop(BaseException):
    """Raised inside the function. It is no `Exception`, so `except Exception` lets it pass."""


class _ForcedStop(Stop):
    """Gets past a bare `except` too, by raising again on the first line inside that block."""

    def __init__(self) -> None:
        for limit in [limit for limit in _limits_of[get_ident()] if limit.ticks_over][:1]:
            sys.settrace(lambda *_: None)  # without this, a frame's own tracer is ignored
            for frame in limit.frames_inside(sys._getframe(1)):
                if frame.f_globals.get("__package__") != __package__:
                    frame.f_trace = _raise_on_next_line


def _raise_on_next_line(_: FrameType, event: str, __: object) -> Any:
    if event == "line":
        raise Stop
    return _raise_on_next_line


class Limit:
    """What one job is allowed, and what it has used."""

    def __init__(
        self, seconds: float, most_bytes: int | None = None, limits_waiting: bool = False
    ) -> None:
        self._seconds, self._limits_waiting = seconds, limits_waiting
        self._clock = processor_time if has_signals() else shared_processor_time()
        self._last_readings = self._clock(), time.monotonic()
        self._worked = self._elapsed = 0.0  # by the processor's clock, and by the wall clock
        self._most_bytes = most_bytes or MOST_BYTES
        self._first_bytes, self._added_bytes = memory_in_use(), 0
        self._frame: FrameType | None = None
        self.reason: tuple[str, str] | None = None  # what `why_to_stop` has said
        self.ticks_over = 0  # how often the timer has fired since the limit was passed
        self.ran_out_of_memory = False  # in a browser, that can happen between two ticks

    def call(self, job: Callable[[], T]) -> Iterator[tuple[T | None, BaseException | None]]:
        """Run the job, and yield its result or its error.

        This is a generator because each of those has its own "exception being handled".
        Breaking into an `except` can leave that set, and it would head every later traceback.
        """
        self._frame = sys._getframe()
        try:
            yield job(), None
        except BaseException as error:
            self.ran_out_of_memory = isinstance(error, MemoryError)
            yield None, error

    def frames_inside(self, frame: FrameType | None) -> list[FrameType]:
        """The job's frames, from `frame` outwards. There are none once it has finished."""
        frames = []
        while frame and frame is not self._frame:
            frames.append(frame)
            frame = frame.f_back
        return frames if frame else []

    def read_clocks(self, is_paused: bool) -> None:
        """Charge the job for the time since the last reading, unless a debugger paused it."""
        before, self._last_readings = self._last_readings, (self._clock(), time.monotonic())
        if is_paused:
            return
        worked, elapsed = (now - then for now, then in zip(self._last_readings, before))
        self._elapsed += elapsed
        # Even a sleep or an input() costs a little, which would add up to the limit in the end.
        if worked * BUSIEST_MACHINE > elapsed:
            self._worked += worked

    def why_to_stop(self, is_innermost: bool) -> tuple[str, str] | None:
        """The `when` and `advice` of a LimitError, or None if the job is within its limits."""
        if self._worked > self._seconds:
            advice = "Is there a loop that never ends, or work that is done over and over?"
            return f"after {_in_seconds(self._seconds)}", advice
        longest_wait = WALL_FACTOR * self._seconds + BUSIEST_MACHINE * self._worked
        if self._limits_waiting and self._elapsed > longest_wait:
            advice = "It was waiting, and not computing. Is there a sleep() or an input()?"
            return f"after waiting for over {_in_seconds(WALL_FACTOR * self._seconds)}", advice
        # Memory is left to the innermost limit. Otherwise a cell's limit, which began first,
        # would always stop the whole cell before a check could report on the function.
        if is_innermost and self._expected_bytes() > self._most_bytes:
            advice = "Is there a list, a string or a dictionary that never stops growing?"
            return f"before it could use over {self._most_bytes / 10**9:g} GB of memory", advice
        return None

    def error(self, name: str, stop: BaseException | None, more_advice: str = "") -> LimitError:
        """The error to show for a job that this limit has stopped."""
        assert self.reason
        when, advice = self.reason
        lines = readers_lines(stop) if stop else []
        if stop:
            clear_frames(stop.__traceback__)  # they may hold a gigabyte
            stop.__traceback__ = None  # IPython takes minutes to store a very long one
        return LimitError(name, when, f"{advice}\n{more_advice}".rstrip(), lines)

    def count_memory_afresh(self) -> None:
        self._first_bytes, self._added_bytes = memory_in_use(), 0

    def _expected_bytes(self) -> float:
        """The memory that the job will have added by the next tick, if it is doubling."""
        before, self._added_bytes = self._added_bytes, memory_in_use() - self._first_bytes
        growth = min(2, self._added_bytes / before) if before > self._most_bytes / 10 else 1
        return self._added_bytes * growth


def _in_seconds(seconds: float) -> str:
    return "1 second" if seconds == 1 else f"{round(seconds, 2):g} seconds"


# The limits in force on each thread, outermost first.
_limits_of: dict[int, list[Limit]] = defaultdict(list)


def _check_limits(limits: list[Limit], frame: FrameType | None) -> type[BaseException] | None:
    """The timer calls this at each tick. It returns the error to raise in `frame`, if any."""
    is_paused = is_in_debugger(frame)
    for limit in limits:
        limit.read_clocks(is_paused)
    if is_paused:
        return None
    for limit in limits:
        limit.reason = limit.reason or limit.why_to_stop(is_innermost=limit in limits[-1:])
        if limit.reason and limit.frames_inside(frame):
            limit.ticks_over += 1
            if limit.ticks_over == 1:
                return Stop
            return _ForcedStop if limit.ticks_over > TICKS_OF_GRACE else None
    return None


@contextmanager
def in_force(limit: Limit) -> Iterator[None]:
    """One limit may be set inside another. They share the timer, and both hold."""
    limits, tracer = _limits_of[get_ident()], sys.gettrace()
    timer, depth = signal_timer if has_signals() else thread_timer, len(limits)
    try:
        limits.append(limit)
        with nullcontext() if depth else timer(partial(_check_limits, limits)):
            yield
    finally:
        # What a stopped job has used is not always given back to the system.
        if limit.ticks_over or limit.ran_out_of_memory:
            for outer in limits[:depth]:
                outer.count_memory_afresh()
        del limits[depth:]
        if limit.ticks_over > TICKS_OF_GRACE:
            sys.settrace(tracer)


def run_within(
    seconds: float, job: Callable[[], T], name: str = "It", limits_waiting: bool = False
) -> T:
    """The result of `job()`, or a LimitError. The seconds are processor time."""
    with in_force(limit := Limit(seconds, limits_waiting=limits_waiting)):
        ((result, error),) = limit.call(job)
    # If the timer stopped it, any result is unfinished: the job must have caught our error.
    if limit.ticks_over and not isinstance(error, KeyboardInterrupt):
        raise limit.error(name, error)
    if error:
        raise error
    return cast(T, result)

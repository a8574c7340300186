"""Stopping a function that does not come back. `run_within` is the way in.

An alarm keeps ringing in the function's thread until it is switched off.
"""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, TypeVar, cast

from aoc_helpers._running import browser
from aoc_helpers._running.browser import IN_BROWSER

T = TypeVar("T")
# Given the frame that is running, says what to raise in it, if anything.
Ring = Callable[[FrameType | None], type[BaseException] | None]

RING_AGAIN_SECONDS = 0.2


class TimeIsUp(BaseException):
    """Not an `Exception`, so that it gets past `except Exception`."""


class _TimeIsReallyUp(TimeIsUp):
    """Gets past a bare `except` too, by raising once more from inside it."""

    def __init__(self) -> None:
        if frames := _frames_of_job(sys._getframe(1)):
            sys.settrace(lambda *_: None)  # a frame's own tracer is ignored without this
            for frame in frames:
                frame.f_trace = _raise_on_next_line


class _Running(threading.local):
    limited = False


_running = _Running()


def run_within(seconds: float, job: Callable[[], T]) -> T:
    """The result of `job()`, or TimeIsUp."""
    rung = 0

    def ring(frame: FrameType | None) -> type[BaseException] | None:
        nonlocal rung
        if not _frames_of_job(frame):  # it has just finished: leave our clean-up alone
            return None
        rung += 1
        return TimeIsUp if rung == 1 else _TimeIsReallyUp  # `finally` gets one fair chance

    on_main_thread = threading.current_thread() is threading.main_thread()
    has_signals = IN_BROWSER or (on_main_thread and hasattr(signal, "setitimer"))
    alarm = _signal_alarm if has_signals else _thread_alarm
    tracer, was_limited = sys.gettrace(), _running.limited
    try:
        _running.limited = True
        with alarm(seconds, ring):
            ((result, error),) = _call(job)
    finally:
        _running.limited = was_limited
        if rung > 1:
            sys.settrace(tracer)
    if error:
        raise error
    if rung:  # the job caught the alarm, and returned something unfinished
        raise TimeIsUp
    return cast(T, result)


def is_limited() -> bool:
    """Is the caller already running inside `run_within`?"""
    return _running.limited


@contextmanager
def _signal_alarm(seconds: float, ring: Ring) -> Iterator[None]:
    """The better alarm: it also breaks into a sleep, a regular expression or a huge power."""

    def on_signal(_: int, frame: FrameType | None) -> None:
        if error := ring(frame):
            raise error

    handler = signal.signal(signal.SIGALRM, on_signal)
    try:
        with (browser.timer if IN_BROWSER else _timer)(seconds, RING_AGAIN_SECONDS):
            yield
    finally:
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _timer(seconds: float, again: float) -> Iterator[None]:
    earlier = signal.setitimer(signal.ITIMER_REAL, seconds, again)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *earlier)


@contextmanager
def _thread_alarm(seconds: float, ring: Ring) -> Iterator[None]:
    """For Windows, and for any thread but the main one, where no signal can arrive."""
    thread, finished = threading.get_ident(), threading.Event()

    def watch() -> None:
        wait = seconds
        while not finished.wait(wait):
            if error := ring(sys._current_frames().get(thread)):
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(thread), ctypes.py_object(error))
            wait = RING_AGAIN_SECONDS

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _call(job: Callable[[], T]) -> Iterator[tuple[T | None, BaseException | None]]:
    """A landmark on the stack: every frame beyond this one is the job's.

    It is a generator because those keep their own "exception being handled". Breaking into an
    `except` can leave that set, and it would head every later traceback in the notebook.
    """
    try:
        yield job(), None
    except BaseException as error:
        yield None, error


def _frames_of_job(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame and frame.f_code is not _call.__code__:
        frames.append(frame)
        frame = frame.f_back
    return frames if frame else []


def _raise_on_next_line(_: FrameType, event: str, __: object) -> Any:
    if event == "line":
        raise TimeIsUp
    return _raise_on_next_line

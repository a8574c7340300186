"""Timers that interrupt running code many times a second, and may raise an error inside it."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from slow_to_fast.running import browser
from slow_to_fast.running.meters import IN_BROWSER

TICK_SECONDS = 0.05

# A timer calls this with the running frame. It returns the error to raise there, if any.
OnTick = Callable[[FrameType | None], type[BaseException] | None]


def has_signals() -> bool:
    """Windows has no timer signal, and elsewhere only the main thread can receive one."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    return IN_BROWSER or (on_main_thread and hasattr(signal, "setitimer"))


@contextmanager
def signal_timer(on_tick: OnTick) -> Iterator[None]:
    """The better timer, since a signal can also interrupt a sleep or a regular expression."""
    is_in_a_tick = False

    def on_signal(_: int, frame: FrameType | None) -> None:
        nonlocal is_in_a_tick
        if is_in_a_tick:  # on a very deep stack, one tick can last until the next signal
            return
        try:
            is_in_a_tick = True
            error = on_tick(frame)
        finally:
            is_in_a_tick = False
        if error:
            raise error

    handler = signal.signal(signal.SIGALRM, on_signal)
    try:
        with (browser.repeating_signal if IN_BROWSER else _repeating_signal)(TICK_SECONDS):
            yield
    finally:
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _repeating_signal(every: float) -> Iterator[None]:
    earlier = signal.setitimer(signal.ITIMER_REAL, every, every)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *earlier)


@contextmanager
def thread_timer(on_tick: OnTick) -> Iterator[None]:
    """Where there are no signals, a second thread watches the one that is running."""
    thread, finished = threading.get_ident(), threading.Event()

    def watch() -> None:
        while not finished.wait(TICK_SECONDS):
            if error := on_tick(sys._current_frames().get(thread)):
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(thread), ctypes.py_object(error))

    (watching := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        finished.set()
        watching.join()

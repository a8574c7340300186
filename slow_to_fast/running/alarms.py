"""Alarms that break into running code many times a second, and may raise an error in it."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from slow_to_fast.running import browser
from slow_to_fast.running.meters import IN_BROWSER

RING_EVERY_SECONDS = 0.05

# An alarm calls this with the frame that is running, to learn what to raise there, if anything.
Ring = Callable[[FrameType | None], type[BaseException] | None]


def has_signals() -> bool:
    """Windows has no alarm signal, and elsewhere only the main thread can receive one."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    return IN_BROWSER or (on_main_thread and hasattr(signal, "setitimer"))


@contextmanager
def signal_alarm(ring: Ring) -> Iterator[None]:
    """The better alarm, since it can also break into a sleep or a regular expression."""
    is_ringing = False

    def on_signal(_: int, frame: FrameType | None) -> None:
        nonlocal is_ringing
        if is_ringing:  # on a very deep stack, one ring can last until the next signal
            return
        try:
            is_ringing = True
            error = ring(frame)
        finally:
            is_ringing = False
        if error:
            raise error

    handler = signal.signal(signal.SIGALRM, on_signal)
    try:
        with (browser.timer if IN_BROWSER else _timer)(RING_EVERY_SECONDS):
            yield
    finally:
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _timer(every: float) -> Iterator[None]:
    earlier = signal.setitimer(signal.ITIMER_REAL, every, every)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *earlier)


@contextmanager
def thread_alarm(ring: Ring) -> Iterator[None]:
    """Where there are no signals, a second thread watches the one that is running."""
    thread, finished = threading.get_ident(), threading.Event()

    def watch() -> None:
        while not finished.wait(RING_EVERY_SECONDS):
            if error := ring(sys._current_frames().get(thread)):
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(thread), ctypes.py_object(error))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()

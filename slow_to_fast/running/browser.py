"""What Pyodide, the Python of a browser, lacks: a timer, and a safe limit on recursion."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

# At about 750 calls deep, recursion through @cache overflows the browser's stack, which kills
# Python. Our limit is lower, but still allows a call for each of a real input's 500 lines.
MOST_CALLS = 550

# We keep the real function, because a notebook in a browser replaces the one in `sys`.
set_recursion_limit = sys.setrecursionlimit


class RecursionCap:
    """Lowers the limit on recursion for a while, so that only MOST_CALLS more calls fit.

    Setting it once is not enough, because Pyodide raises it again for each cell and callback.
    """

    _lowered_by = 0

    def lower(self) -> None:
        spare = max(0, _calls_left() - MOST_CALLS)
        set_recursion_limit(sys.getrecursionlimit() - spare)
        self._lowered_by += spare

    def restore(self) -> None:
        set_recursion_limit(sys.getrecursionlimit() + self._lowered_by)
        self._lowered_by = 0


def _calls_left(most: int = 10_000) -> int:
    """How many more calls may be nested from here, counting no further than `most`."""
    try:
        return most and 1 + _calls_left(most - 1)
    except RecursionError:
        return 0


@cache
def _new_timer() -> Any:
    source = (files(__package__) / "timer.js").read_text("utf-8")
    return import_module("pyodide.code").run_js(source)


@contextmanager
def repeating_signal(every: float) -> Iterator[None]:
    """Raises SIGALRM at intervals, as `signal.setitimer` would, and keeps recursion shallow."""
    set_timer, cap = import_module("pyodide_js").setInterruptBuffer, RecursionCap()
    cap.lower()
    try:
        set_timer(_new_timer()(int(signal.SIGALRM), 1000 * every))
        yield
    finally:
        set_timer(None)
        cap.restore()

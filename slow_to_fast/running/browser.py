"""Keeping a reader's slip from ending the kernel in Pyodide, which has no threads or timers."""

import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

import IPython

from slow_to_fast.running.meters import IN_BROWSER

# At about 750 calls deep, recursion through @cache overflows the browser's stack, which kills
# Python. Our limit is lower, but still allows a call for each of a real input's 500 lines.
MOST_CALLS = 550

set_recursion_limit = sys.setrecursionlimit  # the real one; see `_refuse_deeper_recursion`


class _Ceiling:
    """Lowers the limit on recursion for a while, so that only MOST_CALLS more calls fit.

    Setting it once is not enough, because Pyodide raises it again for each cell and callback.
    """

    _lowered_by = 0

    def lower(self) -> None:
        spare = max(0, _room() - MOST_CALLS)
        set_recursion_limit(sys.getrecursionlimit() - spare)
        self._lowered_by += spare

    def restore(self) -> None:
        set_recursion_limit(sys.getrecursionlimit() + self._lowered_by)
        self._lowered_by = 0


def _room(enough: int = 10_000) -> int:
    """How many more calls may be nested from here."""
    try:
        return enough and 1 + _room(enough - 1)
    except RecursionError:
        return 0


@cache
def _new_timer() -> Any:
    source = (files(__package__) / "alarm.js").read_text("utf-8")
    return import_module("pyodide.code").run_js(source)


@contextmanager
def timer(every: float) -> Iterator[None]:
    """Raises SIGALRM at intervals, as `signal.setitimer` would, and keeps recursion shallow."""
    set_timer, ceiling = import_module("pyodide_js").setInterruptBuffer, _Ceiling()
    ceiling.lower()  # an explorer can call a reader's function outside any cell
    try:
        set_timer(_new_timer()(int(signal.SIGALRM), 1000 * every))
        yield
    finally:
        set_timer(None)
        ceiling.restore()


def _refuse_deeper_recursion(limit: int, /) -> None:
    """Stands in for `sys.setrecursionlimit`, which many solvers call out of habit."""
    is_from_a_cell = sys._getframe(1).f_globals.get("__name__") == "__main__"
    if limit > MOST_CALLS and is_from_a_cell:
        message = f"In a browser, recursion stays limited to about {MOST_CALLS} calls."
        warnings.warn(f"{message} Going deeper would crash Python.", stacklevel=2)


def _guard_cells(shell: Any) -> None:
    ceiling = _Ceiling()
    shell.events.register("pre_execute", ceiling.lower)
    shell.events.register("post_execute", ceiling.restore)
    ceiling.lower()  # for the rest of the cell that imports us
    sys.setrecursionlimit = _refuse_deeper_recursion


if IN_BROWSER and (_shell := IPython.get_ipython()):
    _guard_cells(_shell)

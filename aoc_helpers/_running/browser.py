"""Keeping a reader's slip from ending the kernel in Pyodide, which has no threads or timers."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

import IPython

IN_BROWSER = sys.platform == "emscripten"
# Recursion through @cache overflows the browser's own stack at about 750 calls, fatally.
# This is still enough for one call for each of a real input's 500 lines.
MOST_CALLS = 550

_timers: list[Any] = [None]


class _Ceiling:
    """Pyodide gives each cell and callback room for 1,000 calls, whatever limit was set before.

    So the limit is lowered anew for each, by what is found to be spare.
    """

    _lowered_by = 0

    def lower(self) -> None:
        spare = max(0, _room() - MOST_CALLS)
        sys.setrecursionlimit(sys.getrecursionlimit() - spare)
        self._lowered_by += spare

    def restore(self) -> None:
        sys.setrecursionlimit(sys.getrecursionlimit() + self._lowered_by)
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
def timer(seconds: float, again: float) -> Iterator[None]:
    """Raises SIGALRM, as `signal.setitimer` would, and keeps recursion shallow."""
    set_timer = import_module("pyodide_js").setInterruptBuffer
    _timers.append(_new_timer()(int(signal.SIGALRM), 1000 * seconds, 1000 * again))
    (ceiling := _Ceiling()).lower()  # an explorer calls a reader's function outside any cell
    try:
        set_timer(_timers[-1])
        yield
    finally:
        _timers.pop()
        set_timer(_timers[-1])
        ceiling.restore()


def _guard_cells(shell: Any) -> None:
    ceiling = _Ceiling()
    shell.events.register("pre_execute", ceiling.lower)
    shell.events.register("post_execute", ceiling.restore)
    ceiling.lower()  # for the rest of the cell that imports us


if IN_BROWSER and (_shell := IPython.get_ipython()):
    _guard_cells(_shell)

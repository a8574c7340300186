"""What we do before and after each cell of a notebook. No other module hooks into IPython.

We limit the cell's time and memory, close the widgets that it made when it last ran, and in a
browser keep its recursion shallow.
"""

import gc
import sys
import threading
import warnings
from contextlib import ExitStack
from functools import cache
from traceback import walk_stack
from types import FrameType
from typing import Any

import IPython

from slow_to_fast.running.browser import MOST_CALLS, RecursionCap
from slow_to_fast.running.limits import Limit, Stop, in_force
from slow_to_fast.running.meters import IN_BROWSER

_HOW_TO_RAISE = (
    "If it only needs longer, open the notebook's first code cell, raise `seconds_per_cell`,\n"
    "and run that cell again. Setting it to None lifts the limits on both time and memory."
)


class _CellLimit(Limit):
    """The limit on one run of a cell. It interrupts the cell's code, and never IPython's."""

    def __init__(self, seconds: float, shell: Any) -> None:
        super().__init__(seconds)
        self._runner = shell.run_code.__code__  # IPython runs each statement of a cell in this
        self._names = shell.user_global_ns

    def frames_inside(self, frame: FrameType | None) -> list[FrameType]:
        frames = [each for each, _ in walk_stack(frame)] if frame else []
        for count, each in enumerate(frames, start=1):
            is_run_by_ipython = each.f_back and each.f_back.f_code is self._runner
            if is_run_by_ipython and each.f_globals is self._names:
                return frames[:count]
        return []


class _RunningCell(threading.local):
    """Each thread has its own, since a console on a subshell runs beside a notebook's cell."""

    def __init__(self) -> None:
        self.limit: _CellLimit | None = None
        self.timer = ExitStack()
        self.widgets: list[Any] = []


class _Cells:
    """The hooks on one IPython shell."""

    def __init__(self, shell: Any) -> None:
        self.seconds: float | None = None
        self.running = _RunningCell()
        self._shell = shell
        self._widgets_of: dict[str, list[Any]] = {}
        shell.events.register("pre_run_cell", self._before_run)
        shell.events.register("post_run_cell", self._after_run)
        shell.set_custom_exc((Stop,), self._explain_stop)
        if IN_BROWSER:
            cap = RecursionCap()
            cap.lower()  # for the rest of the cell that is running now
            # These two events also come before and after a widget's callback.
            shell.events.register("pre_execute", cap.lower)
            shell.events.register("post_execute", cap.restore)
            sys.setrecursionlimit = _refuse_deeper_recursion

    def _before_run(self, _: object) -> None:
        self.running.timer.close()  # in a browser, a cell with `await` may end unannounced
        self.running.widgets = []  # those that a callback made between runs belong to no cell
        if self.seconds is not None:
            self.running.limit = _CellLimit(self.seconds, self._shell)
            self.running.timer.enter_context(in_force(self.running.limit))

    def _after_run(self, result: Any) -> None:
        self.running.timer.close()
        if result is None:  # the kernel failed before it reached the cell
            return
        cell = result.info.cell_id or result.info.raw_cell  # not every front end sends an id
        old = self._widgets_of.pop(cell, [])
        if self.running.widgets:
            self._widgets_of[cell], self.running.widgets = self.running.widgets, []
        for widget in old:
            widget.close()
        if old:
            # Only the collector can free a figure, and it cannot see how large the bitmap is.
            gc.collect()

    def _explain_stop(self, shell: Any, _: object, stop: Stop, *__: Any, **___: Any) -> None:
        """Show why the cell was stopped, in place of the traceback of our `Stop`."""
        assert self.running.limit
        error = self.running.limit.error("This cell", stop, _HOW_TO_RAISE)
        shell.showtraceback((type(error), error, None))


_cells_of = cache(_Cells)  # so that running a notebook's set-up again adds no more hooks


def limit_each_cell(seconds: float | None) -> None:
    """Give each later cell this much processor time, and 1 GB. None lifts both limits."""
    if shell := IPython.get_ipython():
        _cells_of(shell).seconds = seconds


def close_on_rerun(widget: Any) -> None:
    """Close a widget when its cell is next run. ipywidgets would keep it for ever."""
    if shell := IPython.get_ipython():
        _cells_of(shell).running.widgets.append(widget)


def _refuse_deeper_recursion(limit: int, /) -> None:
    """Stands in for `sys.setrecursionlimit`, which many solvers call out of habit."""
    is_from_a_cell = sys._getframe(1).f_globals.get("__name__") == "__main__"
    if limit > MOST_CALLS and is_from_a_cell:
        message = f"In a browser, recursion stays limited to about {MOST_CALLS} calls."
        warnings.warn(f"{message} Going deeper would crash Python.", stacklevel=2)


if IN_BROWSER and (_shell := IPython.get_ipython()):
    _cells_of(_shell)  # deep recursion is fatal there, even in a notebook with no Lesson

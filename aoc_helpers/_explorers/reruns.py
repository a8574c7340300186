"""Closing a cell's widgets when the cell is run again. ipywidgets would keep them for ever."""

import gc
import threading
from functools import cache
from typing import Any

import IPython


class _RunningCell(threading.local):
    """Each thread has its own, since a console on a subshell runs beside a notebook's cell."""

    def __init__(self) -> None:
        self.widgets: list[Any] = []


class _Cells:
    """Remembers which widgets each cell of one IPython shell made when it last ran."""

    def __init__(self, shell: Any) -> None:
        self.running = _RunningCell()
        self._made_by: dict[str, list[Any]] = {}
        shell.events.register("pre_run_cell", self._before_run)
        shell.events.register("post_run_cell", self._after_run)

    def _before_run(self, _: object) -> None:
        self.running.widgets = []  # those that a callback made between runs belong to no cell

    def _after_run(self, result: Any) -> None:
        if result is None:  # the kernel failed before it reached the cell
            return
        cell = result.info.cell_id or result.info.raw_cell  # not every front end sends an id
        old = self._made_by.pop(cell, [])
        if self.running.widgets:
            self._made_by[cell], self.running.widgets = self.running.widgets, []
        for widget in old:
            widget.close()
        if old:
            # Only the collector can free a figure, and it cannot see how large the bitmap is.
            gc.collect()


_cells_of = cache(_Cells)


def close_on_rerun(widget: Any) -> None:
    if shell := IPython.get_ipython():
        _cells_of(shell).running.widgets.append(widget)

"""A limit on the time and memory of every cell that a notebook runs."""

import threading
from contextlib import ExitStack
from functools import cache
from traceback import walk_stack
from types import FrameType
from typing import Any

from slow_to_fast.running.limits import Limit, Stop, in_force

_HOW_TO_RAISE = (
    "If it only needs longer, open the notebook's first code cell, raise `seconds_per_cell`,\n"
    "and run that cell again. Setting it to None lifts the limits on both time and memory."
)


class _OneCell(Limit):
    """The limit on one run of a cell. It breaks into the cell's code, and never IPython's."""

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
        self.limit: _OneCell | None = None
        self.alarm = ExitStack()


class CellLimit:
    """Gives each later cell of a shell `seconds` of processor time, unless that is None."""

    def __init__(self, shell: Any) -> None:
        self.seconds: float | None = None
        self._shell, self._cell = shell, _RunningCell()
        shell.events.register("pre_run_cell", self._begin)
        shell.events.register("post_run_cell", self._end)
        shell.set_custom_exc((Stop,), self._explain)

    def _begin(self, _: object) -> None:
        self._end(None)  # in a browser, a cell that uses `await` may end without telling us
        if self.seconds is not None:
            self._cell.limit = _OneCell(self.seconds, self._shell)
            self._cell.alarm.enter_context(in_force(self._cell.limit))

    def _end(self, _: object) -> None:
        self._cell.alarm.close()

    def _explain(self, shell: Any, _: object, stop: Stop, *__: object, **___: object) -> None:
        """Show why the cell was stopped, in place of the traceback of our `Stop`."""
        assert self._cell.limit
        error = self._cell.limit.error("This cell", stop, _HOW_TO_RAISE)
        shell.showtraceback((type(error), error, None))


# There is one for each shell, so that running a notebook's set-up again adds nothing.
cell_limit_of = cache(CellLimit)

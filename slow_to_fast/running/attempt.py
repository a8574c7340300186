"""One call of a reader's function, which comes back whatever the function does."""

import io
import sys
from bdb import BdbQuit
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from typing import Any, NamedTuple

from IPython.utils.capture import RichOutput, capture_output

from slow_to_fast.errors import OverBudgetError
from slow_to_fast.running.debuggers import is_in_debugger
from slow_to_fast.running.limits import LimitError, run_within
from slow_to_fast.running.meters import processor_time

PATIENCE_SECONDS = 10.0  # the usual limit on one call
MOST_CHARACTERS, MOST_LINES, MOST_DISPLAYS = 1500, 15, 3

Function = Callable[..., Any]
Case = tuple[Any, ...]  # the arguments of one call


class Attempt(NamedTuple):
    """What came of one call. Only the beginning of its output is kept."""

    result: Any
    error: BaseException | None
    printed: str
    displayed: list[RichOutput]
    seconds: float  # of processor time

    @property
    def gave_up(self) -> bool:
        """Did it run out of time, steps or memory? If so it may be slow, but not wrong."""
        return isinstance(self.error, LimitError | OverBudgetError | MemoryError)


class _OutputStart(io.StringIO):
    """Keeps the start of what is written, so that a loop that prints cannot flood the page.

    What a debugger writes is not kept, but shown at once.
    """

    def __init__(self) -> None:
        super().__init__()
        self._screen = sys.stdout

    def write(self, text: str) -> int:
        if is_in_debugger(sys._getframe()):
            print(text, end="", file=self._screen, flush=True)
        else:
            super().write(text[: MOST_CHARACTERS + 1 - self.tell()])
        return len(text)

    def excerpt(self) -> str:
        whole = self.getvalue()
        start = "".join(whole[:MOST_CHARACTERS].splitlines(keepends=True)[:MOST_LINES])
        return start.rstrip("\n") + ("" if start == whole else "\n... and more")


def attempt(function: Function, case: Case, seconds: float | None = None) -> Attempt:
    """Call `function(*case)` within limits of time and memory, and capture its output."""
    result, error, printed, began = None, None, _OutputStart(), processor_time()
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        capture_output(stdout=False, stderr=False) as displayed,
    ):
        try:
            result = run_within(seconds or PATIENCE_SECONDS, partial(function, *case))
        except BdbQuit:  # the reader has left the debugger, which is no fault of the function
            raise
        except (Exception, SystemExit) as raised:
            error = raised
    took = processor_time() - began
    return Attempt(result, error, printed.excerpt(), displayed.outputs[:MOST_DISPLAYS], took)

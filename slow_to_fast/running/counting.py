"""Counting the lines that a reader's code runs, which is the same on any machine."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from slow_to_fast.running.budget import Budget
from slow_to_fast.running.tracebacks import is_readers


def counting_lines(budget: Budget, job: Callable[[], Any]) -> Any:
    """Run a job, and spend one step of the budget on each of the reader's lines."""

    def on_line(_: FrameType, event: str, __: object) -> Any:
        if event == "line":
            budget.spend()
        return on_line

    def on_call(frame: FrameType, _: str, __: object) -> Any:
        return on_line if is_readers(frame.f_code.co_filename) else None

    earlier = sys.gettrace()
    sys.settrace(on_call)
    try:
        result = job()
    finally:
        sys.settrace(earlier)
    budget.spend(0)  # this raises again if the job caught the error, and went on uncounted
    return result

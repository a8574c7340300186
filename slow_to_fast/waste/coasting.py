"""Letting a run get past a long preparation, so that we can watch the work that follows it."""

import sys
from collections.abc import Callable
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from slow_to_fast.running.tracebacks import is_readers
from slow_to_fast.waste.notes import Enough, Step
from slow_to_fast.waste.source import Function, Statement

MOST_STATEMENTS = 1_200_000  # only counting them is several times quicker than taking notes
A_CALL = 2  # a call takes about as long to count as this many statements


def coast(
    running: FrameType,
    already_run: set[Step],
    function_of: Callable[[CodeType], Function | None],
    watch_from: Callable[[FrameType], Any],
) -> None:
    """Only count statements, until the run comes to a loop that we have not seen yet."""
    left = MOST_STATEMENTS

    def tracer_for(frame: FrameType, *_: object) -> Any:
        nonlocal left
        code = frame.f_code
        if code.co_name in ("<genexpr>", "<lambda>") and is_readers(code.co_filename):
            left -= A_CALL
        if not (function := function_of(code)):
            return None
        left -= A_CALL
        statements, last = function.statements, None

        def count(frame: FrameType, event: str, _: object) -> Any:
            nonlocal left, last
            statement = statements.get(frame.f_lineno)
            if statement and statement is not last:
                last, left = statement, left - 1
                if left < 0:
                    raise Enough
                if statement not in already_run and _begins_new_work(statement):
                    return watch_from(frame)
            return count

        return count

    sys.settrace(tracer_for)
    for frame, _ in walk_stack(running):
        if frame.f_trace:
            frame.f_trace = tracer_for(frame)


def _begins_new_work(statement: Statement) -> bool:
    if statement.is_loop:
        return statement.depth == 1
    return statement.depth == 0 and bool(statement.comprehensions)

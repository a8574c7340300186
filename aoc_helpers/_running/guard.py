"""A decorator that makes a lesson's loops safe to edit."""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from aoc_helpers._running.time_limit import TimeIsUp, is_limited, run_within
from aoc_helpers._running.tracebacks import readers_lines
from aoc_helpers.errors import PlainError

T = TypeVar("T")
Arguments = ParamSpec("Arguments")


class TooLongError(PlainError, TimeoutError):
    """A guarded function did not come back in time."""


def stop_after(seconds: float) -> Callable[[Callable[Arguments, T]], Callable[Arguments, T]]:
    """Write `@stop_after(seconds=5)` above a function, and a slip in it cannot hang Python."""

    def decorate(function: Callable[Arguments, T]) -> Callable[Arguments, T]:
        @wraps(function)
        def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> T:
            if is_limited():  # a check, or a guard further out, is already keeping time
                return function(*arguments, **named)
            try:
                return run_within(seconds, partial(function, *arguments, **named))
            except TimeIsUp as stopped:
                where = readers_lines(stopped)
            # Outside the `except`, so that the stopped frames and all that they hold are freed.
            advice = (
                "Is there a loop that never ends, or work that is done over and over?\n"
                "If it is only slow, allow it more seconds."
            )
            name = getattr(function, "__name__", "It")
            raise TooLongError(
                "\n".join(
                    [f"{name} was stopped after {seconds:g} seconds, here:", *where, advice]
                )
            )

        return guarded

    return decorate

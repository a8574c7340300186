"""The `@stop_after` decorator, which makes a loop safe to edit."""

import inspect
import sys
from contextlib import suppress
from functools import partial, wraps
from threading import get_ident
from typing import Any

from slow_to_fast.errors import ArgumentError
from slow_to_fast.running.attempt import PATIENCE_SECONDS, Function
from slow_to_fast.running.browser import set_recursion_limit
from slow_to_fast.running.limits import run_within

# Calling a function of one of these kinds returns at once, and its code runs only later.
_RUNS_LATER = (
    inspect.isgeneratorfunction,
    inspect.iscoroutinefunction,
    inspect.isasyncgenfunction,
)


def stop_after(seconds: float | Function) -> Function:
    """Write `@stop_after(seconds=5)` above a function, and a slip in it cannot hang Python.

    The function raises TimeoutError once it has computed for that long, or has waited for three
    times as long, or is about to fill 1 GB of memory. With no brackets, it allows 10 seconds.
    """
    if callable(seconds):
        return _guarded(PATIENCE_SECONDS, seconds)
    return partial(_guarded, seconds)


def _guarded(seconds: float, function: Function) -> Function:
    name = getattr(function, "__name__", "It")
    if any(runs_later(function) for runs_later in _RUNS_LATER):
        raise ArgumentError(
            f"@stop_after cannot guard `{name}`: a generator or an async function runs only"
            " later.\nPut @stop_after on the ordinary function that takes its results."
        )
    global_names = getattr(inspect.unwrap(function), "__globals__", {})
    threads_inside: set[int] = set()

    @wraps(function)
    def guarded(*arguments: Any, **named: Any) -> Any:
        limit = sys.getrecursionlimit()
        if get_ident() in threads_inside:
            # A method or an inner function has called itself, and has its time limit already.
            # We allow one more call for this wrapper, or it could go only half as deep.
            set_recursion_limit(limit + 1)
            try:
                return function(*arguments, **named)
            finally:
                with suppress(RecursionError):  # at the deepest call, it cannot be lowered
                    set_recursion_limit(limit)
        threads_inside.add(get_ident())
        # Recursion through a wrapper is slow, and on Python 3.11 a deep one crashes the kernel.
        # So during the call, a global name for this wrapper means the function itself.
        if is_global := global_names.get(name) is guarded:
            global_names[name] = function
        try:
            # The lambda gives even a built-in function a frame in which to be stopped.
            return run_within(
                seconds, lambda: function(*arguments, **named), name, limits_waiting=True
            )
        finally:
            threads_inside.remove(get_ident())
            if is_global:
                global_names[name] = guarded

    return guarded

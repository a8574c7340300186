"""The `@stop_after` decorator, which makes a loop safe to edit."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from threading import get_ident
from typing import Any, ParamSpec, TypeVar, overload

from slow_to_fast.errors import ArgumentError
from slow_to_fast.running.attempt import PATIENCE_SECONDS
from slow_to_fast.running.browser import set_recursion_limit
from slow_to_fast.running.limits import run_within

T = TypeVar("T")
P = ParamSpec("P")

# Calling a function of one of these kinds returns at once, and its code runs only later.
_RUNS_LATER = (
    inspect.isgeneratorfunction,
    inspect.iscoroutinefunction,
    inspect.isasyncgenfunction,
)


@overload
def stop_after(seconds: float) -> Callable[[Callable[P, T]], Callable[P, T]]: ...
@overload
def stop_after(seconds: Callable[P, T]) -> Callable[P, T]: ...
def stop_after(seconds: Any) -> Any:
    """Write `@stop_after(seconds=5)` above a function, and a slip in it cannot hang Python.

    The function raises TimeoutError once it has computed for that long, or has waited for three
    times as long, or is about to fill 1 GB of memory. With no brackets, it allows 10 seconds.
    """
    if callable(seconds):
        return _guarded(PATIENCE_SECONDS, seconds)
    return partial(_guarded, seconds)


def _guarded(seconds: float, function: Callable[P, T]) -> Callable[P, T]:
    name = getattr(function, "__name__", "It")
    if any(runs_later(function) for runs_later in _RUNS_LATER):
        raise ArgumentError(
            f"@stop_after cannot guard `{name}`, because calling a generator or an async"
            " function runs none of its code.\nPut @stop_after on the ordinary function that"
            " takes its results."
        )
    depths: dict[int, _WrapperDepth] = {}  # for each thread that is inside the function

    @wraps(function)
    def guarded(*arguments: P.args, **named: P.kwargs) -> T:
        if depth := depths.get(get_ident()):  # it has called itself, and has its limit already
            with depth:
                return function(*arguments, **named)
        depths[get_ident()] = depth = _WrapperDepth()
        try:
            with _calling_itself_directly(function, guarded):
                # The lambda gives even a built-in function a frame in which to be stopped.
                return run_within(
                    seconds, lambda: function(*arguments, **named), name, limits_waiting=True
                )
        finally:
            del depths[get_ident()]
            depth.restore_limit()

    return guarded


@contextmanager
def _calling_itself_directly(function: Any, wrapper: object) -> Iterator[None]:
    """For a while, the function's global name means the function, and not our wrapper.

    Recursion through a wrapper is slow, and on Python 3.11 a deep one crashes the kernel.
    """
    names = getattr(inspect.unwrap(function), "__globals__", {})
    name = getattr(function, "__name__", None)
    if names.get(name) is not wrapper:
        yield
        return
    names[name] = function
    try:
        yield
    finally:
        names[name] = wrapper


class _WrapperDepth:
    """Counts the wrapper's nested calls, and raises Python's limit on recursion by as many.

    A method or an inner function still calls itself through the wrapper. Without this, it could
    go only half as deep as usual.
    """

    _calls = _raised_by = 0

    def __enter__(self) -> None:
        self._calls += 1
        if self._calls > self._raised_by:
            set_recursion_limit(sys.getrecursionlimit() + 1)
            self._raised_by += 1

    def __exit__(self, *_: object) -> None:
        self._calls -= 1

    def restore_limit(self) -> None:
        set_recursion_limit(sys.getrecursionlimit() - self._raised_by)

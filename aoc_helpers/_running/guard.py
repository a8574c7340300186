"""A decorator that makes a lesson's loops safe to edit."""

from collections.abc import Callable
from functools import partial, wraps
from threading import get_ident
from typing import Any, ParamSpec, TypeVar, overload

from aoc_helpers._running.attempt import PATIENCE_SECONDS
from aoc_helpers._running.limits import run_within

T = TypeVar("T")
P = ParamSpec("P")


@overload
def stop_after(seconds: float) -> Callable[[Callable[P, T]], Callable[P, T]]: ...
@overload
def stop_after(seconds: Callable[P, T]) -> Callable[P, T]: ...
def stop_after(seconds: Any) -> Any:
    """Write `@stop_after(seconds=5)` above a function, and a slip in it cannot hang Python.

    The function raises TimeoutError once it has computed for that long, or if it is about to
    fill 1 GB of memory. With no brackets, `@stop_after` allows 10 seconds.
    """
    if callable(seconds):
        return _guarded(PATIENCE_SECONDS, seconds)
    return partial(_guarded, seconds)


def _guarded(seconds: float, function: Callable[P, T]) -> Callable[P, T]:
    name, threads_inside = getattr(function, "__name__", "It"), set[int]()

    @wraps(function)
    def guarded(*arguments: P.args, **named: P.kwargs) -> T:
        if get_ident() in threads_inside:  # it has called itself, and its limit is already set
            return function(*arguments, **named)
        try:
            threads_inside.add(get_ident())
            return run_within(seconds, partial(function, *arguments, **named), name)
        finally:
            threads_inside.discard(get_ident())

    return guarded

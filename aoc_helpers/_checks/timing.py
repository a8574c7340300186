"""Timing a reader's function by the processor's clock, however quick the function is."""

import gc
from collections.abc import Callable, Mapping
from functools import cache
from inspect import unwrap
from typing import Any

from aoc_helpers._running.attempt import Attempt, Case, attempt
from aoc_helpers._running.meters import clock_tick, processor_time

Function = Callable[..., Any]

SHORTEST_READING, FEWEST_TICKS = 0.001, 4
ENOUGH_READINGS, ENOUGH_SECONDS = 5, 0.05
SLOW_SECONDS = 0.04  # a method leaves the timing chart once it takes longer than this
_CACHED = type(cache(print))


def timed(
    function: Function, new_case: Callable[[], Case], limit: float | None = None
) -> tuple[Attempt, float]:
    """Call a function a few times. Gives the attempt, and the seconds of its best reading."""
    readings: list[float] = []

    def take_readings() -> Any:
        began = processor_time()
        while True:
            result, seconds = _reading(function, new_case)
            readings.append(seconds)
            # One hiccup could explain a reading of this length, so it gets a second chance.
            if len(readings) == 1 and 0.01 < seconds < 0.3:
                continue
            if len(readings) == ENOUGH_READINGS or processor_time() - began > ENOUGH_SECONDS:
                return result

    # Otherwise the function would pay for the garbage collector to look through the notebook.
    gc.freeze()
    try:
        tried = attempt(take_readings, (), limit)
    finally:
        gc.unfreeze()
    return tried, max(1e-9, min(readings, default=0))


def _reading(function: Function, new_case: Callable[[], Case]) -> tuple[Any, float]:
    """The mean time of as many calls as it takes for the clock to move on by several ticks."""
    caches, spent, calls = caches_near(function), 0.0, 0
    until = processor_time() + max(SHORTEST_READING, FEWEST_TICKS * clock_tick())
    while True:
        for cached in caches:  # otherwise every call but the first would be free
            cached.cache_clear()
        case = new_case()
        start = processor_time()
        result = function(*case)
        end = processor_time()
        spent, calls = spent + end - start, calls + 1
        if end >= until:
            return result, spent / calls


def caches_near(function: Function) -> list[Any]:
    """The function, and those defined beside it, that are under `@cache`."""
    near = [function, *getattr(unwrap(function), "__globals__", {}).values()]
    return [thing for thing in near if isinstance(thing, _CACHED)]


def times_until_slow(method: Function, inputs: Mapping[int, Any]) -> dict[int, float]:
    """A method's time on the input of each size, smallest first, until it becomes slow."""
    seconds = {}
    for size in sorted(inputs):
        tried, took = timed(method, lambda: (inputs[size],))  # noqa: B023
        if tried.gave_up:
            break
        if tried.error:
            raise tried.error
        seconds[size] = took
        if took > SLOW_SECONDS:
            break
    return seconds

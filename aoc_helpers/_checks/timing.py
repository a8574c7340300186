"""Timing a reader's function by the processor's clock, however quick the function is."""

import gc
from collections.abc import Callable
from functools import cache
from inspect import unwrap
from typing import Any, NamedTuple

from aoc_helpers._running.attempt import Attempt, Case, attempt
from aoc_helpers._running.meters import clock_tick, processor_time

Function = Callable[..., Any]

SHORTEST_READING, FEWEST_TICKS = 0.001, 4
ENOUGH_READINGS, ENOUGH_SECONDS = 5, 0.05
_CACHED = type(cache(print))


class Timing(NamedTuple):
    tried: Attempt
    best: float  # the seconds of the best reading
    calls: list[float]  # the seconds of each call, which a coarse clock cannot give exactly


def timed(
    function: Function, new_case: Callable[[], Case], limit: float | None = None
) -> Timing:
    """Take a few readings of a function's time, or only one if it is slow."""
    readings: list[float] = []
    calls: list[float] = []

    def take_readings() -> Any:
        began = processor_time()
        while True:
            result, seconds = _reading(function, new_case)
            calls.extend(seconds)
            readings.append(sum(seconds) / len(seconds))
            # One hiccup could explain a reading of this length, so it gets a second chance.
            if len(readings) == 1 and 0.01 < readings[0] < 0.3:
                continue
            if len(readings) == ENOUGH_READINGS or processor_time() - began > ENOUGH_SECONDS:
                return result

    # Otherwise the function would pay for the garbage collector to look through the notebook.
    gc.freeze()
    try:
        tried = attempt(take_readings, (), limit)
    finally:
        gc.unfreeze()
    return Timing(tried, max(1e-9, min(readings, default=0)), calls)


def _reading(function: Function, new_case: Callable[[], Case]) -> tuple[Any, list[float]]:
    """The times of as many calls as it takes for the clock to move on by several ticks."""
    caches, seconds = caches_near(function), []
    until = processor_time() + max(SHORTEST_READING, FEWEST_TICKS * clock_tick())
    while True:
        for cached in caches:  # otherwise every call but the first would be free
            cached.cache_clear()
        case = new_case()
        start = processor_time()
        result = function(*case)
        end = processor_time()
        seconds.append(end - start)
        if end >= until:
            return result, seconds


def caches_near(function: Function) -> list[Any]:
    """The function, and those defined beside it, that are under `@cache`."""
    near = [function, *getattr(unwrap(function), "__globals__", {}).values()]
    return [thing for thing in near if isinstance(thing, _CACHED)]

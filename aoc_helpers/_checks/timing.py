"""Timing a reader's function by the processor's clock, however quick the function is."""

import gc
from collections.abc import Callable
from functools import cache
from inspect import unwrap
from typing import Any

from aoc_helpers._running.attempt import Attempt, Case, attempt
from aoc_helpers._running.meters import clock_tick, processor_time

Function = Callable[..., Any]

SHORTEST_READING, FEWEST_TICKS = 0.001, 4
ENOUGH_READINGS, ENOUGH_SECONDS = 5, 0.05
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

    tried = _attempt_timing(take_readings, limit)
    return tried, max(1e-9, min(readings, default=0))


def timed_once(
    function: Function, new_case: Callable[[], Case], limit: float | None = None
) -> tuple[Attempt, float]:
    """Call a function once. Gives the attempt, and its seconds: 0 if too few to measure."""
    tried = _attempt_timing(lambda: _reading(function, new_case, only_once=True), limit)
    result, seconds = tried.result or (None, 0)
    return tried._replace(
        result=result
    ), seconds if seconds > FEWEST_TICKS * clock_tick() else 0


def _attempt_timing(job: Callable[[], Any], limit: float | None) -> Attempt:
    # Otherwise the function would pay for the garbage collector to look through the notebook.
    gc.freeze()
    try:
        return attempt(job, (), limit)
    finally:
        gc.unfreeze()


def _reading(
    function: Function, new_case: Callable[[], Case], only_once: bool = False
) -> tuple[Any, float]:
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
        if only_once or end >= until:
            return result, spent / calls


def caches_near(function: Function) -> list[Any]:
    """The function, and those defined beside it, that are under `@cache`."""
    near = [function, *getattr(unwrap(function), "__globals__", {}).values()]
    return [thing for thing in near if isinstance(thing, _CACHED)]

"""Timing a reader's function by the processor's clock, however quick the function is."""

import gc
from collections.abc import Callable
from functools import cache, partial
from inspect import unwrap
from typing import Any, NamedTuple

from slow_to_fast.running.attempt import Attempt, Case, Function, attempt
from slow_to_fast.running.meters import clock_tick, processor_time

SHORTEST_READING, FEWEST_TICKS = 0.001, 4
ENOUGH_READINGS, ENOUGH_SECONDS = 5, 0.05
FAR_QUICKER = 10  # times
# Any first call is a little slow, and one may import a module. So it is a sign of remembering
# only at the largest sizes: at two if it takes the first of these, or at one if the second.
FAINT_SECONDS, CLEAR_SECONDS = 5e-5, 5e-3
_CACHED = type(cache(print))


class Timing(NamedTuple):
    tried: Attempt  # its `seconds` are those of one call, in the best reading
    calls: list[float]  # the seconds of each call, which a coarse clock cannot give exactly


def timed(function: Function, new_case: Callable[[], Case], limit: float | None) -> Timing:
    """Take a few readings of a function's time, or only one if it is slow.

    `new_case()` gives the arguments for each call, and `limit` is in seconds.
    """
    readings: list[float] = []
    calls: list[float] = []

    def take_readings() -> Any:
        began = processor_time()
        while True:
            result, seconds = _take_reading(function, new_case)
            calls.extend(seconds)
            readings.append(sum(seconds) / len(seconds))
            # A chance delay could explain a reading of this length, so we take another.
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
    return Timing(tried._replace(seconds=max(1e-9, min(readings, default=0))), calls)


def _take_reading(function: Function, new_case: Callable[[], Case]) -> tuple[Any, list[float]]:
    """Call the function until the clock has moved on by several ticks.

    Returns the last result, and the seconds of each call.
    """
    caches, seconds = caches_beside(function), []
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


def caches_beside(function: Function) -> list[Any]:
    """The function, and those defined beside it, that are under `@cache`."""
    near = [function, *getattr(unwrap(function), "__globals__", {}).values()]
    return [thing for thing in near if isinstance(thing, _CACHED)]


class TimesBySize:
    """For each size that was finished, smallest first: the first call's time, and the best."""

    def __init__(self) -> None:
        self.first: dict[int, float] = {}
        self.best: dict[int, float] = {}

    def measure(
        self,
        function: Function,
        case_of: Callable[[int], Case],
        size: int,
        limit: float | None = None,
    ) -> Attempt:
        """Record the times at one size. The attempt's `seconds` are those of the real work."""
        tried, calls = timed(function, partial(case_of, size), limit)
        best = tried.seconds
        if len(calls) == 1 and not tried.error:  # only a second call shows if it remembers
            del tried  # the result may be large, and the next call needs the memory
            tried = timed(function, partial(case_of, size), limit).tried
            best = min(best, tried.seconds)
        if tried.error:
            return tried
        first = calls[0] if calls[0] > FEWEST_TICKS * clock_tick() else best
        self.first[size], self.best[size] = first, best
        return tried._replace(seconds=first if self._slow_at_first(2, FAINT_SECONDS) else best)

    @property
    def to_plot(self) -> dict[int, float]:
        """If the function remembers its results, only its first calls show any work."""
        return self.first if self.remembers() else self.best

    def remembers(self) -> bool:
        """Does the function keep its results, somewhere that we cannot empty?"""
        return self._slow_at_first(2, FAINT_SECONDS) or self._slow_at_first(1, CLEAR_SECONDS)

    def _slow_at_first(self, count: int, seconds: float) -> bool:
        """At the `count` largest sizes, was the first call over `seconds`, and the slow one?"""
        sizes = list(self.best)[-count:]
        slow = [n for n in sizes if self.first[n] > max(seconds, FAR_QUICKER * self.best[n])]
        return len(slow) == count

"""A function's time at each size, and whether it remembers its results between calls."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from aoc_helpers._checks.copying import copy_of
from aoc_helpers._checks.timing import FEWEST_TICKS, Function, timed
from aoc_helpers._running.attempt import Attempt, Case
from aoc_helpers._running.meters import clock_tick

SLOW_SECONDS = 0.04  # a method leaves the timing chart once it takes longer than this
FAR_QUICKER = 10  # times
# Any first call is a little slow, and one may import a module. So it is a sign of remembering
# only at the largest sizes: at two if it takes the first of these, or at one if the second.
FAINT_SECONDS, CLEAR_SECONDS = 5e-5, 5e-3


class TimesBySize:
    """For each size that was finished, smallest first: the first call's time, and the best."""

    def __init__(self) -> None:
        self.first: dict[int, float] = {}
        self.best: dict[int, float] = {}

    def measure(
        self,
        size: int,
        function: Function,
        new_case: Callable[[], Case],
        limit: float | None = None,
    ) -> Attempt:
        tried, best, calls = timed(function, new_case, limit)
        if len(calls) == 1 and not tried.error:  # only a second call can show a memory
            del tried  # the result may be large, and the next call needs the memory
            tried, again, _ = timed(function, new_case, limit)
            best = min(best, again)
        if not tried.error:
            is_readable = calls[0] > FEWEST_TICKS * clock_tick()
            self.first[size], self.best[size] = calls[0] if is_readable else best, best
        return tried

    def remembers(self) -> bool:
        return self._was_remembered(2, FAINT_SECONDS) or self._was_remembered(1, CLEAR_SECONDS)

    def remembered_slow_work(self) -> bool:
        """Has it shown twice that it remembers, with first calls that have become slow?"""
        return self._was_remembered(2, FAINT_SECONDS) and self._was_remembered(1, SLOW_SECONDS)

    def _was_remembered(self, count: int, seconds: float) -> bool:
        """At the `count` largest sizes, was the first call slow, and over `seconds`?"""
        sizes = list(self.best)[-count:]
        slow = [n for n in sizes if self.first[n] > max(seconds, FAR_QUICKER * self.best[n])]
        return len(slow) == count


def times_until_slow(method: Function, inputs: Mapping[int, Any]) -> TimesBySize:
    """A method's time on a copy of the input of each size, smallest first, until it is slow."""
    times = TimesBySize()
    for size in sorted(inputs):
        tried = times.measure(size, method, partial(copy_of, (inputs[size],)))
        if tried.gave_up:
            break
        if tried.error:
            raise tried.error
        if times.best[size] > SLOW_SECONDS or times.remembered_slow_work():
            break
    return times

"""A function's time at each size, and whether it remembers its results between calls."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile
from typing import Any

from aoc_helpers._checks.contents import changeable_parts
from aoc_helpers._checks.copying import UncopyableError, fresh_copy, master_copy
from aoc_helpers._checks.timing import Function, timed, timed_once
from aoc_helpers._running.attempt import Attempt, Case
from aoc_helpers._wording import say

SLOW_SECONDS = 0.04  # a method leaves the timing chart once it takes longer than this
FAR_QUICKER = 10  # times
# Any first call is a little slow, and one may import a module. So it is a sign of remembering
# only at the largest sizes: at two if it takes the first of these, or at one if the second.
FAINT_SECONDS, CLEAR_SECONDS = 5e-5, 1e-3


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
        tried, first = timed_once(function, new_case, limit)
        if tried.error:
            return tried
        del tried  # the result may be large, and the next call needs the memory
        tried, best = timed(function, new_case, limit)
        if not tried.error:
            self.first[size], self.best[size] = max(first, best), best
        return tried

    def sizes_remembered(self) -> list[int]:
        """The run of largest sizes at which a second call was far quicker, largest first."""

        def was_remembered(size: int) -> bool:
            return self.first[size] > max(FAINT_SECONDS, FAR_QUICKER * self.best[size])

        return list(takewhile(was_remembered, reversed(self.best)))

    def remembers(self) -> bool:
        sizes = self.sizes_remembered()
        return len(sizes) > 1 or any(self.first[size] > CLEAR_SECONDS for size in sizes)

    def remembered_slow_work(self) -> bool:
        """Has it shown twice that it remembers, with first calls that have become slow?"""
        sizes = self.sizes_remembered()
        return len(sizes) > 1 and self.first[sizes[0]] > SLOW_SECONDS


def times_until_slow(method: Function, inputs: Mapping[int, Callable[[], Case]]) -> TimesBySize:
    """A method's time on the input of each size, smallest first, until it becomes slow."""
    times = TimesBySize()
    for size in sorted(inputs):
        tried = times.measure(size, method, inputs[size])
        if tried.gave_up:
            break
        if tried.error:
            raise tried.error
        if times.best[size] > SLOW_SECONDS or times.remembered_slow_work():
            break
    return times


def copier(size: int, value: Any) -> Callable[[], Case]:
    """A function that gives the arguments for one call, which that call is free to change."""
    if any(True for _ in changeable_parts(value)):
        try:
            return partial(fresh_copy, master_copy((value,)))
        except UncopyableError:
            say(
                f"The input of size {size} cannot be copied, so every call shares it. If a"
                " method changes it, the times are wrong."
            )
    return lambda: (value,)

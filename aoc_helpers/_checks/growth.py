"""Timing a function, putting its growth into words, and carrying that on to a larger size."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import unwrap
from math import log10
from statistics import fmean, linear_regression
from time import perf_counter
from typing import Any, NamedTuple

from aoc_helpers._running.attempt import Attempt, Case, attempt

ENOUGH_SECONDS = 0.02
_CACHED = type(cache(print))
_POWERS = {0: "hardly at all", 0.5: "about √n", 1: "about n", 2: "about n²"}
_POWERS |= {3: "about n³", 4: "about n⁴"}


def timed(function: Callable[..., Any], new_case: Callable[[], Case]) -> tuple[Attempt, float]:
    """An attempt, and its best time. A quick function is run many times."""
    times: list[float] = []
    caches = _caches_near(function)

    def repeat() -> Any:
        began = perf_counter()
        while True:
            for cached in caches:  # or every run but the first would be free
                cached.cache_clear()
            case, start = new_case(), perf_counter()
            result = function(*case)
            times.append(perf_counter() - start)
            if perf_counter() - began > ENOUGH_SECONDS:
                return result

    tried = attempt(repeat, ())
    # A browser's clock is so coarse that the best time may read as none at all.
    return tried, max(1e-9, min(times) or fmean(times)) if times else 0


def _caches_near(function: Callable[..., Any]) -> list[Any]:
    """The function, and those defined beside it, that are under `@cache`."""
    near = [function, *getattr(unwrap(function), "__globals__", {}).values()]
    return [thing for thing in near if isinstance(thing, _CACHED)]


class Growth(NamedTuple):
    words: str
    # From a size to the logarithm of its seconds, which themselves may overflow a float.
    log_seconds: Callable[[int], float]

    @property
    def grows(self) -> str:
        """The words as the end of a sentence, such as "grows as about n²"."""
        return (
            f"grows as {self.words}"
            if self.words.startswith("about")
            else f"grows {self.words}"
        )


def fit(seconds: Mapping[int, float]) -> Growth:
    """How time grows at the largest sizes, where fixed costs matter least."""
    sizes = sorted(seconds)
    last, log_last = sizes[-1], log10(seconds[sizes[-1]])
    # Back to where it was 30 times as quick, or to a size 30 times as small.
    recent = [n for n in sizes if 30 * seconds[n] >= seconds[last] and 30 * n >= last]
    recent = sizes[-max(2, len(recent)) :]
    logs = [log10(seconds[n]) for n in recent]
    slope = linear_regression([log10(n) for n in recent], logs).slope
    if slope > 4.5:
        rate = linear_regression(recent, logs).slope
        words = f"exponentially, by about {10**rate:.3g} times for each 1 added to n"
        return Growth(words, lambda n: log_last + rate * (n - last))
    power = min(_POWERS, key=lambda power: abs(power - slope) + 0.1 * bool(power % 1))
    return Growth(_POWERS[power], lambda n: log_last + power * (log10(n) - log10(last)))

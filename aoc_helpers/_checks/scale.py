"""Telling a slow function from a fast one, by how its own time grows and never by seconds."""

from collections.abc import Callable, Iterable
from math import log10
from textwrap import fill
from typing import Any, NamedTuple

from aoc_helpers._checks.growth import fit, timed
from aoc_helpers._running import attempt
from aoc_helpers._running.attempt import Attempt, Case
from aoc_helpers._wording import duration


class Rung(NamedTuple):
    size: int
    fast_steps: float  # about how much work the fast idea does here
    case: Case
    spelled: dict[str, str] | None = None  # Python for arguments too large to show


class Ladder(NamedTuple):
    """Ever larger cases, on which the slow idea's work soon outgrows the fast idea's."""

    rungs: Callable[[], Iterable[Rung]]
    size_is: str
    giant: str
    giant_size: int
    giant_rungs: float = 1  # the giant is this many cases of that size, end to end
    slack: float = 30  # how many times more than `fast_steps` the time may grow

    def climb(
        self, function: Callable[..., Any], judge: Callable[[Rung, Attempt], None]
    ) -> str:
        """Why the function is too slow, or "". `judge` raises if an attempt is wrong."""
        seconds: dict[int, float] = {}
        allowance = float("inf")  # seconds for each step, from the first rung
        for rung in self.rungs():
            limit = allowance * rung.fast_steps
            tried, took = _best_of_some(function, rung.case, limit)
            if tried.gave_up:
                return self._too_slow(seconds, stopped_at=rung.size)
            judge(rung, tried)
            seconds[rung.size] = took
            if took > limit:
                return self._too_slow(seconds)
            if len(seconds) == 1:
                allowance = self.slack * took / rung.fast_steps
        return ""

    def _too_slow(self, seconds: dict[int, float], stopped_at: int | None = None) -> str:
        lines = ["✗ It is right on every case that it finished, but it is too slow.\n"]
        lines += [f"Here n is {self.size_is}."]
        lines += [
            f"  n = {n:,}: {duration(log10(took))}" for n, took in list(seconds.items())[-4:]
        ]
        if stopped_at:
            lines += [
                f"  n = {stopped_at:,}: out of steps, or over {attempt.PATIENCE_SECONDS:g}"
                " seconds"
            ]
        if len(seconds) > 1:
            growth = fit(seconds)
            wait = duration(growth.log_seconds(self.giant_size) + log10(self.giant_rungs))
            forecast = (
                f"Its time {growth.grows}. At that rate {self.giant} would take about"
                f" {wait} on this machine."
            )
            lines += ["", fill(forecast, 88)]
        return "\n".join(lines)


def _best_of_some(
    function: Callable[..., Any], case: Case, limit: float
) -> tuple[Attempt, float]:
    """A busy machine can only add time, so a run that is over the limit gets more chances."""
    tried, took = timed(function, lambda: case)
    for _ in range(6 if took < 0.1 else 2 if took < 2 else 1):
        if not tried.error and took > limit:
            took = min(took, timed(function, lambda: case)[1] or took)
    return tried, took

"""Telling slow from fast. A function is fast if it solves a huge case, the giant, in time."""

from collections.abc import Callable, Sequence
from math import log10
from textwrap import fill
from typing import NamedTuple

from aoc_helpers._checks.trial import Trial
from slow_to_fast.comparing.failure_report import fail
from slow_to_fast.errors import CheckError
from slow_to_fast.growth.fitting import fit
from slow_to_fast.growth.timing import timed
from slow_to_fast.running.attempt import Attempt, Case, Function, attempt
from slow_to_fast.running.growing_sizes import try_growing_sizes
from slow_to_fast.running.limits import LimitError
from slow_to_fast.wording import duration, in_brief

# The giant may take this many seconds, or this many times as long as ours, whichever is more.
# We promise five times; the sixth covers the error in measuring two times.
FEW_SECONDS, TIMES_OURS = 5.0, 6
LONG_ENOUGH_SECONDS = 0.2  # once a smaller case takes this long, we go straight to the giant
NOTICEABLE_SECONDS = 0.02

_TOO_SLOW = "✗ It is right on every case that it finished, but it is too slow.\n"
_DEBUGGER = "A debugger slows right code too. If you have used one, restart the kernel first."


class Ladder(NamedTuple):
    """A series of ever larger cases. `case_of(step)` gives the arguments for each step.

    If the giant is one of the steps, it is run, and any later steps expose numbers that
    overflow. If it lies beyond them all, its time is estimated: the work must then be in
    proportion to the step, as it is when a step is a number of moves.
    """

    case_of: Callable[[int], Case]
    steps: Sequence[int]
    giant: int
    size_is: str  # what n is in a report, such as "the number of cards"
    giant_is: str = "the giant"
    size_of: Callable[[int], int] = int  # n at a step, where that is not the step itself
    # From a step to the code for any argument that is too large to show, by name.
    spell: Callable[[int], dict[str, str]] = lambda _: {}
    ours: Function | None = None  # the lesson's method, if the reference is much quicker
    neat: float = 30  # a function that takes more times as long as ours could be neater


class SpeedTest(NamedTuple):
    """One function's run on a ladder's cases. The trial judges whether each result is right."""

    ladder: Ladder
    trial: Trial

    def run(self) -> str:
        """Returns any note to add to a pass. A function that is too slow raises CheckError."""
        can_be_run = self.ladder.giant in self.ladder.steps
        theirs, ours = self._run_the_giant() if can_be_run else self._estimate_the_giant()
        if theirs < max(NOTICEABLE_SECONDS, self.ladder.neat * ours):
            return ""
        note = (
            f"It takes about {duration(log10(theirs))} on {self.ladder.giant_is}, which is fast"
            " enough. Our version does less work still, so open it to see a neater way."
        )
        return fill(note, 88)

    def _time(self, function: Function, step: int, limit: float | None = None) -> Attempt:
        case = self.ladder.case_of(step)
        return timed(function, lambda: case, limit).tried

    def _our_seconds(self, step: int) -> float:
        return self._time(self.ladder.ours or self.trial.reference, step).seconds

    def _judge(self, step: int, tried: Attempt) -> None:
        """Raise CheckError if the attempt is wrong. One that gave up is slow, but not wrong."""
        case, code = self.ladder.case_of(step), self.ladder.spell(step)
        if not tried.gave_up and (report := self.trial.report_on(case, tried, code)):
            fail(tried, report)

    def _run_the_giant(self) -> tuple[float, float]:
        """Time the reader's function and ours on the giant. Returns both, in seconds.

        We never refuse a function on a forecast, since a forecast can be wrong.
        """
        ladder, function = self.ladder, self.trial.function
        ours = self._our_seconds(ladder.giant)
        allowed = max(FEW_SECONDS, TIMES_OURS * ours)

        def try_step(step: int) -> Attempt:
            return attempt(function, ladder.case_of(step), allowed)

        smaller = [step for step in ladder.steps if step < ladder.giant]
        larger = [step for step in ladder.steps if step > ladder.giant]
        finished, has_been_slow = [], False
        for step, tried in try_growing_sizes(smaller, try_step, LONG_ENOUGH_SECONDS):
            self._judge(step, tried)
            has_been_slow = tried.gave_up or tried.seconds > LONG_ENOUGH_SECONDS
            if not tried.gave_up:
                finished.append(step)
        giant = self._time(function, ladder.giant, allowed)
        # A slow idea can also fail with an error, such as when a list would be too long.
        if giant.gave_up or (has_been_slow and giant.error):
            times = {ladder.size_of(n): self._time(function, n).seconds for n in finished[-5:]}
            stopped = _how_it_stopped(ladder.size_of(ladder.giant), giant.error)
            raise self._too_slow(times, stopped, self._forecast(times, allowed))
        self._judge(ladder.giant, giant)
        # It has done the giant, so only a wrong answer counts against it now.
        for step, tried in try_growing_sizes(larger, try_step, allowed):
            if not isinstance(tried.error, RecursionError):
                self._judge(step, tried)
        return giant.seconds, ours

    def _forecast(self, times: dict[int, float], allowed: float) -> str:
        if len(times) < 3:
            return ""
        growth, size = fit(times), self.ladder.size_of(self.ladder.giant)
        if any(curve.log_cost(size) < log10(allowed) for curve in growth.curves):
            return ""  # the giant has just disproved that forecast
        return f"Its time {growth.words}. {self._at_that_rate(growth.forecast(size, duration))}"

    def _estimate_the_giant(self) -> tuple[float, float]:
        """Estimate the reader's time and ours on the giant. Returns both, in seconds.

        The first step shows what setting up costs, which is counted only once.
        """
        steps, giant, times = self.ladder.steps, self.ladder.giant, dict[int, float]()
        usual = steps[-2]  # the last step is for a function that is slow to set up
        ours = self._our_seconds(usual) * giant / usual
        allowed = max(FEW_SECONDS, TIMES_OURS * ours)

        def try_step(step: int) -> Attempt:
            """The attempt's `seconds` leave out those of setting up."""
            tried = self._time(self.trial.function, step)
            if tried.gave_up:
                raise self._too_slow(times, _how_it_stopped(step, tried.error))
            self._judge(step, tried)
            times[step] = tried.seconds
            return tried._replace(seconds=max(0, tried.seconds - times[steps[0]]))

        try_step(steps[0])
        setting_up = times[steps[0]]
        long_enough = max(LONG_ENOUGH_SECONDS, setting_up)
        for step, tried in try_growing_sizes(steps[1:], try_step, long_enough):
            theirs = setting_up + tried.seconds * giant / step
            if step == usual and times[step] * giant / step < allowed:
                break  # it is fast even if setting up is counted again and again
        if theirs > allowed:
            wait = self._at_that_rate(f"about {duration(log10(theirs))}")
            raise self._too_slow(times, "", f"{wait} Ours takes about {duration(log10(ours))}.")
        return theirs, ours

    def _at_that_rate(self, wait: str) -> str:
        return f"At that rate {self.ladder.giant_is} would take {wait} on this machine."

    def _too_slow(
        self, times: dict[int, float], last_row: str, forecast: str = ""
    ) -> CheckError:
        rows = [f"  n = {in_brief(n)}: {duration(log10(took))}" for n, took in times.items()]
        table = "\n".join([f"Here n is {self.ladder.size_is}.", *rows, last_row]).rstrip()
        return CheckError(f"{_TOO_SLOW}{_DEBUGGER}\n\n{table}\n\n{fill(forecast, 88)}".rstrip())


def _how_it_stopped(size: int, error: BaseException | None) -> str:
    how = f"stopped {error.when}" if isinstance(error, LimitError) else str(error)
    return f"  n = {in_brief(size)}: {how or type(error).__name__}"

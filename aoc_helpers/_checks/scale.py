"""Telling a slow function from a fast one. Whatever can solve the giant in time is fast."""

from collections.abc import Callable, Sequence
from math import log10
from textwrap import fill
from typing import NamedTuple

from slow_to_fast.errors import CheckError
from slow_to_fast.growth.fitting import fit
from slow_to_fast.growth.timing import Function, timed
from slow_to_fast.running.attempt import Attempt, Case, attempt
from slow_to_fast.running.budget import OverBudgetError
from slow_to_fast.running.debuggers import is_debugger_attached
from slow_to_fast.running.limits import LimitError
from slow_to_fast.running.meters import processor_time
from slow_to_fast.wording import duration, in_brief

# The giant may take this many seconds, or this many times as long as ours, whichever is more.
# We promise five times; the sixth covers the error in measuring two times.
FEW_SECONDS, TIMES_OURS = 5.0, 6
LONG_ENOUGH_SECONDS = 0.2  # once a smaller case takes this long, we go straight to the giant
NOTICEABLE_SECONDS = 0.02

_TOO_SLOW = "✗ It is right on every case that it finished, but it is too slow.\n"
_SLOW_WITH_DEBUGGER = """\
✗ It is right on every case that it finished, but it is too slow with the debugger on.
A debugger can slow right code many times over. To time it without one, restart the kernel.
"""


class Ladder(NamedTuple):
    """Ever larger cases of one puzzle. `case_of(step)` gives the arguments for each step.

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
    spell: Callable[[int], dict[str, str]] = (
        lambda _: {}
    )  # Python for an argument too large to show
    ours: Function | None = None  # the lesson's method, if the reference is much quicker
    neat: float = 30  # a function that takes more times as long as ours could be neater


class Climb(NamedTuple):
    """One function's way up a ladder. `judge` raises an error if an attempt is wrong."""

    ladder: Ladder
    function: Function
    reference: Function
    judge: Callable[[Case, Attempt, dict[str, str]], None]

    def remark(self) -> str:
        """Anything to add to a pass. If the function is too slow, this raises CheckError."""
        can_be_run = self.ladder.giant in self.ladder.steps
        theirs, ours = self._run_the_giant() if can_be_run else self._estimate_the_giant()
        if theirs < max(NOTICEABLE_SECONDS, self.ladder.neat * ours):
            return ""
        return _wrapped(
            f"It takes about {duration(log10(theirs))} on {self.ladder.giant_is}, which is fast"
            " enough. Our version does less work still, so open it to see a neater way."
        )

    def _time(
        self, function: Function, step: int, limit: float | None = None
    ) -> tuple[Attempt, float]:
        case = self.ladder.case_of(step)
        return timed(function, lambda: case, limit)[:2]

    def _our_time(self, step: int) -> float:
        return self._time(self.ladder.ours or self.reference, step)[1]

    def _finished(self, step: int, tried: Attempt) -> bool:
        if not tried.gave_up:
            self.judge(self.ladder.case_of(step), tried, self.ladder.spell(step))
        return not tried.gave_up

    def _run_the_giant(self) -> tuple[float, float]:
        """Its time and ours. We never refuse on a forecast, since a forecast can be wrong."""
        ladder, ours = self.ladder, self._our_time(self.ladder.giant)
        allowed = max(FEW_SECONDS, TIMES_OURS * ours)
        climbed, is_tiring = self._climb_below_the_giant(allowed)
        tried, theirs = self._time(self.function, ladder.giant, allowed)
        # A slow idea can also fail with an error, such as when a list would be too long.
        if (is_tiring and tried.error) or not self._finished(ladder.giant, tried):
            times = {ladder.size_of(n): self._time(self.function, n)[1] for n in climbed[-5:]}
            stopped = _stopped(ladder.size_of(ladder.giant), tried.error)
            raise self._too_slow(times, stopped, self._forecast(times, allowed))
        for step in (step for step in ladder.steps if step > ladder.giant):
            tried = attempt(self.function, ladder.case_of(step), allowed)
            if isinstance(tried.error, RecursionError) or not self._finished(step, tried):
                break  # it has done the giant, so only a wrong answer counts against it now
        return theirs, ours

    def _climb_below_the_giant(self, allowed: float) -> tuple[list[int], bool]:
        """The steps that the function finishes, and whether we stopped because it was slow."""
        climbed = []
        for step in (step for step in self.ladder.steps if step < self.ladder.giant):
            case, began = self.ladder.case_of(step), processor_time()
            tried = attempt(self.function, case, allowed)
            took = processor_time() - began
            if self._finished(step, tried):
                climbed.append(step)
            if tried.gave_up or took > LONG_ENOUGH_SECONDS:
                return climbed, True
        return climbed, False

    def _forecast(self, times: dict[int, float], allowed: float) -> list[str]:
        if len(times) < 3:
            return []
        growth, size = fit(times), self.ladder.size_of(self.ladder.giant)
        if growth.least(size) < log10(allowed):  # the giant has just shown that to be wrong
            return []
        return [
            f"Its time {growth.words}.",
            self._at_that_rate(growth.forecast(size, duration)),
        ]

    def _estimate_the_giant(self) -> tuple[float, float]:
        """Its time and ours. The first step shows what setting up costs, which happens once."""
        steps, giant, times = self.ladder.steps, self.ladder.giant, dict[int, float]()
        usual = steps[-2]  # the last step is for a function that is slow to set up
        ours = self._our_time(usual) * giant / usual
        allowed = max(FEW_SECONDS, TIMES_OURS * ours)
        for step in steps:
            tried, took = self._time(self.function, step)
            if not self._finished(step, tried):
                raise self._too_slow(times, _stopped(step, tried.error), [])
            times[step] = took
            setting_up = times[steps[0]]
            theirs = setting_up + max(0, took - setting_up) * giant / step
            is_surely_fast = step >= usual and took * giant / step < allowed
            is_clear = took - setting_up > max(LONG_ENOUGH_SECONDS, setting_up)
            if is_surely_fast or (is_clear and theirs > 2 * allowed):
                break
        if theirs > allowed:
            wait = self._at_that_rate(f"about {duration(log10(theirs))}")
            raise self._too_slow(
                times, [], [wait, f"Ours takes about {duration(log10(ours))}."]
            )
        return theirs, ours

    def _at_that_rate(self, wait: str) -> str:
        return f"At that rate {self.ladder.giant_is} would take {wait} on this machine."

    def _too_slow(
        self, times: dict[int, float], stopped: list[str], forecast: list[str]
    ) -> CheckError:
        lines = [
            _SLOW_WITH_DEBUGGER if is_debugger_attached() else _TOO_SLOW,
            f"Here n is {self.ladder.size_is}.",
            *(f"  n = {in_brief(n)}: {duration(log10(took))}" for n, took in times.items()),
            *stopped,
            "",
            _wrapped(" ".join(forecast)),
        ]
        return CheckError("\n".join(lines).rstrip())


def _stopped(size: int, error: BaseException | None) -> list[str]:
    match error:
        case LimitError():
            how = f"stopped {error.when}"
        case OverBudgetError():
            how = "out of steps"
        case MemoryError():
            how = "out of memory"
        case _:
            how = f"{type(error).__name__}: {error}"
    return [f"  n = {in_brief(size)}: {how}"]


def _wrapped(words: str) -> str:
    return fill(words, 88)

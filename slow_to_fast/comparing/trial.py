"""Judging one function case by case, and announcing the verdict."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any

from aoc_helpers._checks.invisible import invisible_cause
from aoc_helpers._checks.suspects import suspects_for
from aoc_helpers._diagnosis.switches import Imitator, as_bullet_points
from aoc_helpers._lesson.turns import Outcome
from aoc_helpers._record import PuzzleRecord
from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import (
    Spell,
    argument_names,
    as_code,
    brief,
    explain_error,
    explain_result,
    spelled_puzzle,
    what_is_wanted,
)
from slow_to_fast.errors import CheckError
from slow_to_fast.growth.timing import Function
from slow_to_fast.running.attempt import Attempt, Case, attempt
from slow_to_fast.wording import say


class _UnwrittenError(Exception):
    """The function is still a stub."""


@dataclass
class Trial:
    """A reader's function beside the one that it should agree with. See also `Check`."""

    reference: Function
    function: Function
    record: PuzzleRecord[Any] | None = None
    spell: Spell | None = None
    none_means: str = ""
    imitator: Imitator | None = None
    evidence: Sequence[Case] = ()  # the cases on which a named bug must behave the same
    passed: list[Case] = field(default_factory=list)
    first_output: Attempt | None = None

    def run(self, cases: Sequence[Case]) -> None:
        for case in cases:
            self.judge(case, attempt(self.function, case))

    def judge(self, case: Case, tried: Attempt, large: dict[str, str] | None = None) -> None:
        """Raise CheckError if the attempt is wrong. `large` spells a case from a ladder."""
        if report := self.fault(case, tried, large):
            _display(tried)
            heading = (
                "✗ The smallest of our cases on which it fails, ready to paste into a cell:"
            )
            raise CheckError(f"{heading}\n\n{report}") from tried.error
        if large is None:
            self.passed.append(case)
        if not self.first_output and (tried.printed or tried.displayed):
            self.first_output = tried

    def fault(self, case: Case, tried: Attempt, large: dict[str, str] | None = None) -> str:
        """The case and what went wrong on it, or "" if the attempt is right."""
        if isinstance(tried.error, NotImplementedError):
            raise _UnwrittenError
        expected = self.reference(*case)
        if tried.error:
            explanation = list(explain_error(tried.error, what_is_wanted(self.reference)))
        elif difference := first_difference(tried.result, expected):
            explanation = list(explain_result(tried.result, difference, self.none_means))
            if large is None:
                explanation += self._likely_cause(case, tried.result)
        else:
            return ""
        if self.record and isinstance(case[0], str) and not tried.gave_up:
            padded = self.record.to_text(self.record.parse(case[0]))
            explanation += invisible_cause(case[0], padded, self._is_right_on)
        if tried.printed:
            explanation.append("\nOn this case it printed:\n" + indent(tried.printed, "  "))
        names = argument_names(self.reference, len(case))
        spelled = large or self._spelled(names, case)
        code = as_code(self.function, dict(zip(names, case)), spelled, may_hang=tried.gave_up)
        return "\n".join([*code, f"\nexpected: {brief(expected)}", *explanation])

    def _is_right_on(self, text: str) -> bool:
        tried = attempt(self.function, (text,))
        return not (tried.error or first_difference(tried.result, self.reference(text)))

    def _spelled(self, names: list[str], case: Case) -> dict[str, str]:
        if self.spell:
            return self.spell(*case)
        return {names[0]: spelled_puzzle(self.record, case[0])} if self.record else {}

    def _likely_cause(self, case: Case, result: Any) -> Iterator[str]:
        if self.imitator and (
            suspects := suspects_for(
                self.imitator, self.reference, self.function, case, result, self.evidence
            )
        ):
            which = "each of these" if len(suspects) > 1 else "this mistake"
            yield f"\nIt behaves like {which}:"
            yield from as_bullet_points(suspects)
        elif self._repeats_an_earlier_answer(case, result):
            name = argument_names(self.reference, len(case))[1]
            yield f"\nThat was the answer to an earlier case, which differs only in `{name}`."
            yield "Is that argument ignored, or is a dictionary kept between calls?"

    def _repeats_an_earlier_answer(self, case: Case, result: Any) -> bool:
        """Is it the answer to an earlier case that differs only in its second argument?"""
        if self.record is None or not isinstance(result, tuple | list):
            return False  # a single number or letter repeats too often by chance
        alike = (c for c in self.passed if c != case and (c[0], c[2:]) == (case[0], case[2:]))
        return any(not first_difference(result, self.reference(*earlier)) for earlier in alike)


def announce(
    trial: Trial, reach_verdict: Callable[[], str], record: Callable[[Outcome], None]
) -> None:
    """Record the verdict. Print it, or raise it as a CheckError if the function has failed."""
    if not callable(trial.function):
        raise CheckError(
            f"✗ This check needs the function itself, and was given {brief(trial.function)}.\n"
            "Write just its name, with no brackets after it."
        )
    try:
        verdict = reach_verdict()
    except _UnwrittenError:
        say("Waiting for your code: replace `raise NotImplementedError` and run again.")
        record(Outcome.UNTRIED)
        return
    except CheckError:
        record(Outcome.FAILED)
        raise
    if trial.first_output:
        say(f"The first of our cases with any output gave:\n{trial.first_output.printed}")
        _display(trial.first_output)
    say(verdict)
    record(Outcome.PASSED)


def _display(tried: Attempt) -> None:
    for output in tried.displayed:
        output.display()  # type: ignore[no-untyped-call]

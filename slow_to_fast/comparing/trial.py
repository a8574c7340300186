"""Judging one function against another, case by case."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import indent

from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import (
    argument_names,
    explain_error,
    explain_result,
    short_repr,
    what_is_wanted,
)
from slow_to_fast.comparing.pasting import IMPORTS, CaseAsCode, call_as_code
from slow_to_fast.errors import CheckError
from slow_to_fast.running.attempt import Attempt, Case, Function, attempt

_FAILURE = "✗ The smallest of our cases on which it fails, ready to paste into a cell:"


class NotWrittenError(Exception):
    """The function is still a stub, which only raises NotImplementedError."""


class Trial:
    """A reader's `function`, the `reference` that it should match, and the cases passed."""

    imports: Mapping[str, str] = IMPORTS  # what the code for a failing case may need
    none_means = ""  # what to say about a wrong None, where None can be right

    def __init__(self, function: Function, reference: Function, as_code: CaseAsCode) -> None:
        self.function, self.reference, self._as_code = function, reference, as_code
        self.passed: list[Case] = []
        self.first_output: Attempt | None = None  # the first that printed or displayed anything

    def run(self, cases: Sequence[Case]) -> None:
        for case in cases:
            self.judge(case, attempt(self.function, case))

    def judge(self, case: Case, tried: Attempt, large: dict[str, str] | None = None) -> None:
        """Raise CheckError if the attempt is wrong.

        `large` marks a case that is too large to count or to study, and gives code for it.
        """
        if report := self.report_on(case, tried, large):
            tried.show_displays()
            raise CheckError(f"{_FAILURE}\n\n{report}") from tried.error
        if large is None:
            self.passed.append(case)
        if not self.first_output and (tried.printed or tried.displayed):
            self.first_output = tried

    def report_on(self, case: Case, tried: Attempt, large: dict[str, str] | None = None) -> str:
        """The case and what went wrong on it, or "" if the attempt is right."""
        if isinstance(tried.error, NotImplementedError):
            raise NotWrittenError
        expected = self.reference(*case)
        if tried.error:
            explanation = list(explain_error(tried.error, what_is_wanted(self.reference)))
        elif difference := first_difference(tried.result, expected):
            explanation = list(explain_result(tried.result, difference, self.none_means))
        else:
            return ""
        if large is None:
            explanation += self.likely_causes(case, tried)
        if tried.printed:
            explanation.append("\nOn this case it printed:\n" + indent(tried.printed, "  "))
        given = large or self._as_code(*case)
        names = argument_names(self.reference, len(case))
        codes = {name: given.get(name) or repr(value) for name, value in zip(names, case)}
        call = call_as_code(self.function, codes, self.imports, may_hang=tried.gave_up)
        return "\n".join([*call, f"\nexpected: {short_repr(expected)}", *explanation])

    def likely_causes(self, case: Case, tried: Attempt) -> Iterable[str]:
        """More lines for a failure's report. Only a trial that knows the problem has any."""
        return ()

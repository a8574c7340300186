"""Trying a reader's function on a check's cases, and suggesting why it has failed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from inspect import getdoc
from typing import Any

from aoc_helpers._checks.invisible_spaces import invisible_cause
from aoc_helpers._diagnosis.switches import Imitator, Program, Suspects, as_blocks
from aoc_helpers._record import PuzzleRecord
from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import fail, what_went_wrong
from slow_to_fast.comparing.pasting import argument_names, call_as_code
from slow_to_fast.running.attempt import Attempt, Case, Function, attempt
from slow_to_fast.running.meters import processor_time
from slow_to_fast.running.tracebacks import readers_lines

EVIDENCE_SECONDS = 1.5  # how long we run the function on further cases
FEWEST_CASES_FOR_A_PAIR = 11


@dataclass
class Trial:
    """One run of a check on one function. `Check` describes the fields that it shares."""

    function: Function
    reference: Function
    record: PuzzleRecord[Any] | None
    imitator: Imitator | None
    none_means: str
    spell: Callable[..., dict[str, str]] | None
    evidence: Sequence[Case] = ()  # the cases on which a named bug must behave the same
    passed: list[Case] = field(default_factory=list)

    def run(self, cases: Sequence[Case]) -> None:
        for case in cases:
            self.judge(case, attempt(self.function, case))

    def judge(self, case: Case, tried: Attempt) -> None:
        """Raise CheckError if the attempt is wrong."""
        if report := self.report_on(case, tried):
            fail(tried, [*report, *self.likely_causes(case, tried)])
        self.passed.append(case)

    def report_on(
        self, case: Case, tried: Attempt, code: dict[str, str] | None = None
    ) -> list[str]:
        """The case and what went wrong, if anything. `code` stands for a huge argument."""
        if not (faults := what_went_wrong(tried, expected := self.reference(*case))):
            return []
        difference = None if tried.error else first_difference(tried.result, expected)
        if advice := difference and _advice_on_type(difference.actual, difference.expected):
            faults.append(f"\n{advice}")
        names = argument_names(self.reference, len(case))
        given = code or (self.spell(*case) if self.spell else {})
        if self.record and not given:
            given = {names[0]: self.record.as_code(case[0])}
        codes = {name: given.get(name) or repr(value) for name, value in zip(names, case)}
        return [*call_as_code(self.function, codes, may_hang=tried.gave_up), *faults]

    def likely_causes(self, case: Case, tried: Attempt) -> Iterator[str]:
        """More lines for the report of a failure, such as the name of a known mistake."""
        if suspects := self._suspects(case, tried.result):
            which = "each of these" if len(suspects) > 1 else "this mistake"
            yield f"\nIt behaves like {which}:"
            yield from (block.as_text() for block in as_blocks(suspects))
        elif self._repeats_an_earlier_answer(case, tried.result):
            name = argument_names(self.reference, len(case))[1]
            yield f"\nThat was the answer to an earlier case, which differs only in `{name}`."
            yield "Is that argument ignored, or is a dictionary kept between calls?"
        if isinstance(tried.error, TypeError) and not readers_lines(tried.error):
            yield f"\n{what_is_wanted(self.reference)}"  # it does not take our arguments
        if self.none_means and tried.result is None and not tried.error:
            yield self.none_means
        if self.record and isinstance(case[0], str) and not tried.gave_up:
            padded = self.record.to_text(self.record.parse(case[0]))
            yield from invisible_cause(case[0], padded, self._is_right_on)

    def _is_right_on(self, text: str) -> bool:
        return not what_went_wrong(attempt(self.function, (text,)), self.reference(text))

    def _suspects(self, failing: Case, result: Any) -> list[Suspects]:
        """The single mistakes, or else the pairs, that match the function on every case."""
        # A wrong program gives None when it crashes, so that result identifies nothing.
        if self.imitator is None or result is None:
            return []
        evidence = cache(self._results_on_evidence)

        def behaves_alike(program: Program) -> bool:
            if first_difference(result, self.reference(*failing, solve=program.answer)):
                return False
            # On one tiny case many bugs agree by chance, so a suspect must fit the others too.
            is_single = len(program.suspects) == 1
            for case, theirs in evidence():
                guess = self.reference(*case, solve=program.answer)
                if first_difference(theirs, guess) and not (is_single and guess is None):
                    return False
            return is_single or len(evidence()) >= FEWEST_CASES_FOR_A_PAIR

        for at_once in (1, 2):
            if alike := list(filter(behaves_alike, self.imitator.programs(at_once))):
                return list(dict.fromkeys(program.suspects for program in alike))
        return []

    def _results_on_evidence(self) -> list[tuple[Case, Any]]:
        """What the function returns, on as many cases as it can do in a moment."""
        results, deadline = [], processor_time() + EVIDENCE_SECONDS
        for case in self.evidence:
            if processor_time() > deadline or (tried := attempt(self.function, case)).gave_up:
                break
            if not tried.error:
                results.append((case, tried.result))
        return results

    def _repeats_an_earlier_answer(self, case: Case, result: Any) -> bool:
        """Is it the answer to an earlier case that differs only in its second argument?"""
        if self.record is None or not isinstance(result, tuple | list):
            return False  # a single number or letter repeats too often by chance
        alike = (c for c in self.passed if c != case and (c[0], c[2:]) == (case[0], case[2:]))
        return any(not first_difference(result, self.reference(*earlier)) for earlier in alike)


def what_is_wanted(reference: Function) -> str:
    """What arguments a function must take to stand in for this one, and what it returns."""
    arguments = ", ".join(argument_names(reference))
    return f"This checks a function({arguments}), which should return:\n{getdoc(reference)}"


def _advice_on_type(actual: Any, expected: Any) -> str:
    """Advice for a result that is nearly right, and is spoiled only by its type."""
    match actual, expected:
        case list() | tuple(), str() if list(actual) == list(expected):
            return 'The letters are right. Make one string of them with "".join(letters).'
        case str(), int() if actual.strip() == str(expected):
            return "The digits are right, but they are text. int() makes a number of them."
        case float(), Fraction() if abs(actual - expected) < 1e-9:
            return "That is very close, but a float is rounded. Use a Fraction to stay exact."
        case float(), int() if abs(expected) > 2**53:
            return "A float keeps only about 16 digits. Stay with int: use // and not /."
        case int(), int() if (actual - expected) % 2**32 == 0:
            return "That has overflowed, as NumPy's integers do. Python's int does not."
        case int(), int() if 0 < 10**12 * abs(actual - expected) < abs(expected) > 2**53:
            return "Only the last digits differ. Did it pass through a float? Use // and not /."
        case Iterator(), _:
            return "That holds no values until it is read. Put tuple() round it."
    return ""

"""Holding a function from a notebook cell against a reference, smallest case first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from inspect import getdoc, signature
from typing import Any

from aoc_helpers._feedback.attempt import Attempt, Case, attempt
from aoc_helpers._feedback.budget import OverBudgetError
from aoc_helpers._feedback.comparing import first_difference
from aoc_helpers._feedback.diagnosis import Mistake
from aoc_helpers._feedback.failure_report import (
    brief,
    explain_error,
    explain_printing,
    explain_result,
)
from aoc_helpers._feedback.record import PuzzleRecord
from aoc_helpers._feedback.time_limit import TimeIsUp
from aoc_helpers.errors import PlainError

Function = Callable[..., Any]


class CheckError(PlainError, AssertionError):
    """A function disagrees with the reference."""


@dataclass(frozen=True)
class Check:
    """A decorator that turns a reference function into the check of that name.

    The reference's docstring says what a reader's function should return. If it gets its
    answer from a keyword argument `solve`, each of `mistakes` can stand in for that, to name
    a reader's bug.
    """

    record: PuzzleRecord[Any]
    cases: Sequence[Case]  # smallest first
    mistakes: Sequence[Mistake] = ()
    if_quick: Sequence[Case] = ()  # larger cases, which a right but slow function is let off
    none_means: str = ""  # what to say about a wrong None, where None can be right
    # Python for a case's arguments, by name, where the first is not a puzzle or its text.
    spell: Callable[..., dict[str, str]] | None = None

    def __call__(self, reference: Function) -> Callable[[Function], None]:
        def check(function: Function) -> None:
            print(self._verdict(reference, function))

        check.__name__ = check.__qualname__ = reference.__name__
        check.__module__, check.__doc__ = reference.__module__, _wanted(reference)
        return check

    def _verdict(self, reference: Function, function: Function) -> str:
        if not callable(function):
            raise CheckError(
                f"✗ This check needs the function itself, and was given {brief(function)}.\n"
                "Write just its name, with no brackets after it."
            )
        cases, first_output = [*self.cases, *self.if_quick], None
        verdict = f"✓ Agrees with the reference on all {len(cases)} cases."
        for passed, case in enumerate(cases):
            tried = attempt(function, case)
            if isinstance(tried.error, NotImplementedError):
                return (
                    "Waiting for your code: replace `raise NotImplementedError` and run again."
                )
            if passed >= len(self.cases) and isinstance(
                tried.error, TimeIsUp | OverBudgetError
            ):
                verdict = (
                    f"✓ Agrees with the reference on {passed} cases. "
                    f"It is too slow for the {len(cases) - passed} largest."
                )
                break
            if tried.error or first_difference(tried.result, reference(*case)):
                _display(tried)
                report = "\n".join(self._report(reference, function, case, tried))
                raise CheckError(report) from tried.error
            if not first_output and (tried.printed or tried.displayed):
                first_output = tried
        if first_output:
            print(f"The first of our cases with any output gave:\n{first_output.printed}")
            _display(first_output)
        return verdict

    def _report(
        self, reference: Function, function: Function, case: Case, tried: Attempt
    ) -> Iterator[str]:
        expected = reference(*case)
        yield "✗ The smallest of our cases on which it fails, ready to paste into a cell:\n"
        yield from self._as_code(reference, function, case)
        yield f"\nexpected: {brief(expected)}"
        if tried.error:
            yield from explain_error(tried.error, _wanted(reference))
        elif difference := first_difference(tried.result, expected):
            yield from explain_result(tried.result, difference, self.none_means)
            if suspects := self._suspects(reference, function, case, tried.result):
                yield "\nIt behaves like this mistake:"
                yield from map(str, suspects)
        yield from explain_printing(tried.printed)

    def _as_code(self, reference: Function, function: Function, case: Case) -> Iterator[str]:
        """Its names are prefixed, so that pasting it leaves the lesson's own `puzzle` alone."""
        names = _argument_names(reference)
        values = self.spell(*case) if self.spell else {names[0]: self._spell_input(case[0])}
        values = dict(zip(names, map(repr, case))) | values
        if any("aoc_helpers" in value for value in values.values()):
            yield "import aoc_helpers"
        yield from (f"failing_{name} = {value}" for name, value in values.items())
        if (called := getattr(function, "__qualname__", "")).isidentifier():  # not a lambda
            yield f"{called}({', '.join(f'failing_{name}' for name in names)})"

    def _spell_input(self, given: Any) -> str:
        return _quoted(given) if isinstance(given, str) else parsing(self.record, given)

    def _suspects(
        self, reference: Function, function: Function, failing: Case, result: Any
    ) -> list[Mistake]:
        if result is None:  # a mistake's None only says that it has no answer here
            return []
        suspects = [
            wrong
            for wrong in self.mistakes
            if not first_difference(result, reference(*failing, solve=wrong))
        ]
        # On one tiny case many bugs agree by chance, so a suspect must fit the others too.
        for case in self.cases:
            if not suspects or isinstance((tried := attempt(function, case)).error, TimeIsUp):
                break
            suspects = [
                wrong
                for wrong in suspects
                if tried.error
                or (guess := reference(*case, solve=wrong)) is None
                or not first_difference(tried.result, guess)
            ]
        return suspects


def parsing(record: PuzzleRecord[Any], puzzle: Any) -> str:
    """Python that gives `puzzle`, by parsing it as the site would write it."""
    return (
        f"{record.parse.__module__.rpartition('.')[0]}.parse({_quoted(record.to_text(puzzle))})"
    )


def _quoted(text: str) -> str:
    return f'"""\\\n{text}"""'


def _argument_names(reference: Function) -> list[str]:
    return [name for name in signature(reference).parameters if name != "solve"]


def _wanted(reference: Function) -> str:
    arguments = ", ".join(_argument_names(reference))
    return f"This checks a function({arguments}), which should return:\n{getdoc(reference)}"


def _display(tried: Attempt) -> None:
    for output in tried.displayed:
        output.display()  # type: ignore[no-untyped-call]

"""Holding a function from a notebook cell against a reference, smallest case first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from inspect import getdoc, signature
from time import monotonic
from typing import Any, Protocol

from aoc_helpers._checks.difference import first_difference
from aoc_helpers._checks.failure_report import (
    brief,
    explain_error,
    explain_printing,
    explain_result,
)
from aoc_helpers._checks.scale import Ladder, Rung
from aoc_helpers._diagnosis.switches import Imitator, Suspects, listed
from aoc_helpers._record import PuzzleRecord
from aoc_helpers._running.attempt import Attempt, Case, attempt
from aoc_helpers._wording import say
from aoc_helpers.errors import PlainError

Function = Callable[..., Any]
EVIDENCE_SECONDS = 1.5  # for running a wrong function on further cases


class CheckError(PlainError, AssertionError):
    """A function disagrees with the reference."""


class _UnwrittenError(Exception):
    """The function is still a stub."""


class Checker(Protocol):
    def __call__(self, function: Function, at_scale: bool = False) -> None: ...


@dataclass(frozen=True)
class Check:
    """A decorator that turns a reference function into the check of that name.

    The reference's docstring says what a reader's function should return. If it gets its
    answer from a keyword argument `solve`, the `imitator`'s wrong programs stand in for that,
    to name a reader's bug.
    """

    record: PuzzleRecord[Any] | None  # if there is one, it spells the first argument
    cases: Sequence[Case]  # smallest first
    imitator: Imitator | None = None
    if_quick: Sequence[Case] = ()  # larger cases, which a right but slow function is let off
    none_means: str = ""  # what to say about a wrong None, where None can be right
    # Python for a case's arguments, by name, where the first is not a puzzle or its text.
    spell: Callable[..., dict[str, str]] | None = None
    ladders: Sequence[Ladder] = ()
    against: str = "the reference"
    before_ladders: int | None = None  # how many of `cases` a slow function can finish

    def __call__(self, reference: Function) -> Checker:
        def check(function: Function, at_scale: bool = False) -> None:
            say(self.verdict(reference, function, at_scale))

        check.__name__ = check.__qualname__ = reference.__name__
        check.__module__, check.__doc__ = reference.__module__, _wanted(reference)
        if self.ladders:
            check.__doc__ += "\nWith at_scale=True, it must also be fast."
        return check

    def verdict(self, reference: Function, function: Function, at_scale: bool = False) -> str:
        if not callable(function):
            raise CheckError(
                f"✗ This check needs the function itself, and was given {brief(function)}.\n"
                "Write just its name, with no brackets after it."
            )
        trial = _Trial(self, reference, function)
        try:
            verdict = trial.at_scale() if at_scale and self.ladders else trial.at_any_speed()
        except _UnwrittenError:
            return "Waiting for your code: replace `raise NotImplementedError` and run again."
        if chatty := trial.first_output:
            say(f"The first of our cases with any output gave:\n{chatty.printed}")
            _display(chatty)
        return f"✓ Agrees with {self.against} on {verdict}."


@dataclass
class _Trial:
    """One function's way through a check."""

    check: Check
    reference: Function
    function: Function
    first_output: Attempt | None = None
    passed: list[tuple[Case, Any]] = field(default_factory=list)

    def at_any_speed(self) -> str:
        self._run(self.check.cases)
        for done, case in enumerate(self.check.if_quick):
            if (tried := attempt(self.function, case)).gave_up:
                left = len(self.check.if_quick) - done
                return (
                    f"{len(self.check.cases) + done} cases. It is too slow for the {left}"
                    " largest"
                )
            self._judge(case, tried)
        return f"all {len(self.check.cases) + len(self.check.if_quick)} cases"

    def at_scale(self) -> str:
        first = self.check.cases[: self.check.before_ladders]
        self._run(first)
        for ladder in self.check.ladders:
            if slow := ladder.climb(
                self.function, lambda rung, tried: self._judge(rung.case, tried, rung)
            ):
                raise CheckError(slow)
        self._run(self.check.cases[len(first) :])
        return f"all {len(self.check.cases)} small cases, and it stays fast on large ones"

    def _run(self, cases: Sequence[Case]) -> None:
        for case in cases:
            self._judge(case, attempt(self.function, case))

    def _judge(self, case: Case, tried: Attempt, rung: Rung | None = None) -> None:
        if isinstance(tried.error, NotImplementedError):
            raise _UnwrittenError
        expected = self.reference(*case)
        if tried.error or first_difference(tried.result, expected):
            _display(tried)
            raise CheckError(
                "\n".join(self._report(case, expected, tried, rung))
            ) from tried.error
        self.passed.append((case, expected))
        if not self.first_output and (tried.printed or tried.displayed):
            self.first_output = tried

    def _report(
        self, case: Case, expected: Any, tried: Attempt, rung: Rung | None
    ) -> Iterator[str]:
        yield "✗ The smallest of our cases on which it fails, ready to paste into a cell:\n"
        yield from self._as_code(case, rung.spelled if rung else None)
        yield f"\nexpected: {brief(expected)}"
        if tried.error:
            yield from explain_error(tried.error, _wanted(self.reference))
        elif difference := first_difference(tried.result, expected):
            yield from explain_result(tried.result, difference, self.check.none_means)
            if not rung and (suspects := self._suspects(case, tried.result)):
                yield (
                    f"\nIt behaves like {'each of these' if suspects[1:] else 'this mistake'}:"
                )
                yield from listed(suspects)
            elif name := self._ignored_argument(case, tried.result):
                yield (
                    f"\nThat was the answer to an earlier case, which differs only in `{name}`."
                )
                yield (
                    "Is that argument ignored, or is a dictionary kept from one call to the"
                    " next?"
                )
        yield from explain_printing(tried.printed)

    def _as_code(self, case: Case, spelled: dict[str, str] | None) -> Iterator[str]:
        """Its names are prefixed, so that pasting it leaves the lesson's own `puzzle` alone."""
        names = _argument_names(self.reference)[: len(case)]
        spelled = spelled or self._spell(names[0], case)
        values = {name: spelled.get(name) or repr(value) for name, value in zip(names, case)}
        if any("aoc_helpers" in value for value in values.values()):
            yield "import aoc_helpers"
        yield from (f"failing_{name} = {value}" for name, value in values.items())
        if (called := getattr(self.function, "__qualname__", "")).isidentifier():  # no lambda
            yield f"{called}({', '.join(f'failing_{name}' for name in names)})"

    def _spell(self, first: str, case: Case) -> dict[str, str]:
        if self.check.spell:
            return self.check.spell(*case)
        if not (record := self.check.record):
            return {}
        return {
            first: _quoted(case[0]) if isinstance(case[0], str) else parsing(record, case[0])
        }

    def _ignored_argument(self, case: Case, result: Any) -> str:
        if self.check.record is None or not isinstance(result, tuple | list):
            return ""  # a lone number or letter repeats too often by chance
        for earlier, answer in self.passed:
            differing = [n for n, pair in enumerate(zip(earlier, case)) if pair[0] != pair[1]]
            if differing == [1] and not first_difference(result, answer):
                return _argument_names(self.reference)[1]
        return ""

    def _suspects(self, failing: Case, result: Any) -> list[Suspects]:
        if result is None or not self.check.imitator:  # a program's None only says it is stuck
            return []
        seen: list[tuple[Case, Any]] = []
        for at_once in (1, 2):
            programs = [
                program
                for program in self.check.imitator.programs(at_once)
                if not first_difference(result, self.reference(*failing, solve=program.answer))
            ]
            # On one tiny case many bugs agree by chance, so a suspect must fit the others too.
            seen = seen or (self._results() if programs else [])
            for case, given in seen:
                programs = [
                    program
                    for program in programs
                    if (
                        (guess := self.reference(*case, solve=program.answer)) is None
                        and at_once == 1
                    )
                    or not first_difference(given, guess)
                ]
            if programs and (at_once == 1 or len(seen) > 10):
                return list(dict.fromkeys(program.suspects for program in programs))
        return []

    def _results(self) -> list[tuple[Case, Any]]:
        """What the function returns, on as many cases as it can do in a moment."""
        results, deadline = [], monotonic() + EVIDENCE_SECONDS
        for case in self.check.cases:
            if monotonic() > deadline or (tried := attempt(self.function, case)).gave_up:
                break
            if not tried.error:
                results.append((case, tried.result))
        return results


def parsing(record: PuzzleRecord[Any], puzzle: Any) -> str:
    """Python that gives `puzzle`, by parsing it as the site would write it."""
    return f"aoc_helpers.{record.name}.parse({_quoted(record.to_text(puzzle))})"


def _quoted(text: str) -> str:
    return f'"""\\\n{text}"""'


def _argument_names(reference: Function) -> list[str]:
    try:
        return [name for name in signature(reference).parameters if name != "solve"]
    except ValueError:  # some built-ins have no signature
        return ["input"]


def _wanted(reference: Function) -> str:
    arguments = ", ".join(_argument_names(reference))
    return (
        f"This checks a function({arguments}), which should"
        f" return:\n{getdoc(reference) or 'the same as the slow one.'}"
    )


def _display(tried: Attempt) -> None:
    for output in tried.displayed:
        output.display()  # type: ignore[no-untyped-call]

"""Checks, which compare a function from a notebook cell with our reference function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import fill
from typing import Any

from aoc_helpers._checks.scale import Ladder, SpeedTest
from aoc_helpers._checks.trial import Trial, what_is_wanted
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers._record import PuzzleRecord
from slow_to_fast.comparing.verdicts import judging
from slow_to_fast.running.attempt import Case, Function, attempt
from slow_to_fast.wording import say


@dataclass(frozen=True)
class Check:
    """A decorator that turns a reference function into the check of the same name.

    The reference's docstring says what a reader's function should return. To have bugs named,
    give an `imitator`, and let the reference get its answer from a keyword argument `solve`.
    The check then tries each of the imitator's wrong programs in place of `solve`.
    """

    record: PuzzleRecord[Any] | None  # if given, the first argument is one of its puzzles
    cases: Sequence[Case]  # smallest first
    imitator: Imitator | None = None
    # Given a case's arguments, this lists what no real input has, such as "a move of 0 crates".
    oddities: Callable[..., list[str]] = lambda *_: []
    if_quick: Sequence[Case] = ()  # larger cases, which a slow function need not finish
    none_means: str = ""  # what to say about a wrong None, where None can be right
    # From a case to code for any argument whose repr() cannot be pasted into a cell, by name.
    spell: Callable[..., dict[str, str]] | None = None
    ladders: Sequence[Ladder] = ()  # with these, the check supports `at_scale=True`
    before_ladders: int | None = None  # how many of `cases` a slow function can finish

    def __call__(self, reference: Function) -> Callable[..., None]:

        def check(
            function: Function, at_scale: bool = False, insist: bool = False, ours: bool = False
        ) -> None:
            trial = Trial(
                function, reference, self.record, self.imitator, self.none_means, self.spell
            )
            # Our version stands just under the reader's, where a tick could pass for theirs.
            opening = "Our version agrees" if ours else "✓ Agrees"
            with judging(function, check, {"at_scale": at_scale, "insist": insist}):
                say(f"{opening} {self._verdict(trial, at_scale, insist)}")

        check.__name__ = check.__qualname__ = reference.__name__
        check.__module__, check.__doc__ = reference.__module__, what_is_wanted(reference)
        if self.ladders:
            check.__doc__ += "\nWith at_scale=True, it must also be fast."
        return check

    def _verdict(self, trial: Trial, at_scale: bool, insist: bool) -> str:
        """Try every case. Returns the words that follow "✓ Agrees", or raises CheckError."""
        odd = [] if insist else [case for case in self.cases if self.oddities(*case)]
        trial.evidence = required = [case for case in self.cases if case not in odd]
        if at_scale and self.ladders:
            total, notes = len(self.cases), self._test_speed(trial, required)
            ending = "small cases, and it stays fast on large ones."
        else:
            total, notes, ending = len(self.cases) + len(self.if_quick), [], "cases."
            trial.run(required)
            if skipped := self._run_while_quick(trial):
                ending += f" It is too slow for the {skipped} largest."
        notes += self._note_on_odd_cases(trial, odd)
        count = f"all {total}" if len(trial.passed) == total else len(trial.passed)
        return "\n".join([f"with the reference on {count} {ending}", *notes])

    def _run_while_quick(self, trial: Trial) -> int:
        """Returns how many of the larger cases were left out."""
        for done, case in enumerate(self.if_quick):
            if (tried := attempt(trial.function, case)).gave_up:
                return len(self.if_quick) - done
            trial.judge(case, tried)
        return 0

    def _test_speed(self, trial: Trial, cases: list[Case]) -> list[str]:
        """Run the cases and the ladders. Returns a note if the function could be neater."""
        first = cases[: self.before_ladders]
        trial.run(first)
        notes = [SpeedTest(ladder, trial).run() for ladder in self.ladders]
        trial.run(cases[len(first) :])
        return [note for note in notes if note][:1]

    def _note_on_odd_cases(self, trial: Trial, odd: list[Case]) -> list[str]:
        """A function need not handle these, but we show the first one that it gets wrong."""
        trial.evidence = self.cases
        # A case with only one oddity shows the cause most plainly.
        for case in sorted(odd, key=lambda case: len(self.oddities(*case))):
            if report := trial.report_on(case, tried := attempt(trial.function, case)):
                oddities = " and ".join(self.oddities(*case))
                note = (
                    f"Note: it goes wrong on this case, which has {oddities}. No real input"
                    " has that, so you need not mend it."
                )
                return ["", fill(note, 88), "", *report, *trial.likely_causes(case, tried)]
            trial.passed.append(case)
        return []

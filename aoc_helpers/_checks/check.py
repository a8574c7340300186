"""Checks, which hold a function from a notebook cell against our reference function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from textwrap import fill
from typing import Any, Protocol

from aoc_helpers._checks.scale import Climb, Ladder
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers._lesson import turns
from aoc_helpers._record import PuzzleRecord
from slow_to_fast.comparing.failure_report import Spell, what_is_wanted
from slow_to_fast.comparing.trial import Trial, announce
from slow_to_fast.growth.timing import Function
from slow_to_fast.running.attempt import Case, attempt


class Checker(Protocol):
    def __call__(
        self,
        function: Function,
        at_scale: bool = False,
        insist: bool = False,
        ours: bool = False,
    ) -> None: ...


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
    spell: Spell | None = None  # for arguments whose repr() cannot be pasted into a cell
    ladders: Sequence[Ladder] = ()  # with these, the check supports `at_scale=True`
    before_ladders: int | None = None  # how many of `cases` a slow function can finish

    def __call__(self, reference: Function) -> Checker:
        def check(
            function: Function, at_scale: bool = False, insist: bool = False, ours: bool = False
        ) -> None:
            trial = Trial(
                reference, function, self.record, self.spell, self.none_means, self.imitator
            )
            # Our version stands just under the reader's, where a tick could pass for theirs.
            opening = "Our version agrees" if ours else "✓ Agrees"
            arguments = {"at_scale": at_scale, "insist": insist}
            announce(
                trial,
                lambda: f"{opening} {self._verdict(trial, at_scale, insist)}",
                partial(turns.record, function, check, arguments),
            )

        check.__name__ = check.__qualname__ = reference.__name__
        check.__module__, check.__doc__ = reference.__module__, what_is_wanted(reference)
        if self.ladders:
            check.__doc__ += "\nWith at_scale=True, it must also be fast."
        return check

    def _verdict(self, trial: Trial, at_scale: bool, insist: bool) -> str:
        """How a pass goes on after its opening words. A failure raises CheckError."""
        odd = [] if insist else [case for case in self.cases if self.oddities(*case)]
        trial.evidence = required = [case for case in self.cases if case not in odd]
        if at_scale and self.ladders:
            total, remarks = len(self.cases), self._climb(trial, required)
            ending = "small cases, and it stays fast on large ones."
        else:
            total, remarks, ending = len(self.cases) + len(self.if_quick), [], "cases."
            trial.run(required)
            if skipped := self._run_while_quick(trial):
                ending += f" It is too slow for the {skipped} largest."
        remarks += self._note_on_odd_cases(trial, odd)
        count = f"all {total}" if len(trial.passed) == total else len(trial.passed)
        return "\n".join([f"with the reference on {count} {ending}", *remarks])

    def _run_while_quick(self, trial: Trial) -> int:
        """Returns how many of the larger cases were left out."""
        for done, case in enumerate(self.if_quick):
            if (tried := attempt(trial.function, case)).gave_up:
                return len(self.if_quick) - done
            trial.judge(case, tried)
        return 0

    def _climb(self, trial: Trial, cases: list[Case]) -> list[str]:
        """Returns a remark if the function could be neater."""
        first = cases[: self.before_ladders]
        trial.run(first)
        climbs = (
            Climb(each, trial.function, trial.reference, trial.judge) for each in self.ladders
        )
        remarks = [remark for climb in climbs if (remark := climb.remark())]
        trial.run(cases[len(first) :])
        return remarks[:1]

    def _note_on_odd_cases(self, trial: Trial, odd: list[Case]) -> list[str]:
        """A function need not handle these, but we show the first one that it gets wrong."""
        trial.evidence = self.cases
        # A case with only one oddity shows the cause most plainly.
        for case in sorted(odd, key=lambda case: len(self.oddities(*case))):
            if report := trial.fault(case, attempt(trial.function, case)):
                oddities = " and ".join(self.oddities(*case))
                note = (
                    f"Note: it goes wrong on this case, which has {oddities}. No real input"
                    " has that, so you need not mend it."
                )
                return ["", fill(note, 88), "", report]
            trial.passed.append(case)
        return []

"""The reader's turns. Each check records its verdict here, and a turn shows its own check's."""

import sys
from collections.abc import Callable, Mapping
from enum import Enum
from inspect import signature
from typing import Any, NamedTuple

AnyCheck = Callable[..., None]  # one of a puzzle's checks, or `compare`


class Outcome(Enum):
    PASSED = "✓ passed"
    FAILED = "✗ failed"
    UNTRIED = "○ not yet tried"


class Turn:
    """One row for `lesson.list_turns`: the heading above a turn, and the check that judges it.

    Give the check's other arguments by name, as in
    `Turn("Your turn: move no crates", checks.top_crates, at_scale=True)`.
    """

    def __init__(self, heading: str, check: AnyCheck, **arguments: Any) -> None:
        bound = signature(check).bind_partial(**arguments)
        bound.apply_defaults()
        self.heading, self._check, self._settings = heading, check, _described(bound.arguments)


class _Verdict(NamedTuple):
    """What came of one call of a check."""

    check: AnyCheck
    settings: dict[str, str]  # the call's other arguments, such as at_scale
    outcome: Outcome

    def answers(self, check: AnyCheck, settings: dict[str, str]) -> bool:
        """Does this settle a turn that has that check, with those settings?"""
        if self.check is not check:
            return False
        differing = {
            given for name, given in self.settings.items() if given != settings.get(name, given)
        }
        # To pass with at_scale=True or insist=True is also to pass without it.
        return not differing or (differing == {"True"} and self.outcome is Outcome.PASSED)


_verdicts: dict[str, list[_Verdict]] = {}  # for each name in the notebook, oldest first
listeners: list[Callable[[], None]] = []  # these are called after each verdict


def record(
    function: object, check: AnyCheck, arguments: Mapping[str, Any], outcome: Outcome
) -> None:
    """Keep a verdict under each name that the notebook has for the function."""
    verdict = _Verdict(check, _described(arguments), outcome)
    for name, value in list(vars(sys.modules["__main__"]).items()):
        if value is function:
            _verdicts.setdefault(name, []).append(verdict)
    for listener in listeners:
        listener()


def outcome_of(name: str, turn: Turn | str) -> Outcome:
    """The last verdict of the turn's own check, on the function of this name.

    If the turn is only a heading, its own check is the first that the function was given to.
    """
    if not (verdicts := _verdicts.get(name)):
        return Outcome.UNTRIED
    if isinstance(turn, Turn):
        check, settings = turn._check, turn._settings
    else:
        check, settings, _ = verdicts[0]
    own = [verdict.outcome for verdict in verdicts if verdict.answers(check, settings)]
    return own[-1] if own else Outcome.UNTRIED


def _described(arguments: Mapping[str, Any]) -> dict[str, str]:
    """A function is known by its name, since running its cell again makes a new function."""
    return {name: getattr(value, "__name__", repr(value)) for name, value in arguments.items()}

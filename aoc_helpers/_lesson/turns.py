"""The reader's turns. We keep every check's verdicts, and a turn shows its own check's."""

import sys
from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, NamedTuple

from slow_to_fast.comparing.verdicts import listeners

# The words for a verdict, by whether the function passed.
_OUTCOMES = {True: "✓ passed", False: "✗ failed", None: "○ not yet tried"}


class Turn:
    """One row for `lesson.list_turns`: the heading above a turn, and the check that judges it.

    Give the check's other arguments by name, as in
    `Turn("Your turn: move no crates", checks.top_crates, at_scale=True)`.
    """

    def __init__(self, heading: str, check: Callable[..., None], **arguments: Any) -> None:
        bound = signature(check).bind_partial(**arguments)
        bound.apply_defaults()
        self.heading, self._check, self._arguments = heading, check, _as_text(bound.arguments)


class _Verdict(NamedTuple):
    check: object
    arguments: dict[str, str]  # the check's other arguments, by name
    has_passed: bool | None  # None if the function is still a stub


_verdicts: dict[str, list[_Verdict]] = {}  # for each name in the notebook, oldest first


def _keep(function: object, check: object, given: dict[str, Any], passed: bool | None) -> None:
    """Keep a verdict under each name that the notebook has for the function."""
    for name, value in list(vars(sys.modules["__main__"]).items()):
        if value is function:
            _verdicts.setdefault(name, []).append(_Verdict(check, _as_text(given), passed))


listeners.append(_keep)


def outcome_of(name: str, turn: Turn | str) -> str:
    """The last verdict of the turn's own check, on the function of this name.

    If the turn is only a heading, its own check is the first that the function was given to.
    """
    if not (verdicts := _verdicts.get(name)):
        return _OUTCOMES[None]
    check, arguments = verdicts[0].check, verdicts[0].arguments
    if isinstance(turn, Turn):
        check, arguments = turn._check, turn._arguments
    own = [each for each in verdicts if each.check is check and _counts_for(each, arguments)]
    return _OUTCOMES[own[-1].has_passed if own else None]


def _counts_for(verdict: _Verdict, wanted: Mapping[str, str]) -> bool:
    """Does this verdict settle a turn whose check has the `wanted` arguments?"""
    given = verdict.arguments
    differing = {value for name, value in given.items() if value != wanted.get(name, value)}
    # To pass with at_scale=True or insist=True is also to pass without it.
    return not differing or (differing == {"True"} and verdict.has_passed is True)


def _as_text(arguments: Mapping[str, Any]) -> dict[str, str]:
    """A function is known by its name, since running its cell again makes a new function."""
    return {name: getattr(value, "__name__", repr(value)) for name, value in arguments.items()}

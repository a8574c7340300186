"""Announcing how a trial ended: to the reader, and to whatever keeps a record of verdicts."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from slow_to_fast.comparing.failure_report import short_repr
from slow_to_fast.comparing.trial import NotWrittenError, Trial
from slow_to_fast.errors import CheckError
from slow_to_fast.running.attempt import Function
from slow_to_fast.wording import say


class Outcome(Enum):
    PASSED = "✓ passed"
    FAILED = "✗ failed"
    UNTRIED = "○ not yet tried"


class Verdict(NamedTuple):
    """What came of giving a function to a check, such as `compare`."""

    check: Function
    arguments: Mapping[str, Any]  # the check's other arguments, by name
    outcome: Outcome


# After each verdict, these are called in order, with the function and the verdict on it.
listeners: list[Callable[[Function, Verdict], None]] = []


def announce(
    function: Function,
    trial: Trial,
    run: Callable[[], str],
    check: Function,
    arguments: Mapping[str, Any],
) -> None:
    """Run a trial of the reader's function, and print or raise its verdict.

    `run` returns the words for a pass, or raises CheckError. `check` and its `arguments` are
    only passed on to the listeners.
    """
    if not callable(function):
        given = short_repr(function)
        raise CheckError(
            f"✗ This check needs the function itself, and was given {given}.\n"
            "Write just its name, with no brackets after it."
        )

    def tell_listeners(outcome: Outcome) -> None:
        for listener in listeners:
            listener(function, Verdict(check, arguments, outcome))

    try:
        words = run()
    except NotWrittenError:
        say("Waiting for your code: replace `raise NotImplementedError` and run again.")
        tell_listeners(Outcome.UNTRIED)
        return
    except CheckError:
        tell_listeners(Outcome.FAILED)
        raise
    if trial.first_output:
        say(f"The first of our cases with any output gave:\n{trial.first_output.printed}")
        trial.first_output.show_displays()
    say(words)
    tell_listeners(Outcome.PASSED)

"""Passing on each check's verdict to whatever keeps a record, such as a list of turns."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from slow_to_fast.comparing.failure_report import short_repr
from slow_to_fast.errors import CheckError
from slow_to_fast.running.attempt import Function

# After each verdict, these are called in order. They are given the function, the check, its
# other arguments by name, and whether the function passed, which is None for a stub.
listeners: list[Callable[[Function, Function, dict[str, Any], bool | None], None]] = []


@contextmanager
def judging(function: Function, check: Function, arguments: dict[str, Any]) -> Iterator[None]:
    """Try the reader's function inside this block, and the listeners are told the verdict."""
    if not callable(function):
        raise CheckError(
            f"✗ This check needs the function itself, and was given {short_repr(function)}.\n"
            "Write just its name, with no brackets after it."
        )

    def tell_listeners(has_passed: bool | None) -> None:
        for listener in listeners:
            listener(function, check, arguments, has_passed)

    try:
        yield
    except NotImplementedError:
        print("Waiting for your code: replace `raise NotImplementedError` and run again.")
        tell_listeners(None)
    except CheckError:
        tell_listeners(False)
        raise
    else:
        tell_listeners(True)

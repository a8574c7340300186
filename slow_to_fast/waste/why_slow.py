"""Running the start of a reader's slow function, and saying what it wastes."""

import copy
import inspect
from collections.abc import Callable
from functools import partial
from traceback import walk_tb
from typing import Any

from slow_to_fast.errors import CheckError
from slow_to_fast.running.attempt import attempt
from slow_to_fast.running.limits import LimitError
from slow_to_fast.running.tracebacks import is_readers
from slow_to_fast.waste.findings import findings_in
from slow_to_fast.waste.report import Report
from slow_to_fast.waste.watching import Watcher
from slow_to_fast.wording import plural, quote

# Counted work ends a run well before these. They are for code that we cannot see inside.
MOST_SECONDS, MOST_BYTES = 4.0, 400_000_000


def why_slow(function: Callable[..., Any], *arguments: Any) -> Report:
    """Watch the start of `function(*arguments)`, stop it, and report what work it wastes.

    Give it your slow function and the real input, as in `why_slow(part2, puzzle)`. It works on
    copies of the arguments, and comes back within a few seconds.
    """
    name = getattr(function, "__name__", "your function")
    watcher = Watcher()
    job = _on_copies(function, arguments)
    error = attempt(watcher.watch, (job,), MOST_SECONDS, MOST_BYTES).error
    notes = watcher.notes
    if not notes.functions and not isinstance(error, TypeError):
        raise CheckError(
            f"why_slow cannot find the Python source of {name}. Give it a function that you"
            " have written with def, in a cell or in a file."
        )
    findings = findings_in(notes)
    opening = _how_it_ended(name, watcher, error)
    if findings:
        opening += " What follows is a clue from this much of one run, and not a proof."
    return Report(opening, findings, notes)


def _how_it_ended(name: str, watcher: Watcher, error: BaseException | None) -> str:
    steps = plural(watcher.notes.steps(), "step")
    if watcher.has_coasted:
        return f"We let `{name}` get through its first loops, and watched what came next."
    if watcher.has_stopped_it:
        return f"We watched the start of `{name}`."
    if isinstance(error, LimitError):
        return f"We watched the start of `{name}`, and had to stop it {error.when}."
    if error is None:
        return f"`{name}` finished by itself, after {steps}."
    lines = [
        line
        for frame, line in walk_tb(error.__traceback__)
        if is_readers(frame.f_code.co_filename)
    ]
    where = f" on line {lines[-1]}" if lines else ""
    what = f"{type(error).__name__}: {quote(str(error))}"
    return f"After {steps}, `{name}` crashed{where}, with {what}."


def _on_copies(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Callable[[], Any]:
    if not callable(function):
        raise CheckError(
            "why_slow needs the function itself, and then its arguments. Write"
            " why_slow(solve, puzzle), and not why_slow(solve(puzzle))."
        )
    if inspect.isgeneratorfunction(function):
        raise CheckError(
            "Calling a generator function runs none of its code. Give why_slow the function"
            " that takes the items from it."
        )
    try:
        # A method's own object is copied along with it.
        function, arguments = copy.deepcopy((function, arguments))
    except (TypeError, RecursionError) as error:
        raise CheckError(
            f"why_slow works on copies of your arguments, but could not copy them: {error}.\n"
            "Give it a function that takes plain data, such as the input's text."
        ) from None
    return partial(function, *arguments)

"""Running the start of a reader's slow program, and saying what it wastes."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from functools import partial
from typing import Any

from slow_to_fast.errors import CheckError
from slow_to_fast.waste.functions import Loan
from slow_to_fast.waste.report import Report
from slow_to_fast.waste.scripts import prepare_script
from slow_to_fast.waste.watcher import OnTick, Watcher

SCRIPT_SECONDS, FUNCTION_SECONDS = 20.0, 10.0
# However early a finding comes, we watch this many steps. A script may begin with part 1.
SCRIPT_STEPS, FUNCTION_STEPS = 20_000_000, 1_000_000


def why_slow(function: Any, *arguments: Any, **named: Any) -> Report:
    """Watch the start of a slow run, stop it, and report what work it wastes.

    Give it your slow function and the real input, as in `why_slow(part2, puzzle)`. It works on
    copies of the arguments and globals. Or give it a script, as in `why_slow("day12.py")`.
    """
    with ExitStack() as stack:
        nowhere = stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        stack.enter_context(redirect_stdout(nowhere))
        stack.enter_context(redirect_stderr(nowhere))
        if isinstance(function, str | os.PathLike):
            return watch_script(os.fspath(function), [*map(str, arguments)], **named)
        return _watch_function(function, arguments, named)


def watch_script(
    file: str,
    arguments: Sequence[str] = (),
    seconds: float = SCRIPT_SECONDS,
    on_tick: OnTick = lambda _: None,
) -> Report:
    """`on_tick` is called at once and then many times a second, to show the progress."""
    watcher = Watcher(seconds, SCRIPT_STEPS, on_tick)
    on_tick(watcher)
    with ExitStack() as afterwards:
        try:
            job = prepare_script([file, *arguments], watcher.program, afterwards)
        except OSError as error:
            raise CheckError(f"{file} could not be opened: {error.strerror}.") from None
        except (SyntaxError, ValueError) as error:
            raise CheckError(f"{file} is not valid Python: {error}") from None
        return Report(os.path.basename(file), watcher.watch(job))


def _watch_function(function: Any, arguments: tuple[Any, ...], named: dict[str, Any]) -> Report:
    if not callable(function):
        raise CheckError(
            "why_slow needs the function itself, and then its arguments. Write"
            " why_slow(solve, puzzle), and not why_slow(solve(puzzle))."
        )
    name = getattr(function, "__name__", "your function")
    watcher = Watcher(FUNCTION_SECONDS, FUNCTION_STEPS, on_tick=lambda _: None)
    with ExitStack() as afterwards:
        loan = Loan(watcher.evidence, afterwards)
        try:  # a method's own object is copied along with it
            job = loan.copy(partial(function, *arguments, **named))
        except (TypeError, RecursionError) as error:
            raise CheckError(
                "why_slow works on copies of your arguments, but could not copy them:"
                f" {error}.\nGive it a function that takes plain data, such as text."
            ) from None
        loan.take_all_reached_from(job)
        if not watcher.program.lines:
            raise CheckError(
                f"why_slow cannot find the Python source of {name}. Give it a function that you"
                " have written with def, in a file or in a cell with no %%time."
            )
        return Report(name, watcher.watch(job))

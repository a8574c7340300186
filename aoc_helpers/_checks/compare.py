"""A check for any puzzle: the reader's fast function, against the reader's slow one."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from functools import wraps
from inspect import signature
from typing import Any

from aoc_helpers._checks.check import Check, Function
from aoc_helpers._checks.failure_report import brief
from aoc_helpers._running import attempt
from aoc_helpers._running.attempt import Case
from aoc_helpers._running.guard import stop_after
from aoc_helpers._wording import say
from aoc_helpers.errors import InputError


def compare(
    fast: Function,
    slow: Function,
    make_input: Callable[[int], Any],
    sizes: Iterable[int] = range(1, 11),
    tries: int = 20,
) -> None:
    """Hold `fast` against `slow` on `tries` inputs of each size, and show the smallest failure.

    `make_input(size)` returns their argument, or a tuple if they take several. It may use the
    `random` module, which is seeded so that every run is the same.
    """
    sizes = sorted(sizes)
    cases = [new_case(slow, make_input, size, seed) for size in sizes for seed in range(tries)]
    if not cases:
        raise InputError("there is nothing to compare: give at least one size and one try")
    reference = stop_after(attempt.PATIENCE_SECONDS)(_on_a_copy(slow))
    check = Check(None, cases, against=f"the slow one, for sizes {sizes[0]} to {sizes[-1]},")
    say(check.verdict(reference, _on_a_copy(fast) if callable(fast) else fast))


def new_case(
    function: Function, make_input: Callable[[int], Any], size: int, seed: int = 0
) -> Case:
    """The arguments for one call. The reader's own random numbers are left as they were."""
    theirs = random.getstate()
    random.seed(f"{size} {seed}")
    try:
        made = make_input(size)
    finally:
        random.setstate(theirs)
    with suppress(ValueError):  # some built-ins have no signature
        needed = [p for p in signature(function).parameters.values() if p.default is p.empty]
        if len(needed) > 1 and isinstance(made, tuple):
            return made
    return (made,)


def _on_a_copy(function: Function) -> Function:
    """So that one which changes its input cannot spoil it for the other, or for the report."""

    @wraps(function)
    def copying(*case: Any) -> Any:
        try:
            return function(*deepcopy(case))
        except Exception as error:
            error.add_note(f"It was given: {', '.join(map(brief, case))}")
            raise

    return copying

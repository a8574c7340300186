"""Correct solutions in many styles, each with the verdict that its check ought to give.

A fast one has found its puzzle's trick. A slow one has not, however well it is tuned.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from aoc_helpers.dice import checks as dice_checks
from aoc_helpers.discs import checks as discs_checks
from aoc_helpers.practice import checks as practice_checks
from aoc_helpers.stacks import checks as stacks_checks
from benchmarks.solutions import dice, discs, practice, stacks


class Sample(NamedTuple):
    check: Callable[..., Any]
    function: Callable[..., Any]
    is_fast: bool


VERDICTS = [
    Sample(getattr(checks, name), function, is_fast)
    for checks, module in [
        (stacks_checks, stacks),
        (discs_checks, discs),
        (dice_checks, dice),
        (practice_checks, practice),
    ]
    for is_fast, solutions in [(True, module.FAST), (False, module.SLOW)]
    for name, functions in solutions.items()
    for function in functions
]

"""What a check says about a failed attempt, in words for someone who is learning Python."""

import reprlib
from collections.abc import Iterator
from fractions import Fraction
from textwrap import indent
from typing import Any

from aoc_helpers._checks.difference import Difference
from aoc_helpers._running import attempt
from aoc_helpers._running.time_limit import TimeIsUp
from aoc_helpers._running.tracebacks import readers_lines
from aoc_helpers._wording import in_brief

MISSING_RETURN = "A function gives None when it ends with no `return`. Is one missing?"


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxtuple = self.maxlist = 12
        self.maxstring = self.maxother = 300

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if abs(x) < 10**100 else f"about {'-' * (x < 0)}{in_brief(abs(x))}"


brief = _Brief().repr


def explain_error(error: BaseException, wanted: str) -> Iterator[str]:
    """What stopped the function, and on which of the reader's lines."""
    if isinstance(error, TimeIsUp):
        yield f"actual:   no answer after {attempt.PATIENCE_SECONDS:g} seconds"
        yield "\nIs there a loop that never ends, or work that is done over and over?"
    else:
        yield f"actual:   {type(error).__name__}: {str(error)[:300]}"
    if lines := readers_lines(error):
        yield "\nIt stopped here:\n" + "\n".join(lines)
    elif isinstance(error, TypeError):  # the call itself did not fit
        yield f"\n{wanted}"
    if "NoneType" in str(error):
        yield f"\n{MISSING_RETURN}"


def explain_result(result: Any, difference: Difference, none_means: str) -> Iterator[str]:
    yield f"actual:   {brief(result)}"
    where, actual, expected = difference
    if where.count(".") + where.count("[") > 1:
        yield f"\nAt {where}, ours is {brief(expected)} and yours is {brief(actual)}."
    if result is None:
        unmeant = (
            "If you did not mean None: a function gives that when it ends with no `return`."
        )
        yield f"\n{none_means}\n{unmeant}" if none_means else f"\n{MISSING_RETURN}"
    elif advice := _advice_on_type(actual, expected):
        yield f"\n{advice}"


def _advice_on_type(actual: Any, expected: Any) -> str:
    """For a value that is right, or may be, but is the wrong kind of thing."""
    match actual, expected:
        case list() | tuple(), str() if list(actual) == list(expected):
            return 'The letters are right. Make one string of them with "".join(letters).'
        case str(), int() if actual.strip() == str(expected):
            return "The digits are right, but they are text. int() makes a number of them."
        case float(), Fraction() if abs(actual - expected) < 1e-9:
            return "That is very close, but a float is rounded. Use a Fraction to stay exact."
        case float(), int() if abs(expected) > 2**53:
            return "A float keeps only about 16 digits. Stay with int: use // and not /."
        case int(), int() if (actual - expected) % 2**32 == 0:
            return (
                "That is ours, wrapped round: NumPy's integers overflow. Python's int does not."
            )
        case int(), int() if 0 < 10**12 * abs(actual - expected) < abs(expected) > 2**53:
            return "Only the last digits differ. Did it pass through a float? Use // and not /."
        case Iterator(), _:
            return "That holds no values until it is read. Put tuple() round it."
    return ""


def explain_printing(printed: str) -> Iterator[str]:
    if printed:
        yield "\nOn this case it printed:\n" + indent(printed, "  ")

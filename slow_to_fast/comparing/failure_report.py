"""What a check says about a failed attempt, in words for someone who is learning Python."""

import reprlib
from collections.abc import Iterator
from fractions import Fraction
from inspect import Parameter, getdoc, signature
from typing import Any

from slow_to_fast.comparing.difference import Difference, attributes
from slow_to_fast.running.attempt import Function
from slow_to_fast.running.limits import LimitError
from slow_to_fast.running.tracebacks import readers_lines
from slow_to_fast.wording import in_brief

MISSING_RETURN = "A function gives None when it ends with no `return`. Is one missing?"


class _ShortRepr(reprlib.Repr):
    """Like `repr`, but it cuts long values short, and rounds vast numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.maxtuple = self.maxlist = 12
        self.maxstring = self.maxother = 300

    def repr_int(self, x: int, level: int) -> str:
        if abs(x) < 10**100:
            return repr(x)
        return f"about {'-' if x < 0 else ''}{in_brief(abs(x))}"

    def repr_instance(self, x: Any, level: int) -> str:
        """Show what a plain instance holds, where Python would show only its address."""
        kind: Any = type(x)
        if kind.__repr__ is not object.__repr__ or (held := attributes(x)) is None:
            return super().repr_instance(x, level)
        shown = (f"{name}={self.repr1(value, level - 2)}" for name, value in held.items())
        return f"{kind.__name__}({', '.join(shown) if level > 0 else '...'})"


short_repr = _ShortRepr().repr


def argument_names(reference: Function, count: int | None = None) -> list[str]:
    """The names of its arguments, or of the first `count`. Those with no name get a number."""
    try:
        parameters = list(signature(reference).parameters.values())
    except ValueError:  # some built-ins have no signature
        parameters = []
    names = [p.name for p in parameters if p.kind <= Parameter.POSITIONAL_OR_KEYWORD]
    names += [f"input_{n + 1}" for n in range(len(names), count or 0)]
    return names[:count]


def what_is_wanted(reference: Function) -> str:
    """What arguments a function must take to stand in for this one, and what it returns."""
    arguments = ", ".join(argument_names(reference))
    result = getdoc(reference) or "the same as the slow one."
    return f"This checks a function({arguments}), which should return:\n{result}"


def explain_error(error: BaseException, wanted: str) -> Iterator[str]:
    """What stopped the function, and on which of the reader's lines."""
    if isinstance(error, LimitError):
        lines = error.lines
        yield f"actual:   no answer; it was stopped {error.when}"
        yield f"\n{error.advice}"
    elif isinstance(error, MemoryError):
        lines = readers_lines(error)
        yield "actual:   no answer; it ran out of memory"
    else:
        lines = readers_lines(error)
        yield f"actual:   {type(error).__name__}: {str(error)[:300]}"
    if lines:
        yield "\nIt stopped here:\n" + "\n".join(lines)
    elif isinstance(error, TypeError):  # the function does not take our arguments
        yield f"\n{wanted}"
    if "NoneType" in str(error):
        yield f"\n{MISSING_RETURN}"


def explain_result(result: Any, difference: Difference, none_means: str) -> Iterator[str]:
    """The wrong result, where it differs from the right one, and any advice."""
    yield f"actual:   {short_repr(result)}"
    where, actual, expected = difference
    if where.count(".") + where.count("[") > 1:
        yield f"\nAt {where}, ours is {short_repr(expected)} and yours is {short_repr(actual)}."
    if result is None:
        unmeant = (
            "If you did not mean None: a function gives that when it ends with no `return`."
        )
        yield f"\n{none_means}\n{unmeant}" if none_means else f"\n{MISSING_RETURN}"
    elif advice := _advice_on_type(actual, expected):
        yield f"\n{advice}"


def _advice_on_type(actual: Any, expected: Any) -> str:
    """Advice for a result that is nearly right, and is spoiled only by its type."""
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

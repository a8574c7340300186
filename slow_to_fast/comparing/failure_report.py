"""What a check says about a failed attempt, in words for someone who is learning Python."""

import reprlib
from collections.abc import Iterator
from textwrap import indent
from typing import Any, NoReturn

from slow_to_fast.comparing.difference import Difference, first_difference
from slow_to_fast.errors import CheckError
from slow_to_fast.running.attempt import Attempt
from slow_to_fast.running.copying import attributes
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


def what_went_wrong(tried: Attempt, expected: Any) -> list[str]:
    """The lines that explain a wrong attempt. There are none if it is right."""
    if isinstance(tried.error, NotImplementedError):
        raise tried.error  # the function is still a stub, so there is nothing to judge
    if tried.error:
        lines = list(_explain_error(tried.error))
    elif difference := first_difference(tried.result, expected):
        lines = list(_explain_result(tried.result, difference))
    else:
        return []
    if "NoneType" in str(tried.error) or (tried.result is None and not tried.error):
        lines.append(f"\n{MISSING_RETURN}")
    if tried.printed:
        lines.append("\nOn this case it printed:\n" + indent(tried.printed, "  "))
    return [f"\nexpected: {short_repr(expected)}", *lines]


def fail(tried: Attempt, report: list[str]) -> NoReturn:
    """Show what the attempt displayed, and raise CheckError with the lines of its report."""
    for output in tried.displayed:
        output.display()  # type: ignore[no-untyped-call]
    opening = "✗ The smallest of our cases on which it fails, ready to paste into a cell:\n"
    raise CheckError("\n".join([opening, *report])) from tried.error


def _explain_error(error: BaseException) -> Iterator[str]:
    """What stopped the function, and on which of the reader's lines."""
    if isinstance(error, LimitError):
        yield f"actual:   no answer; it was stopped {error.when}\n\n{error.advice}"
    elif isinstance(error, MemoryError):
        yield "actual:   no answer; it ran out of memory"
    else:
        yield f"actual:   {type(error).__name__}: {str(error)[:300]}"
    if lines := error.lines if isinstance(error, LimitError) else readers_lines(error):
        yield "\nIt stopped here:\n" + "\n".join(lines)


def _explain_result(result: Any, difference: Difference) -> Iterator[str]:
    """The wrong result, and where it differs from the right one."""
    yield f"actual:   {short_repr(result)}"
    where, actual, expected = difference
    if where.count(".") + where.count("[") > 1:
        yield f"\nAt {where}, ours is {short_repr(expected)} and yours is {short_repr(actual)}."

"""Numbers, counts and times, written the way that a reader expects to see them."""

import sys
from collections.abc import Callable, Sequence
from decimal import Decimal
from math import log10

QUOTED_LENGTH = 70
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# Each unit's length in seconds, and the shortest time that is given in it. A unit longer than
# a second is used only from two of it, because "34 hours" reads better than "1.4 days".
_UNITS = {
    "year": (365 * 86400, 2 * 365 * 86400),
    "day": (86400, 2 * 86400),
    "hour": (3600, 2 * 3600),
    "minute": (60, 2 * 60),
    "second": (1, 1),
    "millisecond": (1e-3, 1e-3),
    "microsecond": (1e-6, 1e-6),
}


def in_brief(number: int) -> str:
    """A number with commas. Past 18 digits it is rounded, as in "1.234 × 10²⁰"."""
    if number < 10**18:
        return f"{number:,}"
    digits, exponent = f"{Decimal(number):.3e}".split("e")
    return f"{digits} × {power_of_ten(int(exponent))}"


def power_of_ten(exponent: float) -> str:
    return "10" + str(round(exponent)).translate(_RAISED) if exponent else "1"


def plural(count: int, noun: str, spell: Callable[[int], str] = in_brief) -> str:
    """Such as "1 box" or "1,200 boxes". `spell` turns the count into text."""
    if abs(count) != 1:
        noun += "es" if noun.endswith(("s", "x")) else "s"
    return f"{spell(count)} {noun}"


def listed(names: Sequence[str]) -> str:
    """Such as "1", "1 and 2" or "1, 2 and 3"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def quote(line: str) -> str:
    """A line of text in quotation marks, cut short, with invisible characters spelled out."""
    line = line.strip(" \t\n")
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line[:QUOTED_LENGTH])
    return f'"{shown}..."' if len(line) > QUOTED_LENGTH else f'"{shown}"'


def duration(log_seconds: float) -> str:
    """A time to two figures, such as "34 hours".

    It is given as the logarithm of its seconds, because a forecast can overflow a float.
    """
    fitting = (unit for unit, (_, least) in _UNITS.items() if log_seconds >= log10(least))
    unit = next(fitting, "microsecond")
    log_count = log_seconds - log10(_UNITS[unit][0])
    if log_count > 9:
        return f"{power_of_ten(log_count)} {unit}s"
    count = f"{float(f'{10**log_count:.2g}'):,.10g}"
    return f"1 {unit}" if count == "1" else f"{count} {unit}s"


def say(message: str) -> None:
    """Print a message, even where the output has no tick or cross, as in a Windows pipe."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(message.encode(encoding, "namereplace").decode(encoding))

"""What every parser needs: numbered lines, a pattern for numbers, and a refusal."""

import re
from collections.abc import Iterator

from aoc_helpers.errors import InputError, quote

MAX_DIGITS = 100
NUMBER = rf"(-?[0-9]{{1,{MAX_DIGITS}}}+)"


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, without its indent and trailing spaces."""
    number, position = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", position, line.start())
        position = line.start()
        yield number, line[0].rstrip()


def line_number(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def not_understood(line: str, number: int, expected: str) -> InputError:
    if re.search(rf"[0-9]{{{MAX_DIGITS + 1}}}", line[:10_000]):
        cause = f"has a number that is over the limit of {MAX_DIGITS} digits"
    else:
        cause = f"is incomplete or not understood; expected {expected}"
    return InputError(f"{quote(line)} {cause}", number)

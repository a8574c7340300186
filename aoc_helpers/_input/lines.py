"""What every parser needs: numbered lines, a pattern for numbers, and clear errors."""

import re
from collections.abc import Iterator

from aoc_helpers.errors import InputError
from slow_to_fast.wording import quote

MAX_DIGITS = 100
NUMBER = rf"(-?[0-9]{{1,{MAX_DIGITS}}}+)"
_ANSWER = re.compile(
    r"\W*+(?:[0-9][0-9,_]*+(?: [0-9]++)?|[A-Z]{2,}+(?:[ ,]++[A-Z]{2,}+)?"
    r"|(?i:part|p[12]|answer|solution|result|expected|output|your puzzle answer).*)\W*"
)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, without its indent and trailing spaces."""
    number, position = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", position, line.start())
        position = line.start()
        yield number, line[0].rstrip()


def line_number(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def refuse_answers(text: str, number: int) -> None:
    """Raise if the lines from `number` on are answers, which people note below an input."""
    *above, rest = text.split("\n", number - 1)
    ends = next((n for n in range(len(above), 0, -1) if above[n - 1].strip()), 0)
    lines = [line for _, line in numbered_lines(rest)] if len(rest) < 2000 else []
    worded = [line for line in lines if re.search(r"\w", line)]  # not a rule of dashes
    if ends and worded and all(map(_ANSWER.fullmatch, worded)):
        raise InputError(
            f"{quote(lines[0])} looks like appended answers. The input ends at line "
            f"{ends}; what follows is not part of it, so delete it",
            number,
        )


def not_understood(line: str, number: int, expected: str) -> InputError:
    if re.search(rf"[0-9]{{{MAX_DIGITS + 1}}}", line[:10_000]):
        cause = f"has a number that is over the limit of {MAX_DIGITS} digits"
    else:
        cause = f"is incomplete or not understood; expected {expected}"
    return InputError(f"{quote(line)} {cause}", number)

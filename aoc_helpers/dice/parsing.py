"""Reading a Dirac Dice input as the two starting positions, and writing one."""

import re

from aoc_helpers._input.lines import (
    NUMBER,
    line_number,
    not_understood,
    numbered_lines,
    refuse_answers,
)
from aoc_helpers._input.text import tidy
from aoc_helpers.errors import InputError
from slow_to_fast.wording import quote

Starts = tuple[int, int]
TRACK = range(1, 11)

_LINE = "Player {} starting position: {}"
_PLAYER = re.compile(rf"player\s+{NUMBER}\s+starting\s+position\s*:\s*{NUMBER}", re.IGNORECASE)
_SMALL = r"(-?[0-9]{1,2}+)"
_BETWEEN = r"(?:\s*+,?\s*+and\s++|\s*+[,;&/]\s*+|\s++)"
# Many other puzzles' inputs are bare numbers too, so we take only two, and only small ones.
BARE_STARTS = (
    rf"""([(\[{{"'])?\s*+{_SMALL}{_BETWEEN}{_SMALL}(?(1)\s*+[)\]}}"'])[^\S\n]*+(?=\n|\Z)"""
)
MORE_NUMBERS = r"\W*+[0-9]{1,4}\b"  # these are too small to be answers, noted below the input
_BARE = re.compile(rf"\s*+{BARE_STARTS}", re.IGNORECASE)
_EXPECTED = f'a line such as "{_LINE.format(1, 4)}", or just two positions such as "4 8"'
_TWO_PLAYERS = "the game needs exactly two players, 1 and 2"


def parse(text: str | bytes) -> Starts:
    """Read both players' lines, or two numbers such as `(7, 9)`; or raise InputError."""
    if bare := _BARE.match(text := tidy(text)):
        return _bare_starts(text, bare)
    starts: dict[int, int] = {}
    for number, line in numbered_lines(text):
        if not (found := _PLAYER.fullmatch(line)):
            if len(starts) == 2:
                refuse_answers(text, number)
            raise not_understood(line, number, _EXPECTED)
        if (player := int(found[1])) not in (1, 2):
            raise InputError(f"{quote(line)} brings in player {player}: {_TWO_PLAYERS}", number)
        if player in starts:
            raise InputError(f"{quote(line)} gives player {player} twice", number)
        starts[player] = _position(found[2], line, number)
    if len(starts) < 2:
        raise InputError(f"only player {min(starts)} is given: {_TWO_PLAYERS}", number)
    return starts[1], starts[2]


def _bare_starts(text: str, bare: re.Match[str]) -> Starts:
    if extra := re.compile(r"\S.*").search(text, bare.end()):
        number = line_number(text, extra.start())
        if not re.match(MORE_NUMBERS, extra[0]):
            refuse_answers(text, number)
        raise not_understood(extra[0], number, "nothing after the two positions")
    first, second = (
        _position(bare[group], bare[group], line_number(text, bare.start(group)))
        for group in (2, 3)  # group 1 is the opening bracket
    )
    return first, second


def _position(digits: str, line: str, number: int) -> int:
    if int(digits) not in TRACK:
        raise InputError(f"{quote(line)} is off the track: positions are 1 to 10", number)
    return int(digits)


def to_text(starts: Starts) -> str:
    """The starts as the site would write them."""
    return "".join(_LINE.format(*player) + "\n" for player in enumerate(starts, 1))

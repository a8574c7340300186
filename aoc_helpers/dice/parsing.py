"""Reading a Dirac Dice input as the two starting positions, and writing one."""

import re
from collections.abc import Iterator

from aoc_helpers._input.lines import NUMBER, not_understood, numbered_lines, refuse_answers
from aoc_helpers._input.text import tidy
from aoc_helpers.errors import InputError, quote

Starts = tuple[int, int]
TRACK = range(1, 11)

_LINE = "Player {} starting position: {}"
_PLAYER = re.compile(rf"player\s+{NUMBER}\s+starting\s+position\s*:\s*{NUMBER}", re.IGNORECASE)
_BETWEEN = re.compile(r"\s*+,?\s*+and\s++|\s*+[,;&/]\s*+|\s++", re.IGNORECASE)
_TWO_PLAYERS = "the game needs exactly two players, 1 and 2"


def parse(text: str | bytes) -> Starts:
    """Read both players' lines, or two numbers such as `(7, 9)`; or raise InputError."""
    starts: dict[int, int] = {}
    for number, line, player, position in _entries(tidy(text)):
        if player not in (1, 2):
            raise InputError(f"{quote(line)} brings in player {player}: {_TWO_PLAYERS}", number)
        if player in starts:
            raise InputError(f"{quote(line)} gives player {player} twice", number)
        if position not in TRACK:
            raise InputError(f"{quote(line)} is off the track: positions are 1 to 10", number)
        starts[player] = position
    if len(starts) < 2:
        raise InputError(f"only player {min(starts)} is given: {_TWO_PLAYERS}", number)
    return starts[1], starts[2]


def _entries(text: str) -> Iterator[tuple[int, str, int, int]]:
    """The line number, line, player and position of each start that is given."""
    bare_numbers = given = 0
    for number, line in numbered_lines(text):
        words = _BETWEEN.split(_unbracketed(line), maxsplit=3)[:3]
        is_bare = all(re.fullmatch(NUMBER, word) for word in words)
        if given == 2 and not (is_bare and int(words[0]) in TRACK):
            refuse_answers(text, number)
        if found := _PLAYER.fullmatch(line):
            given += 1
            yield number, line, int(found[1]), int(found[2])
        elif is_bare:
            for word in words:
                bare_numbers, given = bare_numbers + 1, given + 1
                yield number, line, bare_numbers, int(word)
        else:
            raise not_understood(line, number, f'a line such as "{_LINE.format(1, 4)}"')


def _unbracketed(line: str) -> str:
    return line[1:-1].strip() if line[0] + line[-1] in ("()", "[]", "{}", '""', "''") else line


def to_text(starts: Starts) -> str:
    """The starts as the site would write them."""
    return "".join(_LINE.format(*player) + "\n" for player in enumerate(starts, 1))

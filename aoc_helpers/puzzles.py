"""The list of puzzles, and which of them a text is for."""

from typing import Any

from aoc_helpers import dice, discs, stacks
from aoc_helpers._feedback.record import PuzzleRecord
from aoc_helpers._reading import wrong_file
from aoc_helpers._reading.lines import numbered_lines
from aoc_helpers.errors import InputError, quote

# The first whose beginning fits wins: bare numbers are dice only if nothing else fits.
PUZZLES: tuple[PuzzleRecord[Any], ...] = (
    stacks.RECORD,
    discs.RECORD,
    dice.RECORD,
)

# Handed down, because the input box lies below this module and may not import it.
wrong_file.BEGINNINGS.update({record.title: record.beginning for record in PUZZLES})


def recognise(text: str) -> PuzzleRecord[Any]:
    """Which puzzle is this tidied text an input for?"""
    title = wrong_file.title_of(text)
    for record in PUZZLES:
        if record.title == title:
            return record
    number, line = next(numbered_lines(text))
    titles = ", ".join(record.title for record in PUZZLES)
    raise InputError(f"{quote(line)} does not begin an input for any of: {titles}", number)

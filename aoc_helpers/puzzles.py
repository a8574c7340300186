"""The list of puzzles, and which of them a text is for."""

from importlib import import_module
from typing import Any

from aoc_helpers._input.lines import numbered_lines
from aoc_helpers._input.recognising import NOT_OURS, best_match
from aoc_helpers._record import PuzzleRecord
from aoc_helpers.errors import InputError
from slow_to_fast.wording import listed, quote

# Each puzzle's folder. Where two recognise the same line of an input, the earlier one wins.
FOLDERS = ("stacks", "discs", "dice")

PUZZLES: list[PuzzleRecord[Any]] = [
    import_module(f"aoc_helpers.{folder}").RECORD for folder in FOLDERS
]


def recognise(text: str) -> PuzzleRecord[Any]:
    """Which puzzle is this tidied text an input for?"""
    if record := best_match(text, PUZZLES):
        return record
    number, line = next(numbered_lines(text))
    titles = listed([record.title for record in PUZZLES])
    raise InputError(f"the text that begins {quote(line)} {NOT_OURS}: {titles}", number)

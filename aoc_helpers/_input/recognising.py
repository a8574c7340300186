"""Telling which puzzle a text is an input for, from the way that it begins."""

import re
from collections.abc import Sequence
from importlib import import_module
from itertools import islice
from typing import Any

from aoc_helpers._input.text import tidy
from aoc_helpers._input.wrong_file import opening_of
from aoc_helpers._record import P, PuzzleRecord
from aoc_helpers._wording import sentence
from aoc_helpers.errors import InputError

LINES_READ = 12
NOT_OURS = "does not look like an input for any of our puzzles"


def best_match(text: str, records: Sequence[PuzzleRecord[Any]]) -> PuzzleRecord[Any] | None:
    """The puzzle that recognises the earliest line. Of several, it is the first one given."""
    opening = opening_of(text)
    for line in islice(re.finditer(r"\S.*", opening), LINES_READ):
        for record in records:
            if re.compile(record.beginning, re.IGNORECASE).match(opening, line.start()):
                return record
    return None


def parse_as(wanted: PuzzleRecord[P], source: str | bytes) -> P:
    """Parse an input. If it turns out to be for another puzzle, the error says so."""
    text = tidy(source)
    try:
        return wanted.parse(text)
    except InputError as error:
        # The puzzles import this module, so we can import the list of them only now.
        found = best_match(text, [wanted, *import_module("aoc_helpers.puzzles").PUZZLES])
        if found is None:  # it may only have been retyped, so the parser's advice is kept
            error.args = (f"{sentence(str(error))}\nThis text {NOT_OURS}.",)
        if found is None or found is wanted:
            raise
    raise InputError(f"this looks like an input for {found.title}, not {wanted.title}")

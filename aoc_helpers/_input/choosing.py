"""Which input a lesson runs on: the file that MY_INPUT names, the saved one, or ours."""

import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.saved_input import (
    SavedInput,
    notebook_folder,
    read_file,
    shown,
    why_too_large,
)
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers._record import PuzzleRecord
from aoc_helpers.errors import InputError
from slow_to_fast.wording import quote


class Choice(NamedTuple):
    """An input for a lesson, and how it came to be chosen."""

    puzzle: Any
    whose: str  # "your" or "our"
    description: str  # such as "our input, because you chose that"
    has_trouble: bool = False  # the reader has an input, but it is too large or unreadable


class LessonInput:
    """What one puzzle's lesson has read in this kernel, and what it would read now.

    The two differ after a paste, until the lesson is run again. The input box tells the reader
    about both, so it adds itself to `boxes`, which are refreshed whenever either changes.
    """

    def __init__(self, record: PuzzleRecord[Any]) -> None:
        self.record = record
        self.path: object = None  # the value of MY_INPUT
        self.in_use: Choice | None = None
        self.boxes: WeakSet[Any] = WeakSet()

    def read(self) -> Choice:
        """Choose an input, and remember that the lesson is now using it."""
        self.in_use = choice = self.choose()
        self.refresh_boxes()
        return choice

    def choose(self) -> Choice:
        saved, source = SavedInput(self.record.name), "MY_INPUT" if self.path else "yours"
        try:
            file = find(self.path) if self.path else saved.file()
            if file is None:
                return self._ours("")
            if not self.path and saved.is_set_aside():
                return self._ours(", because you chose that")
            source = f"MY_INPUT ({quote(file.name)})" if self.path else shown(file)
            if why := why_too_large(file):
                return self._ours(f", and not yours, because {why}", has_trouble=True)
            puzzle = parse_as(self.record, read_file(file))
        except InputError as error:
            return self._ours(f", because {source} cannot be read:\n{error}", has_trouble=True)
        return Choice(puzzle, "your", f"your input, from {source}")

    def _ours(self, reason: str, has_trouble: bool = False) -> Choice:
        file = find(f"inputs/{self.record.name}_full.txt")
        puzzle = parse_as(self.record, read_file(file))
        return Choice(puzzle, "our", f"our input{reason}", has_trouble)

    def refresh_boxes(self) -> None:
        for box in list(self.boxes):
            box.refresh()


@cache
def _lesson_input(record: PuzzleRecord[Any], _folder: Path) -> LessonInput:
    return LessonInput(record)


def lesson_input_for(record: PuzzleRecord[Any]) -> LessonInput:
    """A lesson and its box share one. Another folder has other saved inputs, and so its own."""
    return _lesson_input(record, notebook_folder())


def find(path: object) -> Path:
    """A relative path may start here, beside the notebook, above it, or in our own folder."""
    for folder in (Path.cwd(), notebook_folder(), notebook_folder().parent, HOME):
        if os.path.isfile(file := folder / os.path.expanduser(str(path))):
            return file
    raise InputError(
        f"there is no file {quote(str(path))} beside this notebook or in the folder above.\n"
        'Give the name of a file, or paste your input into the box under "Your own input".'
    )

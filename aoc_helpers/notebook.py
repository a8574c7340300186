"""The one import that a lesson needs beside its puzzle. It also offers the kit's tools."""

from pathlib import Path
from types import ModuleType

from aoc_helpers._input.choosing import find
from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.saved_input import read_file, why_too_large
from aoc_helpers._lesson.budget import Budget
from aoc_helpers._lesson.cost_charts import steps_chart, timing_chart
from aoc_helpers._lesson.lesson import Lesson
from aoc_helpers._lesson.turns import Turn
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError
from slow_to_fast import compare, growth_chart, stop_after, why_slow
from slow_to_fast.wording import say

__all__ = [
    "Budget",
    "Lesson",
    "Turn",
    "compare",
    "growth_chart",
    "in_full",
    "read_input",
    "steps_chart",
    "stop_after",
    "timing_chart",
    "why_slow",
]


def read_input(solver: ModuleType, path: str | Path) -> str:
    """Read an input file, and return it as clean text that a lesson's simple parser can read.

    A relative path may start beside the notebook or in the folder above it.
    """
    if why := why_too_large(file := find(path)):
        raise InputError(f'"{path}": {why}. To solve it, run: aoc-notebooks solve FILE')
    puzzle = parse_as(solver.RECORD, read_file(file))
    for note in solver.RECORD.notes(puzzle):
        say(note)
    return str(solver.to_text(puzzle))

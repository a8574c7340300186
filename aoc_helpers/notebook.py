"""The kit that any notebook imports, on any puzzle."""

from pathlib import Path
from types import ModuleType

from aoc_helpers._display.cost_charts import growth_chart, steps_chart, timing_chart
from aoc_helpers._feedback.budget import Budget
from aoc_helpers._feedback.guard import stop_after
from aoc_helpers._feedback.long_numbers import in_full
from aoc_helpers._feedback.own_functions import compare
from aoc_helpers._reading.shipped_files import HOME
from aoc_helpers._reading.text import tidy
from aoc_helpers._reading.wrong_file import refuse_other_puzzle
from aoc_helpers.errors import InputError

__all__ = [
    "Budget",
    "compare",
    "growth_chart",
    "in_full",
    "read_input",
    "steps_chart",
    "stop_after",
    "timing_chart",
]


MAX_LESSON_BYTES = 100_000


def read_input(solver: ModuleType, path: str | Path) -> str:
    """A file's puzzle as clean text, which a lesson's simple parser can read.

    A relative path may start beside the notebook or in the folder above it.
    """
    places = [
        folder / Path(path).expanduser() for folder in (Path.cwd(), Path.cwd().parent, HOME)
    ]
    if not (file := next(filter(Path.is_file, places), None)):
        raise InputError(
            f'there is no file "{path}" beside this notebook or in the folder above'
        )
    if file.stat().st_size > MAX_LESSON_BYTES:
        raise InputError(
            f'"{path}" is over the limit of {MAX_LESSON_BYTES // 1000} kB for a lesson\'s slow '
            'methods. Upload it under "Your own input", or run: aoc-notebooks solve FILE'
        )
    data = file.read_bytes()
    if hasattr(solver, "RECORD"):  # a reader's own module has none
        refuse_other_puzzle(tidy(data), solver.RECORD.title)
    return str(solver.to_text(solver.parse(data)))

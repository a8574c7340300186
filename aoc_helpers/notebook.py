"""The kit that any notebook imports, on any puzzle."""

import os
from pathlib import Path
from types import ModuleType

from aoc_helpers._charts.cost_charts import growth_chart, steps_chart, timing_chart
from aoc_helpers._checks.compare import compare
from aoc_helpers._input.recognising import best_match, parse_as
from aoc_helpers._input.saved_input import SavedInput, shown, why_too_large
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers._running.budget import Budget
from aoc_helpers._running.guard import stop_after
from aoc_helpers._wording import in_full, say
from aoc_helpers.errors import InputError, quote
from aoc_helpers.puzzles import PUZZLES

__all__ = [
    "Budget",
    "compare",
    "growth_chart",
    "in_full",
    "lesson_input",
    "read_input",
    "steps_chart",
    "stop_after",
    "timing_chart",
]


def read_input(solver: ModuleType, path: str | Path) -> str:
    """A file's puzzle as clean text, which a lesson's simple parser can read.

    A relative path may start beside the notebook or in the folder above it.
    """
    if why := why_too_large((file := _find(path)).stat().st_size):
        raise InputError(
            f'"{path}": {why}. Upload it under "Your own input", or run: aoc-notebooks solve'
            " FILE"
        )
    if not hasattr(solver, "RECORD"):  # a reader's own module has none
        return str(solver.to_text(solver.parse(file.read_bytes())))
    puzzle = parse_as(solver.RECORD, file.read_bytes())
    for note in solver.RECORD.notes(puzzle):
        say(note)
    return str(solver.to_text(puzzle))


def lesson_input(solver: ModuleType, path: str | Path | None = None) -> tuple[str, str]:
    """The text that a lesson runs on, and whose it is: "your" or "our". Prints which, and why.

    It is the file at `path`, or else what the "Your own input" box has kept, or else ours.
    """
    saved = SavedInput(solver.RECORD.name)
    if not (file := _find(path) if path else saved.file()):
        say("Using our input. To use yours, paste it into the box above, and run all again.")
    elif not path and saved.is_set_aside():
        say('Using our input. To use yours again, press "Use mine in the lesson" above.')
    elif why := why_too_large(file.stat().st_size):
        say(f"Using our input, and not yours, because {why}.\nThe box above can solve yours.")
    else:
        try:
            text = read_input(solver, file)
        except InputError as error:
            if path:
                raise
            say(f"Using our input, because {shown(file)} cannot be read:\n{error}")
        else:
            source = f"MY_INPUT, {quote(file.name)}" if path else shown(file)
            say(f"Using your input, from {source}. The cells below show its answers.")
            return text, "your"
    return read_input(solver, f"inputs/{solver.RECORD.name}_full.txt"), "our"


def _find(path: object) -> Path:
    if isinstance(path, str | os.PathLike):
        for folder in (Path.cwd(), Path.cwd().parent, HOME):
            if os.path.isfile(file := folder / os.path.expanduser(path)):
                return file
        if "\n" not in str(path) and not best_match(str(path), PUZZLES):
            raise InputError(
                f'there is no file "{path}" beside this notebook or in the folder above'
            )
    what = "puzzle text" if isinstance(path, str | bytes) else f"a {type(path).__name__}"
    raise InputError(
        'MY_INPUT takes the name of a file, such as "inputs/mine/input.txt", but this is'
        f' {what}.\nSet it back to None, and paste your input into the box under "Your own'
        ' input".'
    )

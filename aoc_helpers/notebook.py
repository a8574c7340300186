"""The kit that any notebook imports, on any puzzle."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from aoc_helpers._checks.compare import compare
from aoc_helpers._checks.measuring import Measurements
from aoc_helpers._checks.timing import times_until_slow
from aoc_helpers._input.recognising import best_match, parse_as
from aoc_helpers._input.saved_input import SavedInput, shown, why_too_large
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers._running.budget import Budget
from aoc_helpers._running.guard import stop_after
from aoc_helpers._wording import in_full, say
from aoc_helpers.errors import InputError, quote
from aoc_helpers.puzzles import PUZZLES

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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


def growth_chart(
    function: Callable[..., Any],
    make_input: Callable[[int], Any],
    forecast: int | None = None,
    sizes: Iterable[int] | None = None,
) -> "Figure":
    """Time `function` at growing sizes: how does it grow, and how long would `forecast` take?

    `make_input(size)` returns its argument, or a tuple if it takes several. Unless you give
    `sizes`, they grow until one call takes about a tenth of a second.
    """
    from aoc_helpers._charts.cost_charts import draw_growth  # only a chart needs matplotlib

    name = getattr(function, "__name__", "the function")
    return draw_growth(name, Measurements(function, make_input, sizes), forecast)


def steps_chart(
    counted: Mapping[int, int], predicted: Mapping[int, int], title: str, xlabel: str
) -> "Figure":
    """Chart the steps that were counted at each size, and a dashed line through predictions."""
    from aoc_helpers._charts.cost_charts import draw_steps

    return draw_steps(counted, predicted, title, xlabel)


def timing_chart(
    methods: Mapping[str, Callable[[Any], object]],
    inputs: Mapping[int, Any],
    title: str,
    xlabel: str,
    crossover: tuple[str, str] | None = None,
) -> "Figure":
    """Time each method on the inputs, smallest first, until it becomes slow.

    `crossover` names two methods, and marks the size from which the second is the faster.
    """
    from aoc_helpers._charts.cost_charts import draw_timings

    measured = {name: times_until_slow(method, inputs) for name, method in methods.items()}
    return draw_timings(measured, title, xlabel, crossover)


def read_input(solver: ModuleType, path: str | Path) -> str:
    """Read an input file, and return it as clean text that a lesson's simple parser can read.

    A relative path may start beside the notebook or in the folder above it.
    """
    if why := why_too_large((file := _find(path)).stat().st_size):
        raise InputError(
            f'"{path}": {why}. Upload it under "Your own input", or run: aoc-notebooks solve'
            " FILE"
        )
    if not hasattr(solver, "RECORD"):  # the reader may pass a module of their own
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

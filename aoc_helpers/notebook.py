"""The one import that a lesson needs beside its puzzle. It also offers the kit's tools."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from aoc_helpers._input.choosing import find
from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.saved_input import read_file, why_too_large
from aoc_helpers._lesson.lesson import Lesson
from aoc_helpers._lesson.turns import Turn
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError
from slow_to_fast import compare, growth_chart, stop_after, why_slow
from slow_to_fast.growth.timing import TimesBySize
from slow_to_fast.running.budget import Budget
from slow_to_fast.running.copying import GeneratorItems, copy_of
from slow_to_fast.running.growing_sizes import try_growing_sizes
from slow_to_fast.wording import say

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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

SLOW_SECONDS = 0.04  # a method leaves the timing chart once it takes longer than this


def steps_chart(
    counted: Mapping[int, int], predicted: Mapping[int, int], title: str, xlabel: str
) -> "Figure":
    """Chart the steps that were counted at each size, and a dashed line through predictions."""
    from aoc_helpers._lesson.cost_charts import draw_steps

    return draw_steps(counted, predicted, title, xlabel)


def timing_chart(
    methods: Mapping[str, Callable[[Any], object]],
    inputs: Mapping[int, Any],
    title: str,
    xlabel: str,
    crossover: tuple[str, str] | None = None,
) -> "Figure":
    """Time each method on the inputs, smallest first, until it becomes slow.

    Each call gets its own copy of the input. `crossover` names two methods, and marks the size
    from which the second is the faster.
    """
    from aoc_helpers._lesson.cost_charts import draw_timings

    inputs = copy_of(dict(inputs), GeneratorItems)  # a generator can be read only once
    measured = {name: _times_until_slow(method, inputs) for name, method in methods.items()}
    return draw_timings(measured, title, xlabel, crossover)


def _times_until_slow(
    method: Callable[[Any], object], inputs: Mapping[int, Any]
) -> TimesBySize:
    """A method's time on a copy of the input of each size, smallest first, until it is slow."""
    times = TimesBySize()
    measure = partial(times.measure, method, lambda size: copy_of((inputs[size],)))
    for _, tried in try_growing_sizes(sorted(inputs), measure, SLOW_SECONDS):
        if tried.error and not tried.gave_up:
            raise tried.error
    return times


def read_input(solver: ModuleType, path: str | Path) -> str:
    """Read an input file, and return it as clean text that a lesson's simple parser can read.

    A relative path may start beside the notebook or in the folder above it.
    """
    if why := why_too_large(file := find(path)):
        raise InputError(
            f'"{path}": {why}. Upload it under "Your own input", or run: aoc-notebooks solve'
            " FILE"
        )
    if not hasattr(solver, "RECORD"):  # the reader may pass a module of their own
        return str(solver.to_text(solver.parse(read_file(file))))
    puzzle = parse_as(solver.RECORD, read_file(file))
    for note in solver.RECORD.notes(puzzle):
        say(note)
    return str(solver.to_text(puzzle))

"""Controls for the Supply Stacks lesson."""

from math import ceil
from typing import Any

from aoc_helpers._explorers.explorer import Explorer
from aoc_helpers._explorers.input_box import InputBox
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.explorers.following import follow_back
from aoc_helpers.stacks.explorers.replaying import heights
from aoc_helpers.stacks.explorers.starting import starting_stacks
from aoc_helpers.stacks.mistakes import why_wrong
from aoc_helpers.stacks.parsing import Puzzle
from aoc_helpers.stacks.solvers import height_history, peak_heights

__all__ = ["follow_back", "heights", "own_input", "starting_stacks"]


def own_input() -> Explorer:
    """A box that keeps the reader's input for the lesson, and names the bug in an answer."""
    from aoc_helpers.stacks import plots  # only a chart needs matplotlib

    def draw_chart(ax: Any, puzzle: Puzzle) -> None:
        every = max(1, ceil(len(puzzle.moves) / plots.MOST_POINTS))
        plots.draw_heights(ax, height_history(puzzle, every), every, peaks=peak_heights(puzzle))

    return InputBox(RECORD, draw_chart, "each stack's height over the moves.", why_wrong)

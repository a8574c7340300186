"""Controls for the Timing is Everything lesson."""

from contextlib import suppress
from typing import Any

from aoc_helpers._explorers.explorer import Explorer
from aoc_helpers._explorers.input_box import InputBox
from aoc_helpers.discs import RECORD
from aoc_helpers.discs.explorers.hopping import be_the_sieve
from aoc_helpers.discs.explorers.pressing import phases, sculpture
from aoc_helpers.discs.mistakes import why_wrong
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.solvers import NeverAlignsError, part1

__all__ = ["be_the_sieve", "own_input", "phases", "sculpture"]


def own_input() -> Explorer:
    """A box that keeps the reader's input for the lesson, and names the bug in an answer."""
    from aoc_helpers.discs import plots  # only a chart needs matplotlib

    def draw_chart(ax: Any, discs: Discs) -> None:
        press = 0
        with suppress(NeverAlignsError):
            press = part1(discs)
        plots.draw_around(ax, discs, press)

    return InputBox(RECORD, draw_chart, "each disc's position at each second.", why_wrong)

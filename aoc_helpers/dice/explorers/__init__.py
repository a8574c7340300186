"""Controls for the Dirac Dice lesson."""

from typing import Any

from aoc_helpers._explorers.explorer import Explorer
from aoc_helpers._explorers.input_box import InputBox
from aoc_helpers.dice import RECORD, solvers
from aoc_helpers.dice.explorers.games import growth, odds, practice
from aoc_helpers.dice.explorers.remembering import choose_the_key
from aoc_helpers.dice.mistakes import why_wrong
from aoc_helpers.dice.parsing import Starts

__all__ = ["choose_the_key", "growth", "odds", "own_input", "practice"]


def own_input() -> Explorer:
    """A box that keeps the reader's input for the lesson, and names the bug in an answer."""
    from aoc_helpers.dice import plots  # only a chart needs matplotlib

    def draw_chart(ax: Any, starts: Starts) -> None:
        plots.draw_growth(ax, solvers.censuses(starts))

    return InputBox(RECORD, draw_chart, "universe counts by turn.", why_wrong)

"""Reading the game back out of a picture."""

import pytest

from slow_to_fast.drawing.colours import BLUE, ORANGE
from tests.drawn import colour


def named_lines(ax):
    """The heights along each line, by the label that is written in its colour."""
    names = {colour(text.get_color()): text.get_text() for text in ax.texts}
    return {
        names[ink]: (list(line.get_ydata()), ink)
        for line in ax.lines
        if line.get_transform() is ax.transData and (ink := colour(line.get_color())) in names
    }


def counts(ax):
    """The growth chart's rows, back from their logarithms."""
    lines = named_lines(ax)
    order = ["universes playing", "won by player 1", "won by player 2", "distinct states"]
    return list(zip(*([10**log if log == log else 0 for log in lines[n][0]] for n in order)))


def board(frame):
    """The squares and the scores that a diagram shows, once the bars are seen to agree."""
    for player, (pawn, bar) in enumerate(zip(frame.all("pawn"), frame.all("bar"), strict=True)):
        assert pawn.words == f"P{player + 1}"
        assert pawn.inside[0].look["fill"] == bar.look["fill"] == (BLUE, ORANGE)[player]
    scores = tuple(int(words.split()[-1]) for words in frame.texts("score"))
    lengths = [float(bar.look["width"]) for bar in frame.all("bar")]
    assert lengths == pytest.approx([0.3 * min(1000, score) for score in scores], abs=0.01)
    return tuple(
        int(frame.nearest("square", pawn.at).words) for pawn in frame.all("pawn")
    ), scores

"""nbval does not look inside a picture, so these tests hold what is drawn against the data."""

from math import log10

import numpy as np
import pytest
from matplotlib.colors import to_rgb

from aoc_helpers.dice import plots
from slow_to_fast.drawing.colours import BLUE, ORANGE
from tests.dice.drawn import counts, named_lines
from tests.drawn import labels, points, tick_labels, tiles


def test_growth_names_each_column_rightly_on_an_honest_log_scale():
    rows = [(1, 0, 0, 1), (6, 21, 0, 2), (7, 21, 156, 3)]
    (ax,) = plots.growth(rows).axes
    assert np.allclose(counts(ax), rows)
    assert [named_lines(ax)[f"won by player {n}"][1] for n in (1, 2)] == [BLUE, ORANGE]
    assert ax.yaxis.get_major_formatter()(2) == "10²"


def test_growth_copes_with_counts_too_large_for_a_float():
    (ax,) = plots.growth([(1, 0, 0, 1), (27**400, 0, 0, 100)]).axes
    assert named_lines(ax)["universes playing"][0] == pytest.approx([0, 400 * log10(27)])


def test_start_maps_show_share_then_chance_and_box_the_starts_that_disagree():
    left, right = plots.start_maps({(1, 2): 0.4, (3, 4): 0.6}, {(1, 2): 0.7, (3, 4): 0.8}).axes
    assert ("share" in left.get_title(), labels(left)) == (True, {(2, 1): "40", (4, 3): "60"})
    assert ("chance" in right.get_title(), labels(right)) == (
        True,
        {(2, 1): "70", (4, 3): "80"},
    )
    assert (left.get_xlabel(), left.get_ylabel()) == ("player 2's start", "player 1's start")
    bluish = {at: to_rgb(fill)[2] > to_rgb(fill)[0] for at, fill in tiles(left).items()}
    assert bluish == {(2, 1): False, (4, 3): True}
    for ax in (left, right):
        (box,) = ax.lines
        assert box.get_xydata()[:4].mean(axis=0).tolist() == [2, 1]


def test_matrix_marks_each_entry_and_spells_out_one_column():
    turn = np.zeros((30, 10), dtype=int)
    turn[16, 3], turn[28, 3], turn[12, 5] = 1, 6, 7
    whole, close_up = plots.matrix(turn).axes
    assert set(points(whole.lines[0])) == {(3, 16), (3, 28), (5, 12)}
    names = tick_labels(close_up.yaxis)
    assert {names[bar.get_center()[1]]: bar.get_width() for bar in close_up.patches} == {
        "row 16: square 7, score 1": 1,
        "row 28: square 9, score 2": 6,
    }


def test_steps_gives_each_method_its_own_line_and_label():
    picture = plots.steps({"slow": {1: 10, 2: 1000}, "fast": {1: 1, 2: 10}})
    lines = {name: heights for name, (heights, _) in named_lines(picture.axes[0]).items()}
    assert lines == {"slow\n1,000": [1, 3], "fast\n10": [0, 1]}
    assert "100 times fewer" in picture.get_suptitle()

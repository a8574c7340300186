"""nbval does not look inside a picture, so these tests hold what is drawn against the data."""

from math import isnan

from aoc_helpers.stacks import plots
from tests.stacks.drawn import reading, rows_of_heights


def test_heights_gives_each_stack_its_panel_to_one_scale():
    heights = [[4, 0], [1, 3], [2, 2]]
    picture = plots.heights(heights, path=[(0, 1), (1, 0), (1, 0)])
    (ax,) = picture.axes
    assert rows_of_heights(ax) == heights
    # The middle of the third crate of stack 1, then of stack 2, then of its second.
    path = [reading(ax, x, y) for x, y in ax.lines[0].get_xydata() if not isnan(x)]
    assert path == [(1, 0, 2.5), (2, 1, 2.5), (2, 2, 1.5)]
    assert "in 1 of 2 moves" in picture.get_suptitle()
    assert "reaches 4 crates" in ax.get_title()


def test_heights_of_a_big_input_are_thinned_and_say_so():
    (ax,) = plots.heights([[1] * 30] * 60_001).axes
    assert ax.get_xlabel() == "moves made; thinned to one move in 100; stacks 1 to 12 of 30"
    assert len(ax.collections[0].get_paths()[0].vertices) < 700

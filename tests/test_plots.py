"""nbval does not look inside a picture, so these tests look at the data that was drawn."""

from math import log10

import numpy as np
import pytest
from matplotlib.colors import to_hex

from aoc_helpers import InputError, charts, stacks
from aoc_helpers.budget import Budget
from aoc_helpers.dice import plots as dice_plots
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import plots as discs_plots
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import plots as stacks_plots
from aoc_helpers.style import BLUE, INK, PALE


def coloured_tiles(ax):
    tiles = ax.collections[0]
    return {
        tuple(path.vertices[:4].mean(axis=0).round(6)): to_hex(colour).upper()
        for path, colour in zip(tiles.get_paths(), tiles.get_facecolor())
        if to_hex(colour).upper() != PALE
    }


def test_the_filmstrip_colours_the_load_and_the_followed_crate():
    example = stacks_cases.EXAMPLE
    path = [(0, 1), (0, 2), (2, 0), (2, 0), (2, 0)]
    picture = stacks_plots.filmstrip(stacks.history(example, True), example.moves, True, path)
    assert coloured_tiles(picture.axes[2]) == {(3, 2): BLUE, (3, 3): BLUE, (3, 4): INK}
    assert picture.get_suptitle().endswith("leads back to Z")


def test_heights_are_drawn_to_one_scale():
    (ax,) = stacks_plots.heights([[4, 0], [1, 3]]).axes
    drawn = [np.ptp(path.vertices[:, 1]) for path in ax.collections[0].get_paths()]
    assert drawn == pytest.approx([0.9, 0.9 * 3 / 4])


def test_big_inputs_are_thinned_and_say_so():
    (ax,) = stacks_plots.heights([[1] * 30] * 60_001).axes
    assert ax.get_xlabel() == "moves made; thinned to one move in 100; first 20 stacks only"
    assert len(ax.collections[0].get_paths()[0].vertices) < 700
    (ax,) = discs_plots.phases(discs_cases.deal(discs_cases.primes(1000)), 10**5000).axes
    assert "first 8 of 1,000 discs" in ax.get_xlabel()


def test_too_many_crates_are_refused():
    with pytest.raises(InputError, match="Too much to draw"):
        stacks_plots.both_cranes(("A" * 5000,), ("A" * 5000,))


def test_phases_colour_the_open_slots_and_follow_the_capsule():
    (ax,) = discs_plots.phases(discs_cases.EXAMPLE, 5).axes
    open_slots = {(t, 1) for t in (1, 6, 11)} | {(t, 2) for t in range(1, 16, 2)}
    assert coloured_tiles(ax).keys() == open_slots
    assert ax.lines[0].get_xydata().tolist() == [[5, 0], [6, 1], [7, 2]]


def test_wheels_show_one_capsule_for_each_disc_reached():
    markers = [
        line.get_marker() for line in discs_plots.wheels(discs_cases.EXAMPLE, 0).axes[0].lines
    ]
    assert markers == ["o", "X"]


def test_remainder_grids_count_their_cells():
    titles = [ax.get_title() for ax in discs_plots.remainders((3, 5), (4, 6)).axes]
    assert titles == ["sizes 3 and 5: 15 of 15 cells", "sizes 4 and 6: 12 of 24 cells"]


def test_growth_copes_with_counts_too_large_for_a_float():
    (ax,) = dice_plots.growth([(1, 0, 0, 1), (27**400, 0, 0, 100)]).axes
    assert list(ax.lines[0].get_ydata()) == pytest.approx([0, 400 * log10(27)])


def test_start_maps_box_the_starts_that_disagree():
    picture = dice_plots.start_maps({(1, 2): 0.4, (3, 4): 0.6}, {(1, 2): 0.7, (3, 4): 0.6})
    (box,) = picture.axes[0].lines
    assert box.get_xydata()[:4].mean(axis=0).tolist() == [2, 1]


def test_a_method_leaves_the_timing_chart_when_it_runs_out_of_budget(monkeypatch):
    monkeypatch.setattr(charts, "PATIENCE_SECONDS", float("inf"))
    measured = charts.measure(lambda steps: Budget(50).spend(steps), {1: 1, 10: 10, 100: 100})
    assert list(measured) == [1, 10]

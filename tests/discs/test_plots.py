"""nbval does not look inside a picture, so these tests hold what is drawn against the data."""

import pytest

from aoc_helpers.discs import cases, plots
from aoc_helpers.discs.parsing import Disc
from slow_to_fast.drawing.colours import BLUE, GOLD, ORANGE, PINK
from tests.discs.drawn import assert_phases_show
from tests.drawn import colour, points, tiles

TRIO = (Disc(1, 3, 0), Disc(2, 5, 0), Disc(3, 7, 0))  # first open at 53


@pytest.mark.parametrize(("press", "reached"), [(0, 1), (2, 2), (8, 3), (53, 3)])
def test_phases_light_the_open_slots_and_follow_the_capsule(press, reached):
    (ax,) = plots.phases(TRIO, press).axes
    assert_phases_show(ax, TRIO, press, reached)
    assert {row: fill for (_, row), fill in tiles(ax).items()} == {1: BLUE, 2: GOLD, 3: PINK}
    bounces = [points(line) for line in ax.lines if colour(line.get_mec()) == ORANGE]
    assert bounces == [points(ax.lines[0])[-1:]] * (press != 53)
    assert ax.get_title().endswith("every disc" if press == 53 else f"off disc {reached}")


def test_phases_of_many_discs_are_thinned_and_say_so():
    (ax,) = plots.phases(cases.deal(cases.primes(1000)), 10**5000).axes
    assert "first 8 of 1,000 discs" in ax.get_xlabel()

"""nbval does not look inside a picture, so these tests hold what is drawn against the data."""

import pytest

from aoc_helpers.discs import cases, plots
from aoc_helpers.discs.parsing import Disc
from slow_to_fast.drawing.colours import BLUE, GOLD, INK, ORANGE, PALE, PINK
from tests.discs.drawn import assert_phases_show, wheels
from tests.drawn import colour, labels, points, tick_labels, tiles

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


def test_wheels_stand_as_the_capsule_finds_them():
    (ax,) = plots.wheels(TRIO, press=2).axes
    assert [tuple(wheel.values()) for wheel in wheels(ax)] == [
        ("disc 1", 3, 0, 0, "passes", BLUE),
        ("disc 2", 5, 4, 4, "bounces", GOLD),
        ("disc 3", 7, 5, 5, "not reached", PALE),
    ]
    capsules = [(line.get_marker(), colour(line.get_color())) for line in ax.lines]
    assert capsules == [("o", INK), ("X", ORANGE)]
    assert [labels(ax)[points(line)[0][0], -1.5] for line in ax.lines] == ["disc 1", "disc 2"]


def test_sieve_puts_each_discs_survivors_in_its_row():
    survivors = [[2, 5, 8, 11, 14, 17, 20, 23], [8, 23]]
    (ax,) = plots.sieve(TRIO[:2], survivors, seconds=25).axes
    for row, (line, times) in enumerate(zip(ax.lines, [range(25), *survivors], strict=True)):
        assert points(line) == [(time, row) for time in times]
    assert [colour(line.get_color()) for line in ax.lines[1:]] == [BLUE, GOLD]
    assert tick_labels(ax.yaxis)[2] == "and disc 2 (size 5)"
    assert labels(ax) and all(text == f"{x:g}" for (x, _), text in labels(ax).items())


def test_remainders_put_each_time_at_its_own_remainders():
    left, right = plots.remainders((3, 5), (4, 6)).axes
    for ax, times in ((left, 15), (right, 12)):
        across, down = (
            int(label.split("%")[1]) for label in (ax.get_xlabel(), ax.get_ylabel())
        )
        assert labels(ax) == {(t % across, t % down): str(t) for t in range(times)}
        assert tiles(ax).keys() == labels(ax).keys()
    assert left.get_title() == "sizes 3 and 5: 15 of 15 cells"
    assert right.get_title() == "sizes 4 and 6: 12 of 24 cells"

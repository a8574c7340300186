"""nbval does not look inside a picture, so these tests hold what is drawn against the data."""

import re
from math import isnan

import pytest

from aoc_helpers import InputError, stacks
from aoc_helpers.stacks import plots
from aoc_helpers.stacks.cases import EXAMPLE
from aoc_helpers.stacks.parsing import Move
from slow_to_fast.drawing.colours import BLUE, INK, ORANGE
from tests.drawn import colour, labels, tiles
from tests.stacks.drawn import crates, reading, rows_of_heights


@pytest.mark.parametrize(
    ("flips", "crane", "title"),
    [
        (True, BLUE, "Part 1's crane flips .* CMZ"),
        (False, ORANGE, "Part 2's crane keeps .* MCD"),
    ],
)
def test_filmstrip_shows_each_state_with_its_load_in_the_cranes_colour(flips, crane, title):
    states = stacks.history(EXAMPLE, flips)
    picture = plots.filmstrip(states, EXAMPLE.moves, flips)
    assert [crates(ax, 3) for ax in picture.axes] == states
    assert [ax.get_title() for ax in picture.axes] == [
        "start",
        *stacks.to_text(EXAMPLE).splitlines()[-4:],
    ]
    loads = [[], [(1, 3)], [(3, 2), (3, 3), (3, 4)], [(1, 1), (1, 2)], [(2, 1)]]
    assert [tiles(ax) for ax in picture.axes] == [dict.fromkeys(load, crane) for load in loads]
    assert re.match(title, picture.get_suptitle())


def test_filmstrip_marks_the_followed_crate():
    path = [(0, 1), (0, 2), (2, 0), (2, 0), (2, 0)]
    picture = plots.filmstrip(stacks.history(EXAMPLE, True), EXAMPLE.moves, True, path)
    for ax, (_, depth) in zip(picture.axes, path, strict=True):
        assert [labels(ax)[at] for at, fill in tiles(ax).items() if fill == INK] == ["Z"]
        assert ax.get_title().endswith(f"depth {depth}")
    assert picture.get_suptitle().endswith("leads back to Z")


@pytest.mark.parametrize("base", ["", "X" * 20], ids=["upright", "lying down"])
def test_both_cranes_puts_each_cranes_crates_under_its_own_name(base):
    flipped, kept = (base + "A", "DCB"), (base + "A", "DBC")
    left, right = plots.both_cranes(flipped, kept, Move(2, 0, 1)).axes
    for ax, state, name, crane in ((left, flipped, "1", BLUE), (right, kept, "2", ORANGE)):
        assert crates(ax, 2) == state
        assert ax.get_title().startswith(f"Part {name}'s crane")
        assert colour(ax.title.get_color()) == crane
        assert {labels(ax)[at]: fill for at, fill in tiles(ax).items()} == {
            "B": crane,
            "C": crane,
        }


def test_both_cranes_refuses_too_many_crates():
    with pytest.raises(InputError, match="Too much to draw"):
        plots.both_cranes(("A" * 5000,), ("A" * 5000,))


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


def test_quarter_turn_shows_both_grids_with_the_stacks_lit():
    before, after = ["[A]", "[B]", " 1 "], [" [[", "1BA", " ]]"]
    for ax, grid, name in zip(plots.quarter_turn(before, after).axes, (before, after), "ba"):
        drawn = ["".join(labels(ax).get((x, y), " ") for x in range(3)) for y in range(3)]
        assert (drawn, ax.get_title()[0], ax.yaxis_inverted()) == (grid, name, True)
        assert {labels(ax)[at] for at in tiles(ax)} == {"1", "A", "B"}

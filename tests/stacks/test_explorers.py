import pytest

from aoc_helpers import stacks
from aoc_helpers._display.style import BLUE, INK, ORANGE
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import explorers as stacks_explorers
from aoc_helpers.stacks.parsing import Puzzle
from tests.controls import set_controls, sweep
from tests.drawn import labels, panels, tiles
from tests.stacks.drawn import crates, rows_of_heights


def test_cranes_show_the_right_tops_at_both_ends_of_every_control():
    own = stacks_cases.full_size()
    explorer = stacks_explorers.cranes(own)
    set_controls(explorer, move=500)
    for now in sweep(explorer):
        dealt = stacks_cases.deal(now["height"], seed=now["shuffle"])
        puzzle = own if (now["height"], now["shuffle"]) == (8, 0) else dealt
        so_far = Puzzle(puzzle.stacks, puzzle.moves[: now["move"]])
        assert (
            f"{stacks.part1(so_far)} (part 1) and {stacks.part2(so_far)} (" in explorer.caption
        )
        top = (stacks.part1 if now["flips"] else stacks.part2)(puzzle)[now["follow"] - 1]
        assert f"final top is {top}," in explorer.caption


@pytest.mark.parametrize("flips", [True, False])
def test_cranes_draw_each_cranes_own_state_and_follow_the_right_crate(flips):
    own = stacks_cases.full_size()
    explorer = stacks_explorers.cranes(own)
    set_controls(explorer, move=77, follow=4, flips=flips)
    left, right, chart = panels(explorer)
    for ax, crane, name, fill in (
        (left, True, "Part 1", BLUE),
        (right, False, "Part 2", ORANGE),
    ):
        assert crates(ax, 9) == stacks.history(own, crane)[77]
        assert ax.get_title().startswith(name)
        assert set(tiles(ax).values()) - {INK} == {fill}
        followed = [labels(ax)[at] for at, colour in tiles(ax).items() if colour == INK]
        assert followed == [stacks.history(own, crane)[-1][3][-1]] * (crane == flips)
    assert rows_of_heights(chart) == [list(map(len, s)) for s in stacks.history(own, True)]
    assert list(chart.lines[-1].get_xdata()) == [77, 77]


def test_own_input_draws_the_heights_of_what_was_pasted():
    box = stacks_explorers.own_input(stacks_cases.EXAMPLE)
    set_controls(box, paste="[A]    \n[B] [C]\n 1   2 \n\nmove 2 from 1 to 2")
    assert rows_of_heights(panels(box)[0]) == [[2, 1], [0, 3]]

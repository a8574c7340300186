from aoc_helpers import discs
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from tests.controls import press, set_controls, sweep
from tests.discs.drawn import assert_phases_show, wheels
from tests.drawn import panels


def test_sculpture_shows_the_right_time_at_both_ends_of_every_control():
    explorer = discs_explorers.sculpture(discs_cases.full_size())
    for now in sweep(explorer):
        puzzle = tuple(Disc(n, now[f"size{n}"], now[f"start{n}"]) for n in range(1, 7))
        assert all(disc.start < disc.size for disc in puzzle)
        assert f"Released at time {now['wait']}," in explorer.caption
        assert f"First time that works: {discs.part1(puzzle):,}," in explorer.caption


def test_sculpture_jumps_rewinds_and_names_conflicts():
    explorer = discs_explorers.sculpture(discs_cases.full_size())
    press(explorer, "Jump to the answer")
    assert "time 52,649, the capsule falls through every disc" in explorer.caption
    press(explorer, "Back to 0")
    assert "time 0, the capsule bounces off disc 1" in explorer.caption
    set_controls(explorer, size1=4, start1=0, size2=6, start2=0)
    press(explorer, "Jump to the answer")
    assert "discs 1 and 2 conflict" in explorer.caption


def test_sculpture_draws_the_discs_that_the_sliders_describe():
    explorer = discs_explorers.sculpture(discs_cases.EXAMPLE)
    set_controls(explorer, size1=7, start1=2, size2=4, start2=3, wait=4)
    above, below = panels(explorer)
    assert [(w["size"], w["slot"], w["verdict"]) for w in wheels(above)] == [
        (7, 0, "passes"),
        (4, 1, "bounces"),
    ]
    assert_phases_show(below, (Disc(1, 7, 2), Disc(2, 4, 3)), press=4, reached=2)


def test_own_input_draws_the_winning_drop_of_what_was_pasted():
    box, pasted = discs_explorers.own_input(discs_cases.EXAMPLE), discs_cases.full_size()
    set_controls(box, paste=discs.to_text(pasted))
    assert_phases_show(panels(box)[0], pasted, press=52_649, reached=6)

import pytest
from ipywidgets import Play

from aoc_helpers import discs
from aoc_helpers._films.colours import GREEN, ORANGE
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from tests.controls import parts, press, set_controls, sweep
from tests.discs.drawn import assert_phases_show, in_front
from tests.drawn import panels
from tests.filmed import on_show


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


def test_own_input_draws_the_winning_drop_of_what_was_pasted():
    box, pasted = discs_explorers.own_input(discs_cases.EXAMPLE), discs_cases.full_size()
    set_controls(box, paste=discs.to_text(pasted))
    assert_phases_show(panels(box)[0], pasted, press=52_649, reached=6)


def test_sculpture_draws_the_discs_that_the_sliders_describe():
    explorer = discs_explorers.sculpture(discs_cases.EXAMPLE)
    set_controls(explorer, size1=7, start1=2, size2=4, start2=3, wait=4)
    shown = on_show(explorer)
    assert in_front(shown) == [0, 1]
    verdicts = sorted(shown.all("verdict"), key=lambda mark: mark.at[1])
    assert [(mark.words, mark.look["fill"]) for mark in verdicts] == [
        ("✓ position 0", GREEN),
        ("✗ position 1", ORANGE),
    ]
    assert shown.texts("works") == [str(discs.part1((Disc(1, 7, 2), Disc(2, 4, 3))))]
    assert shown.nearest("fails", shown.one("ring").at).words == "4"


def test_phases_slide_the_capsule_along_and_jump_to_the_answer():
    explorer = discs_explorers.phases(puzzle := discs_cases.full_size())
    set_controls(explorer, wait=2)
    assert_phases_show(panels(explorer)[0], puzzle, press=2, reached=2)
    press(explorer, "Jump to the answer")
    assert_phases_show(panels(explorer)[0], puzzle, press=52_649, reached=6)


@pytest.mark.parametrize("make", [discs_explorers.sculpture, discs_explorers.phases])
@pytest.mark.parametrize("button", ["Jump to the answer", "Back to 0"])
def test_a_jump_pauses_play(make, button):
    explorer = make(discs_cases.EXAMPLE)
    (play,) = [widget for widget in parts(explorer) if isinstance(widget, Play)]
    play.playing = True
    press(explorer, button)
    assert not play.playing

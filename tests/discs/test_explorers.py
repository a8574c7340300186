import pytest
from ipywidgets import Play

from aoc_helpers import discs
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from slow_to_fast.drawing.colours import GREEN, ORANGE
from tests.controls import parts, press, set_controls, sweep
from tests.discs.drawn import assert_phases_show, in_front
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


def test_own_input_draws_the_winning_drop_of_what_was_pasted(mine):
    box, pasted = discs_explorers.own_input(), discs_cases.full_size()
    set_controls(box, paste=discs.to_text(pasted))
    press(box, "Show the answers")
    assert_phases_show(box.chart.ax, pasted, press=52_649, reached=6)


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
    assert_phases_show(explorer.chart.ax, puzzle, press=2, reached=2)
    press(explorer, "Jump to the answer")
    assert_phases_show(explorer.chart.ax, puzzle, press=52_649, reached=6)


def playing(explorer):
    (play,) = [widget for widget in parts(explorer) if isinstance(widget, Play)]
    play.playing = True
    return play


@pytest.mark.parametrize("make", [discs_explorers.sculpture, discs_explorers.phases])
@pytest.mark.parametrize(("button", "time"), [("Jump to the answer", 5), ("Back to 0", 0)])
def test_a_jump_pauses_play_and_a_late_tick_does_not_undo_it(make, button, time):
    explorer = make(discs_cases.EXAMPLE)
    play = playing(explorer)
    play.value += 1
    assert play.playing and "at time 1," in explorer.caption
    press(explorer, button)
    play.value += 1
    assert not play.playing and f"at time {time}," in explorer.caption


def test_play_gives_way_to_the_slider_stops_at_the_end_and_then_starts_again():
    explorer = discs_explorers.sculpture(discs_cases.EXAMPLE)
    play, wait = playing(explorer), explorer.controls["wait"]
    wait.value = 28
    play.value += 1
    assert (wait.value, play.playing) == (28, False)
    for expected in ((29, False), (0, True), (1, True)):
        playing(explorer).value += 1
        assert (wait.value, play.playing) == expected


@pytest.mark.parametrize(
    ("puzzle", "name"),
    [
        (discs_cases.EXAMPLE, "the worked example"),
        (list(discs_cases.full_size()), "our input"),
        (discs_cases.TRIO, "your input"),
    ],
)
def test_phases_say_whose_input_they_show(puzzle, name):
    assert f"discs of {name}." in discs_explorers.phases(puzzle).caption

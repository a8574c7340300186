import io
from datetime import UTC, datetime

import PIL.Image
import pytest

from aoc_helpers import dice, discs, stacks
from aoc_helpers.answers import in_brief
from aoc_helpers.dice import explorers as dice_explorers
from aoc_helpers.dice.solvers import practice_game
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import explorers as stacks_explorers
from aoc_helpers.stacks.parsing import Move, Puzzle
from tests.controls import press, sweep


def set_controls(explorer, **values):
    for name, value in values.items():
        explorer.controls[name].value = value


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


def test_the_sculpture_shows_the_right_time_at_both_ends_of_every_control():
    explorer = discs_explorers.sculpture(discs_cases.full_size())
    for now in sweep(explorer):
        puzzle = tuple(Disc(n, now[f"size{n}"], now[f"start{n}"]) for n in range(1, 7))
        assert all(disc.start < disc.size for disc in puzzle)
        assert f"Released at time {now['wait']}," in explorer.caption
        assert f"First time that works: {discs.part1(puzzle):,}," in explorer.caption


def test_the_sculpture_jumps_rewinds_and_names_conflicts():
    explorer = discs_explorers.sculpture(discs_cases.full_size())
    press(explorer, "Jump to the answer")
    assert "time 52,649, the capsule falls through every disc" in explorer.caption
    press(explorer, "Back to 0")
    assert "time 0, the capsule bounces off disc 1" in explorer.caption
    set_controls(explorer, size1=4, start1=0, size2=6, start2=0)
    press(explorer, "Jump to the answer")
    assert "discs 1 and 2 conflict" in explorer.caption


@pytest.mark.parametrize(("target", "sides"), [(21, 3), (100, 6)])
def test_universes_show_the_right_counts_at_both_ends_of_every_control(target, sides):
    explorer = dice_explorers.universes((4, 8))
    set_controls(explorer, target=target, sides=sides)
    for now in sweep(explorer):
        game = (now["first"], now["second"]), now["target"], now["sides"]
        first, second = dice.count_wins(*game)
        chance = float(dice.win_probability(*game))
        assert f"Player 2 wins {in_brief(second)} universes" in explorer.caption
        assert (
            f"Player 1 wins {in_brief(first)} universes: a share of "
            f"{first / (first + second):.1%}, and a chance of {chance:.1%}"
        ) in explorer.caption


def test_practice_shows_the_right_scores_at_both_ends_of_every_control():
    explorer = dice_explorers.practice((4, 8))
    set_controls(explorer, turn=331)
    assert "Scores: 1000 and 745" in explorer.caption
    for now in sweep(explorer):
        starts = now["first"], now["second"]
        scores = [(0, 0), *(turn.scores for turn in practice_game(starts))][now["turn"]]
        assert "Scores: {} and {}.".format(*scores) in explorer.caption
        assert explorer.caption.endswith(f"= {dice.part1(starts)}.")


@pytest.mark.parametrize(
    ("make", "puzzle", "words"),
    [
        (stacks_explorers.cranes, Puzzle(("A",), ()), "the tops are"),
        (stacks_explorers.cranes, Puzzle(("", ""), (Move(0, 0, 1),)), "the tops are"),
        (stacks_explorers.cranes, stacks_cases.deal(2, 30, stacks=12), "the tops are"),
        (stacks_explorers.cranes, stacks_cases.deal(1000, 5), "Too much to draw"),
        (stacks_explorers.cranes, stacks_cases.deal(2, 10_001), "Too many moves"),
        (discs_explorers.sculpture, (Disc(1, 1, 0),), "Released"),
        (discs_explorers.sculpture, (Disc(1, 10**99, 5), Disc(10**50, 7, 0)), "Released"),
        (discs_explorers.sculpture, discs_cases.deal(discs_cases.primes(200)), "Released"),
    ],
    ids=range(8),
)
def test_any_puzzle_is_drawn_or_clearly_refused(make, puzzle, words):
    explorer = make(puzzle)
    if make is discs_explorers.sculpture:
        press(explorer, "Jump to the answer")
    assert all(words in explorer.caption for _ in sweep(explorer))


def test_a_repainted_picture_leaves_nothing_behind():
    explorer = stacks_explorers.cranes(stacks_cases.EXAMPLE)

    def pixels():
        return PIL.Image.open(io.BytesIO(explorer.picture.value)).tobytes()

    first = pixels()
    set_controls(explorer, height=10, shuffle=3, move=2)
    assert pixels() != first
    set_controls(explorer, height=3, shuffle=0, move=0)
    assert pixels() == first


def test_an_error_in_a_callback_is_raised_and_shown():
    explorer = discs_explorers.sculpture(discs_cases.EXAMPLE, lambda discs: 1 // discs[0].start)
    with pytest.raises(ZeroDivisionError):
        set_controls(explorer, start1=0)
    assert explorer.caption.startswith("ZeroDivisionError")


def upload(explorer, content):
    file = {"name": "input.txt", "type": "text/plain", "size": len(content)}
    file |= {"content": memoryview(content), "last_modified": datetime.now(UTC)}
    set_controls(explorer, upload=[file])


def test_the_inbox_answers_whichever_came_last():
    explorer = dice_explorers.own_input((1, 1))
    set_controls(explorer, paste="4 8", answer="246595")
    assert "Part 1: 739785\nPart 2: 444356092776315" in explorer.caption
    assert "Counting turns" in explorer.caption
    upload(explorer, "8 9".encode("utf-16"))
    assert '"input.txt":\nPart 1: 512442' in explorer.caption
    upload(explorer, b"")
    assert explorer.caption == "the input is empty"


def test_the_inbox_shows_markup_as_text():
    explorer = stacks_explorers.own_input(stacks_cases.EXAMPLE)
    set_controls(explorer, paste="<b>hello</b>")
    assert explorer.caption.startswith('line 1: "<b>hello</b>"')
    assert "&lt;b&gt;hello" in explorer.children[-2].value


def test_the_inbox_keeps_part_1_when_part_2_has_no_answer():
    explorer = discs_explorers.own_input(discs_cases.EXAMPLE)
    set_controls(explorer, paste=discs.to_text((Disc(1, 11, 0),)), answer="3", part=2)
    assert "Part 1: 10\nPart 2 has no answer" in explorer.caption


def test_the_inbox_relabels_an_axis_whose_limits_stay_the_same():
    gapped = (Disc(1, 5, 4), Disc(4, 2, 1))
    repainted = discs_explorers.own_input(discs_cases.EXAMPLE)
    set_controls(repainted, paste=discs.to_text(gapped))
    assert repainted.picture.value == discs_explorers.own_input(gapped).picture.value

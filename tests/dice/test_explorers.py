import pytest

from aoc_helpers import dice
from aoc_helpers.dice import cases
from aoc_helpers.dice import explorers as dice_explorers
from aoc_helpers.dice.solvers import practice_game
from slow_to_fast.drawing.colours import BLUE, ORANGE
from slow_to_fast.wording import in_brief
from tests.controls import press, set_controls, sweep
from tests.dice.drawn import board, counts
from tests.filmed import on_show


@pytest.mark.slow
@pytest.mark.parametrize(("target", "sides"), [(21, 3), (100, 6)])
def test_growth_gives_the_right_counts_at_both_ends_of_every_control(target, sides):
    explorer = dice_explorers.growth((4, 8))
    set_controls(explorer, target=target, sides=sides)
    for now in sweep(explorer):
        wins = dice.count_wins((now["first"], now["second"]), now["target"], now["sides"])
        counted = "Player 1 wins {} universes, and player 2 wins {}."
        assert counted.format(*map(in_brief, wins)) in explorer.caption


def test_odds_gives_the_right_share_and_chance_at_both_ends_of_every_control():
    explorer = dice_explorers.odds((4, 8))
    for now in sweep(explorer):
        game = (now["first"], now["second"]), now["target"]
        first, second = dice.count_wins(*game)
        assert (
            f"Player 1 has {first / (first + second):.1%} of the universes,"
            f" and a chance of {float(dice.win_probability(*game)):.1%}."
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


def test_own_input_draws_the_universes_of_what_was_pasted(mine):
    box = dice_explorers.own_input()
    set_controls(box, paste="4 1")
    press(box, "Show the answers")
    assert counts(box.chart.ax)[-1] == pytest.approx((0, *dice.count_wins((4, 1)), 0))


def test_practice_draws_the_pawns_and_the_scores_of_the_chosen_turn():
    explorer = dice_explorers.practice((4, 8))
    set_controls(explorer, turn=4)
    assert board(on_show(explorer)) == ((4, 6), (14, 9))


def test_growth_draws_the_counts_of_the_chosen_game():
    explorer = dice_explorers.growth((1, 1))
    set_controls(explorer, first=4, second=8, target=30, sides=4)
    wins = dice.count_wins((4, 8), 30, 4)
    assert counts(explorer.chart.ax)[-1] == pytest.approx((0, *wins, 0))
    assert (
        "Player 1 wins {} universes, and player 2 wins {}.".format(*map(in_brief, wins))
        in explorer.caption
    )


def test_odds_draws_the_share_above_the_chance():
    shown = on_show(dice_explorers.odds((4, 8)))
    assert [
        (round(float(bar.look["width"]) / 620, 3), bar.look["fill"]) for bar in shown.all("bar")
    ] == [
        (0.565, BLUE),
        (0.435, ORANGE),
        (0.776, BLUE),
        (0.224, ORANGE),
    ]
    assert [shown.nearest("name", bar.at).words[:6] for bar in shown.all("bar")[::2]] == [
        "share ",
        "chance",
    ]


@pytest.mark.parametrize("make", [dice_explorers.growth, dice_explorers.odds])
def test_the_caption_says_whose_starts_are_on_show_as_the_sliders_move(make):
    explorer = make((7, 2))
    for (first, second), source in (
        ((7, 2), "as in your input"),
        ((7, 3), "where you have put them"),
        (cases.EXAMPLE, "as in the worked example"),
        (cases.full_size(), "as in our input"),
        ((7, 2), "as in your input"),
    ):
        set_controls(explorer, first=first, second=second)
        assert explorer.caption.startswith(
            f"The pawns start on {first} and {second}, {source}."
        )

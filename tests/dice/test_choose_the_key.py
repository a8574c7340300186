"""The explorer of the cache's key, against a plain recursion that makes every call."""

from collections import Counter
from itertools import product

import pytest

from aoc_helpers import dice
from aoc_helpers.dice.explorers import choose_the_key
from tests.controls import set_controls, sweep
from tests.filmed import on_show

PARTS = ("squares", "scores", "turn", "rolls")
WAYS = Counter(map(sum, product((1, 2, 3), repeat=3)))


def after(game, total):
    squares, scores, turn, rolls = list(game[0]), list(game[1]), game[2], game[3]
    squares[turn] = (squares[turn] + total - 1) % 10 + 1
    scores[turn] += squares[turn]
    return tuple(squares), tuple(scores), 1 - turn, (*rolls, total)


def plainly(game, target, ticks):
    """The wins, the calls and the entries."""
    seen, calls = {}, []

    def wins(game):
        calls.append(1)
        if max(game[1]) >= target:
            return (1, 0) if game[1][0] >= target else (0, 1)
        key = tuple(part for part, tick in zip(game, ticks) if tick)
        if key not in seen:
            later = [(ways, wins(after(game, total))) for total, ways in WAYS.items()]
            seen[key] = tuple(sum(ways * won[n] for ways, won in later) for n in (0, 1))
        return seen[key]

    return wins(game), len(calls), len(seen)


def with_key(explorer, target, ticks):
    set_controls(explorer, target=target, **dict(zip(PARTS, map(bool, ticks))))
    return on_show(explorer)


def in_words(pair):
    return "{:,} and {:,}".format(*pair)


@pytest.mark.parametrize(("starts", "target"), [((4, 8), 1), ((4, 8), 9), ((3, 3), 7)])
def test_every_key_shows_what_a_plain_cache_with_that_key_does(starts, target):
    explorer, start = choose_the_key(starts), (starts, (0, 0), 0, ())
    truth, uncached, _ = plainly(start, target, (1, 1, 1, 1))
    for ticks in product((0, 1), repeat=4):
        shown = with_key(explorer, target, ticks)
        wins, calls, entries = plainly(start, target, ticks)
        assert shown.texts("tally") == [f"{n:,}" for n in (uncached, calls, entries)]
        rows = dict.fromkeys([wins, truth])
        assert shown.texts("wins") == [f"{count:,}" for row in rows for count in row]
        headings = [shown.nearest("whose", count.at).words for count in shown.all("wins")]
        assert headings == ["player 1's wins", "player 2's wins"] * len(rows)
        assert shown.one("verdict").words == ("✓ right" if wins == truth else "✗ wrong")
        widths = [float(bar.look["width"]) for bar in shown.all("bar")]
        assert widths[1] == pytest.approx(widths[0] * calls / uncached, abs=1)


@pytest.mark.parametrize("ticks", list(product((0, 1), repeat=4)), ids=str)
def test_the_two_games_on_show_are_real_and_bear_out_the_finding(ticks):
    shown = with_key(choose_the_key(), 10, ticks)
    cells, keys, futures = shown.texts("cell"), [], []
    for row in (cells[:5], cells[5:]):
        game = ((4, 8), (0, 0), 0, ())
        for total in row[3].split():
            game = after(game, int(total))
        futures.append(plainly(game, 10, (1, 1, 1, 0))[0])
        keys.append([part for part, tick in zip(game, ticks) if tick])
        assert row[:3] == [in_words(game[0]), in_words(game[1]), f"player {game[2] + 1}"]
        assert row[4] == in_words(futures[-1])
    finding = shown.one("finding").words
    assert ("the same key" in finding) == (keys[0] == keys[1])
    assert ("the same future" in finding) == (futures[0] == futures[1])
    assert ("mix-up" in finding) == ("wrong" in shown.one("verdict").words)
    assert len(shown.all("key")) == sum(ticks)


def test_too_little_is_fast_and_wrong_and_too_much_is_right_and_slow():
    explorer = choose_the_key()
    for ticks, words in (
        ((1, 1, 0, 0), "14,967 calls, and the answer is wrong"),
        ((1, 1, 1, 0), "20,770 calls, and the answer is right"),
        ((0, 0, 0, 1), "64,786 calls, and the answer is right"),
    ):
        with_key(explorer, 12, ticks)
        assert words in explorer.caption


def test_up_to_a_target_of_6_the_turn_is_not_needed_and_the_rolls_cost_nothing():
    explorer = choose_the_key()
    for target in range(1, 8):
        no_turn = with_key(explorer, target, (1, 1, 0, 0)).one("verdict").words
        assert ("right" in no_turn) == (target <= 6)
        by_state = with_key(explorer, target, (1, 1, 1, 0)).texts("tally")
        by_rolls = with_key(explorer, target, (0, 0, 0, 1)).texts("tally")
        assert (by_state == by_rolls) == (target <= 6)


def test_the_true_wins_are_on_show_at_both_ends_of_every_control():
    explorer = choose_the_key((1, 8))
    with_key(explorer, 21, (1, 1, 1, 0))
    for now in sweep(explorer):
        truth = dice.count_wins((1, 8), now["target"])
        assert on_show(explorer).texts("wins")[-2:] == [f"{count:,}" for count in truth]

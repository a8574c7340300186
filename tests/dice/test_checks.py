import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import numpy as np
import pytest

from aoc_helpers import dice
from aoc_helpers.dice import checks
from aoc_helpers.notebook import Budget
from tests.verdicts import assert_failures_can_be_pasted, calls, failure, passes

WAYS = Counter(map(sum, product((1, 2, 3), repeat=3)))


@cache
def playing(position, needed, turns):
    if needed <= 0 or turns == 0:
        return int(needed > 0)
    landings = [((position + total) % 10 or 10, ways) for total, ways in WAYS.items()]
    return sum(ways * playing(to, needed - to, turns - 1) for to, ways in landings)


@cache
def wins_by_turn(starts, targets):
    """Each turn ends the universes that it makes but does not leave playing."""
    taken, left, ended = [0] * len(starts), 1, []
    while left:
        taken[len(ended) % len(starts)] += 1
        before, left = left, prod(map(playing, starts, targets, taken))
        ended.append(27 * before - left)
    return ended


def handicap(starts, targets):
    return [sum(wins_by_turn(starts, targets)[i :: len(starts)]) for i in range(len(starts))]


def wins(starts, target):
    return handicap(starts, (target,) * len(starts))


def chance(starts, target):
    ended = wins_by_turn(starts, (target, target))
    return sum(Fraction(n, 27**turn) for turn, n in enumerate(ended, 1) if turn % 2)


RIGHT = {
    "parse": lambda text: [int(n) for n in re.findall(r": (\d+)", text)],
    "part1": cache(dice.part1),
    "count_wins_tiny": wins,
    "count_wins": wins,
    "win_probability": chance,
    "longest_game": lambda starts, target: len(wins_by_turn(starts, (target, target))),
    "handicap": handicap,
    "many_players": wins,
}
WRONG = {
    "parse": [
        lambda text: [int(line[-1]) for line in text.splitlines()],
        lambda text: [int(line.split()[-1]) for line in text.split("\n")[:-1]],
    ],
    "part1": [lambda starts: dice.part1(tuple(sorted(starts)))],
    "count_wins": [
        lambda starts, target: wins(starts, 21),
        lambda starts, target: wins(starts, min(target, 12)),
        lambda starts, target: wins(starts, min(target, 21)),
        lambda starts, target: sorted(wins(starts, target), reverse=True),
        lambda starts, target: [n % 2**32 for n in wins(starts, target)],
    ],
    "win_probability": [lambda starts, target: chance(starts, min(target, 12))],
    "longest_game": [lambda starts, target: RIGHT["longest_game"](starts, min(target, 12))],
    "handicap": [
        lambda starts, targets: handicap(starts, targets[::-1]),
        lambda starts, targets: handicap(starts, tuple(sorted(targets))),
        lambda starts, targets: handicap(starts, tuple(min(n, 12) for n in targets)),
        lambda starts, targets: handicap(starts, targets) if len(set(targets)) > 1 else 0,
    ],
    "many_players": [
        lambda starts, target: wins(starts[:3], target),
        lambda starts, target: [*wins(starts, target)[:3], 0, 0, 0][: len(starts)],
        lambda starts, target: wins(starts[:4], target),
        lambda starts, target: wins(tuple(dict.fromkeys(starts)), target),
    ],
}


@pytest.mark.parametrize("name", checks.__all__)
def test_a_right_function_passes(name):
    assert passes(getattr(checks, name), RIGHT[name])


@pytest.mark.slow
@pytest.mark.parametrize("name", checks.__all__)
def test_a_failing_case_can_be_pasted(name):
    assert_failures_can_be_pasted(getattr(checks, name), RIGHT[name])


@pytest.mark.parametrize(("name", "wrong"), [(n, f) for n in WRONG for f in WRONG[n]])
def test_a_wrong_function_fails(name, wrong):
    assert "expected: " in failure(getattr(checks, name), wrong)


@pytest.mark.parametrize("name", sorted(RIGHT.keys() - {"parse"}))
def test_each_player_starts_on_every_square(name):
    games = [case[0] for case in calls(getattr(checks, name), RIGHT[name]) if len(case[0]) > 1]
    assert {starts[0] for starts in games} == {starts[1] for starts in games} == {*range(1, 11)}


def test_an_array_of_the_right_counts_passes():
    assert passes(checks.count_wins, lambda *game: np.array(wins(*game)))


def test_a_right_but_slow_method_is_let_off_the_long_games(capsys):
    def slow(starts, target):
        Budget(12).spend(target)
        return wins(starts, target)

    checks.count_wins(slow)
    assert re.fullmatch(r"✓ .* too slow for the 2 largest\.\n", capsys.readouterr().out)


def test_a_float_is_told_that_it_is_close():
    assert "Use a Fraction" in failure(checks.win_probability, lambda *g: float(chance(*g)))

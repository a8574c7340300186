from collections import Counter
from fractions import Fraction
from itertools import cycle, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aoc_helpers import InputError, dice
from aoc_helpers.dice.cases import ALL_STARTS
from aoc_helpers.dice.solvers import censuses
from tests.strategies import starts


def brute_force(starts, target, sides):
    """Both players together, turn by turn: every census, and player 1's chance."""
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=3)))
    universes = Counter({((starts[0], 0), (starts[1], 0)): 1})
    rows, won, chance = [(1, 0, 0, 1)], [0, 0], Fraction(0)
    while universes:
        player, following = (len(rows) - 1) % 2, Counter()
        for (((position, score), other), count), (total, ways) in product(
            universes.items(), totals.items()
        ):
            landing = (position + total) % 10 or 10
            if score + landing < target:
                following[other, (landing, score + landing)] += count * ways
            else:
                won[player] += count * ways
                chance += Fraction(count * ways * (player == 0), sides ** (3 * len(rows)))
        universes = following
        rows.append((universes.total(), *won, len(universes)))
    return rows, chance


def test_known_values():
    assert (dice.part1((4, 8)), dice.part2((4, 8))) == (739785, 444356092776315)
    assert dice.count_wins((4, 8)) == (444356092776315, 341960390180808)
    assert dice.count_wins((4, 8), target=50) == (
        11982739236155752973151191694265066,
        10664649344489804307008470880126235,
    )
    assert dice.count_wins((4, 8), target=100) == (
        55038535590428753856514661082323914715870927758485665656548544838675,
        51795524410781849462644411175358066672985907808217186867610537708264,
    )
    assert dice.win_probability((4, 8)) == Fraction(
        185706787995772422109811, 239299329230617529590083
    )


@settings(max_examples=30)
@given(starts, st.integers(1, 12), st.sampled_from([1, 2, 3, 4, 5, 6, 20]))
def test_part_2_agrees_with_brute_force(starts, target, sides):
    rows, chance = brute_force(starts, target, sides)
    assert dice.count_wins(starts, target, sides) == rows[-1][1:3]
    assert dice.win_probability(starts, target, sides) == chance
    assert censuses(starts, target, sides) == rows


@given(starts)
def test_part_1_agrees_with_walking_square_by_square(starts):
    positions, scores, die, turns = list(starts), [0, 0], cycle(range(1, 101)), 0
    while max(scores) < 1000:
        for _ in range(next(die) + next(die) + next(die)):
            positions[turns % 2] = positions[turns % 2] % 10 + 1
        scores[turns % 2] += positions[turns % 2]
        turns += 1
    assert dice.part1(starts) == min(scores) * 3 * turns


def test_share_and_chance_disagree_for_ten_starts():
    wins = {starts: dice.count_wins(starts) for starts in ALL_STARTS}
    differ = [(wins[s][0] > wins[s][1]) != (dice.win_probability(s) > 0.5) for s in ALL_STARTS]
    assert sum(differ) == 10


@pytest.mark.parametrize("function", [dice.count_wins, dice.win_probability])
@pytest.mark.parametrize(
    "bad",
    [{"target": n} for n in (0, 1001, 2.5)]
    + [{"sides": n} for n in (0, 21)]
    + [{"starts": pair} for pair in ((0, 1), (1, 11), (1, 2, 3), (4.0, 8))],
)
def test_arguments_past_the_limits_are_refused(function, bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        function(**{"starts": (4, 8)} | bad)

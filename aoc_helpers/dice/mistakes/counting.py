"""Counting the universes that each player wins in part 2, under changed rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from itertools import product

from aoc_helpers.dice.mistakes.rules import CacheKey, Rolls, Rules, WinTest
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Pawn, Solo, Wins

Landing = tuple[int, int, int]  # the square, the points gained, and the ways to roll that


@lru_cache(maxsize=512)  # many pairs of mistakes differ only in what they do with the counts
def count_universes(starts: Starts, rules: Rules) -> Wins:
    """How many universes each player wins under these rules."""
    if rules.first == 1:
        second, first = count_universes((starts[1], starts[0]), rules._replace(first=0))
        return first, second
    if rules.cache_key:
        return _with_faulty_cache(starts, rules, rules.cache_key)
    # A lone player's counts do not depend on these two switches, so they can be shared.
    alone = rules._replace(wins=Rules().wins, win_test=WinTest.EACH_TURN)
    return _combine(play_alone(starts[0], alone), play_alone(starts[1], alone), rules)


def all_outcomes(rules: Rules) -> list[Rolls]:
    """Every way in which the rolls of one turn can fall."""
    if rules.one_face:
        return list(rules.kept([(face,) * rules.rolls for face in rules.faces]))
    return list(rules.kept(list(product(rules.faces, repeat=rules.rolls))))


def _landings(rules: Rules) -> Callable[[int], list[Landing]]:
    """A function that lists where a turn from a given square can end."""
    outcomes = all_outcomes(rules)
    if rules.scores_each_roll:
        loop = [(rolls, 1) for rolls in outcomes]
    elif rules.groups_sums:
        loop = [((total,), ways) for total, ways in sorted(Counter(map(sum, outcomes)).items())]
    else:
        loop = [((sum(rolls),), 1) for rolls in outcomes]

    @cache
    def landings_from(square: int) -> list[Landing]:
        landings, leaked_points = [], 0
        for strides, ways in loop:
            landed, points = rules.take_turn(square, strides)
            landings.append((landed, leaked_points + points, ways))
            if "square" in rules.leaks:
                square = landed
            if "score" in rules.leaks:
                leaked_points += points
        return landings

    return landings_from


@lru_cache(maxsize=512)
def play_alone(start: int, rules: Rules) -> Solo:
    """Count one player's universes, turn by turn, as if there were no opponent."""
    target, landings_from = rules.dirac_target, _landings(rules)
    counts = {(start, 0): 1}
    solo = Solo(playing=[1], finishing=[0])
    while counts:
        following, finished = defaultdict[Pawn, int](int), 0
        for (square, score), count in counts.items():
            landings = landings_from(square)
            if rules.after_a_win:
                wins = [score + points >= target for _, points, _ in landings]
                if any(wins):
                    landings = landings[rules.after_a_win(wins.index(True))]
            for landed, points, ways in landings:
                if score + points >= target:
                    finished += count * ways if rules.weighs_wins else count
                elif rules.assigns:
                    following[landed, score + points] = rules.assigns(count, ways)
                else:
                    following[landed, score + points] += count * ways
        counts = following
        solo.playing.append(sum(counts.values()))
        solo.finishing.append(finished)
    return solo


def _combine(one: Solo, two: Solo, rules: Rules) -> Wins:
    """Each player's wins. A turn that is played after a win multiplies its universes."""
    first, second = rules.wins(one, two)
    outcomes = len(all_outcomes(rules))
    ties = sum(mine * theirs for mine, theirs in zip(one.finishing, two.finishing))
    return {
        WinTest.EACH_TURN: (first, second),
        WinTest.A_TURN_LATE: (first * outcomes, second * outcomes),
        WinTest.EACH_ROUND: (first * outcomes, second),
        WinTest.EACH_ROUND_PLAYER_2_WINS_TIES: (first * outcomes - ties, second + ties),
        WinTest.EACH_ROUND_BOTH_WIN_TIES: (first * outcomes, second + ties),
    }[rules.win_test]


def _with_faulty_cache(starts: Starts, rules: Rules, cache_key: CacheKey) -> Wins:
    """The usual cached recursion, with a key that leaves something out.

    That is never paired with another change to the rules, so most switches are ignored.
    """
    target, landings_from = rules.dirac_target, _landings(rules)
    known: dict[Hashable, Wins] = {}

    def count_wins(pawns: tuple[Pawn, Pawn], mover: int) -> Wins:
        (square, score), waiting = pawns[mover], pawns[1 - mover]
        wins = [0, 0]
        for landed, points, ways in landings_from(square):
            if score + points >= target:
                wins[mover] += ways
                continue
            moved = (landed, score + points)
            after = (moved, waiting) if mover == 0 else (waiting, moved)
            key = cache_key(after, 1 - mover)
            first, second = known.get(key) or count_wins(after, 1 - mover)
            wins[0] += ways * first
            wins[1] += ways * second
        known[cache_key(pawns, mover)] = wins[0], wins[1]
        return wins[0], wins[1]

    return count_wins(((starts[0], 0), (starts[1], 0)), 0)

"""One solver, written as people write theirs, with a switch for each thing that goes wrong."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import mul
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.common_mistakes import Store
from aoc_helpers._diagnosis.switches import taken
from aoc_helpers.dice.cases import EXAMPLE
from aoc_helpers.dice.mistakes.counting import Wins, all_outcomes, count_universes
from aoc_helpers.dice.mistakes.rules import Die, Moving, Rolls, Rules
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.errors import InputError


class Ending(NamedTuple):
    """Of the practice game."""

    squares: Starts
    scores: list[int]
    winner: int
    rolls: int


def solve(
    starts: Starts,
    part: int,
    read: Callable[[Starts], Starts] = lambda starts: starts,
    start_offset: int = 0,
    carried: str = "",  # what part 2 inherits
    score: Callable[[Ending], int] = lambda ending: min(ending.scores),
    count: Callable[[int], int] = int,
    combine: Callable[[int, int], int] = mul,
    report: Callable[[Wins], Any] = max,
    store: Store = int,
    garbles: bool = False,  # the counts are so damaged that either may seem the larger
    **switches: Any,
) -> Iterator[Any]:
    moving, die = taken(Moving, switches), taken(Die, switches)
    rules, (first, second) = Rules(moving, die=die, **switches), read(starts)
    starts = first + start_offset, second + start_offset
    if part == 1:
        ending = _practice(starts, rules)
        yield store(combine(score(ending), count(ending.rolls)))
        return
    for one, two in _inheriting(starts, rules, carried):
        yield _stored(wide := report((store(one), store(two))), store)
        yield wide  # only the counts are too narrow,
        yield _stored(report((one, two)), store)  # or only the last step
        if garbles and report is max:
            yield min(one, two)


def _stored(result: Any, store: Store) -> Any:
    return store(result) if isinstance(result, int) else result


def _inheriting(starts: Starts, rules: Rules, carried: str) -> Iterator[Wins]:
    if carried == "totals":
        before, now = count_universes(EXAMPLE, rules), count_universes(starts, rules)
        yield before[0] + now[0], before[1] + now[1]
    elif carried == "scores":
        yield 1, 0  # it looks for a winner before a turn,
        yield len(all_outcomes(rules)), 0  # or after one
    elif carried:
        # Part 1 may have been right, or may share this part's mistakes.
        for earlier in dict.fromkeys([Rules(), rules._replace(target=None)]):
            ending = _practice(starts, earlier)
            if carried == "squares":
                yield count_universes(ending.squares, rules)
            else:
                yield count_universes(starts, rules._replace(first=1 - ending.winner))
    else:
        yield count_universes(starts, rules)


@lru_cache(maxsize=64)
def _practice_die(die: Die, each: int, one_face: bool, singly: bool) -> Callable[[int], Rolls]:
    """From a turn's number to its strides."""

    @cache
    def strides(turn: int) -> Rolls:
        roll = die.first_roll(turn) if die.first_roll else turn * each
        faces = tuple(map(die.face, [roll] * each if one_face else range(roll, roll + each)))
        return faces if singly else (sum(faces),)

    return strides


@lru_cache(maxsize=256)
def _practice(starts: Starts, rules: Rules) -> Ending:
    squares, scores = list(starts), list(starts if rules.scores_start else (0, 0))
    target, take_turn = (rules.target or 1000) + rules.beyond, rules.moving.turn
    strides = _practice_die(
        rules.die, rules.rolls, rules.one_face, rules.moving.scores_each_roll
    )
    winner, player = None, 1 - rules.first
    for turn in range(2500):
        player = 1 - player
        squares[player], points = take_turn(squares[player], strides(turn))
        scores[player] += points
        if winner is None:
            if scores[player] < target or rules.tested(scores) < target:
                continue
            winner = player
            if rules.rolls_on == "a turn late":
                continue
        if turn % 2 or rules.rolls_on in ("", "a turn late"):
            return Ending((squares[0], squares[1]), scores, winner, (turn + 1) * rules.rolls)
    raise InputError("the game never ends")

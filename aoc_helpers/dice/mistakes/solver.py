"""One solver, written as people write theirs, with a switch for each thing that goes wrong."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.common_mistakes import Store
from aoc_helpers._diagnosis.switches import unchanged
from aoc_helpers.dice.cases import EXAMPLE
from aoc_helpers.dice.mistakes.counting import all_outcomes, count_universes
from aoc_helpers.dice.mistakes.rules import Rolls, Rules, WinTest
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Wins
from aoc_helpers.errors import InputError

MOST_TURNS = 2500  # a practice game that lasts longer is taken to be endless


class Ending(NamedTuple):
    """How the practice game stands when it is over."""

    squares: Starts
    scores: list[int]
    winner: int
    rolls: int


def solve(
    starts: Starts,
    part: int,
    read: Callable[[Starts], Starts] = unchanged,
    start_offset: int = 0,
    carried: str = "",  # left from an earlier run: "squares", "scores", "turn" or "totals"
    # What the worked example's practice game left: "squares", "scores", "turn", "die", "rolls".
    left: tuple[str, ...] = (),
    score: Callable[[list[int]], int] = min,
    count: Callable[[int], int] = int,
    report: Callable[[Wins], Any] = max,
    store: Store = int,
    **switches: Any,
) -> Iterator[Any]:
    """Each answer that a program with these switches might print, the likeliest first."""
    rules = Rules(**switches)
    first, second = read(starts)
    starts = first + start_offset, second + start_offset
    if "squares" in left:
        starts = _practice(EXAMPLE, rules._replace(target=None) if part == 2 else rules).squares
    if part == 1:
        ending = _practice(starts, rules, left)
        yield store(score(ending.scores) * count(ending.rolls))
        if "scores" in left:
            yield 0  # a program that looks at the scores first never rolls at all
        return
    for one, two in _possible_counts(starts, rules, carried):
        # The narrow type may hold the two counts, or the result, or all three.
        from_stored_counts = report((store(one), store(two)))
        yield _stored(from_stored_counts, store)
        yield from_stored_counts
        yield _stored(report((one, two)), store)


def _stored(result: Any, store: Store) -> Any:
    # A check asks for both counts as a tuple, which is not stored again.
    return store(result) if isinstance(result, int) else result


def _possible_counts(starts: Starts, rules: Rules, carried: str) -> Iterator[Wins]:
    """The counts that part 2 may come to, when something is left from an earlier run."""
    if carried == "totals":
        before, now = count_universes(EXAMPLE, rules), count_universes(starts, rules)
        yield before[0] + now[0], before[1] + now[1]
    elif carried == "scores":
        # The game is won at once. The program notices either before a turn or after one.
        yield 1, 0
        yield len(all_outcomes(rules)), 0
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
def _practice_die(
    face: Callable[[int], int], rolls: int, one_face: bool, scores_each_roll: bool
) -> Callable[[int], Rolls]:
    """A function that gives a turn's strides. It is cached, as many programs share a die."""

    @cache
    def strides(turn: int) -> Rolls:
        rolled = turn * rolls
        faces = tuple(face(rolled if one_face else rolled + n) for n in range(rolls))
        return faces if scores_each_roll else (sum(faces),)

    return strides


@lru_cache(maxsize=256)
def _practice(starts: Starts, rules: Rules, left: tuple[str, ...] = ()) -> Ending:
    squares, scores = list(starts), [0, 0]
    first, die_turns, old_rolls = rules.first, 0, 0
    if left:
        example = _practice(EXAMPLE, rules)
        scores = list(example.scores) if "scores" in left else scores
        first = 1 - example.winner if "turn" in left else first
        die_turns = example.rolls // rules.rolls if "die" in left else 0
        old_rolls = example.rolls if "rolls" in left else 0
    target = (rules.target or 1000) + rules.beyond
    strides = _practice_die(rules.face, rules.rolls, rules.one_face, rules.scores_each_roll)
    winner = None
    for turn in range(MOST_TURNS):
        player = (first + turn) % 2
        squares[player], points = rules.take_turn(squares[player], strides(die_turns + turn))
        scores[player] += points
        if winner is None:
            if scores[player] < target or rules.tested(scores) < target:
                continue
            winner = player
            if rules.win_test is WinTest.A_TURN_LATE:
                continue
        ends_round = turn % 2 == 1
        if ends_round or rules.win_test in (WinTest.EACH_TURN, WinTest.A_TURN_LATE):
            rolls = old_rolls + (turn + 1) * rules.rolls
            return Ending((squares[0], squares[1]), scores, winner, rolls)
    raise InputError("the game never ends")

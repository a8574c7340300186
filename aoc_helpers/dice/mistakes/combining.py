"""The ways to go wrong in combining two players whose universes were counted apart."""

from collections.abc import Callable
from functools import partial
from itertools import product

from aoc_helpers._diagnosis.switches import Either, Mistake
from aoc_helpers.dice.solvers import Solo, Wins

# Counts some of a player's universes, such as those still playing, after a number of turns.
Counted = Callable[[Solo, int], int]
# How many more turns the rival is taken to have had, when player 1 wins and when player 2 does.
Lags = tuple[int, int]
RIGHT_LAGS, SAME_TURN, TURN_BEFORE = (-1, 0), (0, 0), (-1, -1)
OTHER_LAGS = [(0, -1), (0, 1), (1, 0), (1, 1), (-1, 1), (-2, -1), (-2, 0)]

_RIGHT_WAY = (
    "Multiply the universes in which a player finishes on turn n by those in which the rival is"
    " still playing. Player 1 moves first, so the rival has had n - 1 turns when player 1 wins,"
    " and n turns when player 2 wins."
)


def _playing(solo: Solo, turn: int) -> int:
    return solo.playing[turn] if 0 <= turn < len(solo.playing) else 0


def _finishing(solo: Solo, turn: int) -> int:
    return solo.finishing[turn] if 0 <= turn < len(solo.finishing) else 0


def _wins(counted: Counted, lags: Lags, one: Solo, two: Solo) -> Wins:
    """For each turn, multiply a player's finishing universes by the rival's; then add up."""

    def won(mine: Solo, rival: Solo, lag: int) -> int:
        turns = enumerate(mine.finishing)
        return sum(count * counted(rival, turn + lag) for turn, count in turns if count)

    return won(one, two, lags[0]), won(two, one, lags[1])


def _against_themselves(counted: Counted, lags: Lags, one: Solo, two: Solo) -> Wins:
    return _wins(counted, lags, one, one)[0], _wins(counted, lags, two, two)[1]


def _on_any_turn(*counted: Counted, wins: Callable[..., Wins] = _wins) -> Either:
    """People who count the wrong universes may well count them on the wrong turn too."""
    lags = (RIGHT_LAGS, SAME_TURN, TURN_BEFORE, (0, 1))
    return Either(partial(wins, *choice) for choice in product(counted, lags))


_WAYS = {
    "taking the rival's universes from the wrong turn": Either(
        [partial(_wins, _playing, lags) for lags in (SAME_TURN, TURN_BEFORE)],
        rare=[partial(_wins, _playing, lags) for lags in OTHER_LAGS],
    ),
    "multiplying by the rival's universes that have finished so far": _on_any_turn(
        lambda solo, turn: sum(solo.finishing[: turn + 1])
    ),
    "multiplying by the rival's universes that finish on one turn": _on_any_turn(_finishing),
    "multiplying by the rival's universes that finish later": _on_any_turn(
        lambda solo, turn: sum(solo.finishing[turn + 1 :])
    ),
    "multiplying by all the rival's universes, finished or not": _on_any_turn(
        lambda solo, turn: _playing(solo, turn) + _finishing(solo, turn),
        lambda solo, turn: _playing(solo, turn) + sum(solo.finishing[: turn + 1]),
        lambda _, turn: 27**turn,
    ),
    "multiplying by the winner's own universes, not the rival's": _on_any_turn(
        _playing, wins=_against_themselves
    ),
    "multiplying their totals, and not turn by turn": Either(
        partial(_wins, counted, RIGHT_LAGS)
        for counted in (lambda solo, _: sum(solo.finishing), lambda solo, _: sum(solo.playing))
    ),
    "leaving the rival's universes out": partial(_wins, lambda *_: 1, RIGHT_LAGS),
}

COMBINING = tuple(
    Mistake(f"counting each player apart, and then {way}", _RIGHT_WAY, part=2, wins=wins)
    for way, wins in _WAYS.items()
)

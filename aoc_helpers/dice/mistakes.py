"""Common wrong solutions: the game as people write it, with one rule off."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from aoc_helpers._feedback.diagnosis import Diagnosis, Mistake
from aoc_helpers.dice import RECORD
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import (
    advance,
    count_wins,
    part1,
    part2,
    practice_rolls,
    steps_and_ways,
)

__all__ = ["why_wrong"]


class Rules(NamedTuple):
    """The defaults are the right rules."""

    move: Callable[[int, int], int] = advance
    points: Callable[[int, int], int] = lambda position, rolled: position
    finishes_round: bool = False
    weighs_rolls: bool = True
    key_has_turn: bool = True


def _practice(starts: Starts, rules: Rules) -> int:
    positions, scores = list(starts), [0, 0]
    for turn in count():
        player = turn % 2
        rolled = sum(practice_rolls(turn))
        positions[player] = rules.move(positions[player], rolled)
        scores[player] += rules.points(positions[player], rolled)
        if max(scores) >= 1000 and (player == 1 or not rules.finishes_round):
            break
    return min(scores) * 3 * (turn + 1)


def _dirac(starts: Starts, rules: Rules) -> int:
    rolls = steps_and_ways(3)
    cache: dict[object, list[int]] = {}

    def wins(pawns: tuple[tuple[int, int], ...], player: int) -> list[int]:
        key = (pawns, player) if rules.key_has_turn else pawns
        if key not in cache:
            total = [0, 0]
            for rolled, ways in rolls:
                position = rules.move(pawns[player][0], rolled)
                pawn = position, pawns[player][1] + rules.points(position, rolled)
                if pawn[1] >= 21:
                    later = [1 - player, player]
                else:
                    later = wins((pawns[0], pawn) if player else (pawn, pawns[1]), 1 - player)
                weight = ways if rules.weighs_rolls else 1
                total = [total[0] + weight * later[0], total[1] + weight * later[1]]
            cache[key] = total
        return cache[key]

    return max(wins(((starts[0], 0), (starts[1], 0)), 0))


def _playing(**changes: Any) -> Callable[[Starts, int], int]:
    return lambda starts, part: (_practice if part == 1 else _dirac)(starts, Rules(**changes))


MISTAKES = (
    Mistake(
        "wrapping with % 10, so that square 10 scores 0",
        "Labels run from 1 to 10. Use (position + steps - 1) % 10 + 1.",
        _playing(move=lambda position, rolled: (position + rolled) % 10),
    ),
    Mistake(
        "using a starting label as an index",
        "If positions run from 0 to 9 in your program, subtract 1 from each start.",
        lambda starts, part: (part1, part2)[part - 1]((starts[0] % 10 + 1, starts[1] % 10 + 1)),
    ),
    Mistake(
        "scoring the roll",
        "A player scores the label of the square that the pawn lands on.",
        _playing(points=lambda position, rolled: rolled),
    ),
    Mistake(
        "letting player 2 finish the round",
        "The game stops the moment that player 1 gets there. Test after every turn.",
        _playing(finishes_round=True),
        parts=(1,),
    ),
    Mistake(
        "counting turns, not rolls",
        "Each turn is three rolls.",
        lambda starts, _: part1(starts) // 3,
        parts=(1,),
    ),
    Mistake(
        "a cache key that forgets whose turn it is",
        "Equal positions and scores have different futures if a different player is to move.",
        _playing(key_has_turn=False),
        parts=(2,),
    ),
    Mistake(
        "counting each of the seven sums once",
        "Multiply by the number of ways to roll each sum: 1, 3, 6, 7, 6, 3, 1.",
        _playing(weighs_rolls=False),
        parts=(2,),
    ),
    Mistake(
        "reporting the wrong player's count",
        "The answer is the larger of the two counts, whoever's it is.",
        lambda starts, _: min(count_wins(starts)),
        parts=(2,),
    ),
)

TINY = (4, 1)  # unlike in the worked example, player 2 wins more universes

why_wrong = Diagnosis(RECORD, MISTAKES, TINY)

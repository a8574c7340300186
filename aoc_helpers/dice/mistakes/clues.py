"""For a wrong answer that no mistake explains: other starts to try, and their steps."""

from collections.abc import Iterator
from typing import Any

from aoc_helpers._diagnosis.clues import Clues
from aoc_helpers.dice import RECORD, solvers
from aoc_helpers.dice.parsing import Starts

# Each part has two sets of games, so that we can always offer a set that lacks the reader's
# own answer. For part 2, each player wins more universes in one game of the set.
TINY = {
    1: (((1, 6), (7, 10)), ((2, 3), (8, 10))),
    2: (((6, 1), (7, 10)), ((3, 1), (8, 10))),
}


def _about(starts: Starts, part: int, answer: Any) -> Iterator[str]:
    if part == 1 and answer % 3:
        yield "The rolls come in threes, so the answer must be a multiple of 3."


def _tiny_inputs(starts: Starts, part: int) -> tuple[Starts, ...]:
    secret = RECORD.solve(starts, part)
    return next(
        games
        for games in TINY[part]
        if secret not in [RECORD.solve(game, part) for game in games]
    )


def _practice_trace(starts: Starts) -> Iterator[str]:
    turns = list(solvers.practice_game(starts))
    shown = [0, 1, 2, 3, 33, 34, len(turns) - 2, len(turns) - 1]  # the die wraps in turn 34
    for n in shown:
        if n > 0 and n - 1 not in shown:
            yield "..."
        player, _, squares, scores = turns[n]
        rolls = "+".join(map(str, solvers.practice_rolls(n)))
        yield (
            f"turn {n + 1}: player {player + 1} rolls {rolls}, lands on {squares[player]},"
            f" and has {scores[player]}"
        )
    yield f"the loser has {min(scores)}, after {3 * len(turns)} rolls"


def _dirac_trace(starts: Starts) -> Iterator[str]:
    yield f"{'with the target':>15} {'player 1 wins':>16} {'player 2 wins':>16}"
    for target in (1, 2, 3, 5, 10, 21):
        yield "{:15} {:16} {:16}".format(target, *solvers.count_wins(starts, target))
    yield f"{'after turn':>15} {'player 1 has won':>16} {'player 2 has won':>16}  still playing"
    for turn, row in enumerate(solvers.censuses(starts)):
        if turn in (1, 2, 5, 6, 7, 8):
            yield f"{turn:15} {row.won_by_1:16} {row.won_by_2:16} {row.playing:14}"


def _trace(starts: Starts, part: int) -> Iterator[str]:
    return _practice_trace(starts) if part == 1 else _dirac_trace(starts)


CLUES = Clues(_tiny_inputs, _trace, _about, pair_part=2)

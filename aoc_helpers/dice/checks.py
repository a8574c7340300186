"""One check for each kind of function that the lesson and its exercises define."""

from fractions import Fraction
from math import prod

from aoc_helpers.checking import Check
from aoc_helpers.dice import parsing, solvers
from aoc_helpers.dice.cases import ALL_STARTS, small_games
from aoc_helpers.dice.census import censuses
from aoc_helpers.dice.mistakes import MISTAKES
from aoc_helpers.dice.parsing import Starts

__all__ = [
    "count_wins",
    "count_wins_tiny",
    "handicap",
    "longest_game",
    "many_players",
    "parse",
    "part1",
    "win_probability",
]


def _count_wins(starts: Starts, target: int) -> tuple[int, int]:
    return solvers.count_wins(starts, target)


def _win_probability(starts: Starts, target: int) -> Fraction:
    return solvers.win_probability(starts, target)


def _longest_game(starts: Starts, target: int) -> int:
    return len(censuses(starts, target, solvers.outlook(target, 3))) - 1


def _handicap(starts: Starts, targets: tuple[int, int]) -> tuple[int, int]:
    return solvers.wins(
        *(solvers.outlook(n, 3).solo(start) for start, n in zip(starts, targets))
    )


def _many_players(starts: tuple[int, ...], target: int) -> tuple[int, ...]:
    solos = [solvers.outlook(target, 3).solo(start) for start in starts]
    return tuple(
        sum(
            solos[me].finishing[turn]
            * prod(solo.playing[turn] for solo in solos[:me])
            * prod(solo.playing[turn - 1] for solo in solos[me + 1 :])
            for turn in range(1, min(len(solo.playing) for solo in solos))
        )
        for me in range(len(starts))
    )


_GAMES = small_games(range(1, 13))

parse = Check(parsing.parse, [(parsing.to_text(starts),) for starts in ALL_STARTS])
part1 = Check(
    solvers.part1,
    [(starts,) for starts in ALL_STARTS],
    MISTAKES,
    lambda wrong, starts: wrong(starts, 1),
)
count_wins_tiny = Check(_count_wins, small_games(range(1, 5)))  # for methods that enumerate
count_wins = Check(_count_wins, _GAMES)
win_probability = Check(_win_probability, _GAMES)
longest_game = Check(_longest_game, _GAMES)
handicap = Check(_handicap, [(starts, (n, 1 + n * 5 % 12)) for starts, n in _GAMES])
many_players = Check(
    _many_players, _GAMES + [((*starts, 1 + n * 3 % 10), n) for starts, n in _GAMES]
)

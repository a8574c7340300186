"""One check for each kind of function that the lesson and its exercises define."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Any

from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder
from aoc_helpers._record import Answer, Solve
from aoc_helpers.dice import RECORD, cases, solvers
from aoc_helpers.dice.mistakes import IMITATOR
from aoc_helpers.dice.parsing import Starts
from slow_to_fast.running.attempt import Case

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

_TINY = cases.small_games(range(1, 5))  # these can be played universe by universe
# A neat function may take this many times as long as our reference, which is far quicker than
# the lesson's cache because it follows each player alone.
_NEAT = 20_000


def _ladder(case_of: Callable[[int], Case] = lambda target: (cases.EXAMPLE, target)) -> Ladder:
    targets = [*range(4, 13), 14, 21, 28]  # at 28, the counts overflow 64 bits
    return Ladder(case_of, targets, 21, "the target", "the real target of 21", neat=_NEAT)


def _crowd(players: int) -> Case:
    return tuple(2 + n % 7 for n in range(players)), 10


_PLAYERS = "the number of players, with a target of 10"
_MORE_PLAYERS = Ladder(_crowd, [*range(1, 7), 30], 30, _PLAYERS, "30 players", neat=_NEAT)


def _both_counts(starts: Starts, _: int, target: int, report: object) -> Any:
    return solvers.count_wins(starts, target)


@Check(RECORD, [(text,) for text in cases.saved_texts()])
def parse(text: str) -> Starts:
    """Both starting positions, player 1's first, as labels from 1 to 10."""
    return RECORD.parse(text)


@Check(RECORD, [(starts,) for starts in cases.ALL_STARTS], IMITATOR)
def part1(starts: Starts, *, solve: Solve = RECORD.solve) -> Answer:
    """The loser's score times the number of rolls, in the practice game to 1000."""
    return solve(starts, 1)


@Check(RECORD, _TINY, IMITATOR, ladders=[_ladder()])
def count_wins_tiny(starts: Starts, target: int, *, solve: Solve = _both_counts) -> Any:
    """How many universes each player wins, player 1 first. The target is at most 4, so
    there is time to visit them all.
    """
    return solve(starts, 2, target=target, report=tuple)


# Most of part 2's functions take the starts and a target, and are tried on the same games.
_GAME_CHECK = Check(
    RECORD,
    cases.small_games(range(1, 13)),
    if_quick=cases.LONG_GAMES,
    ladders=[_ladder()],
    before_ladders=len(_TINY),
)


@replace(_GAME_CHECK, imitator=IMITATOR)
def count_wins(starts: Starts, target: int, *, solve: Solve = _both_counts) -> Any:
    """How many universes each player wins, player 1 first."""
    return solve(starts, 2, target=target, report=tuple)


@_GAME_CHECK
def win_probability(starts: Starts, target: int) -> Fraction:
    """Player 1's chance of winning with a fair three-sided die, as an exact Fraction."""
    return solvers.win_probability(starts, target)


@_GAME_CHECK
def longest_game(starts: Starts, target: int) -> int:
    """How many turns the longest game of part 2 lasts, counting both players'."""
    return len(solvers.censuses(starts, target)) - 1


@Check(
    RECORD,
    cases.handicaps(),
    if_quick=cases.LONG_HANDICAPS,
    ladders=[_ladder(lambda target: (cases.EXAMPLE, (target, target + 1)))],
    before_ladders=6,  # targets of 3 at most
)
def handicap(starts: Starts, targets: tuple[int, int]) -> tuple[int, int]:
    """How many universes each player wins, when each has a target of their own."""
    (first,) = solvers.count_alone([starts[0]], targets[0])
    (second,) = solvers.count_alone([starts[1]], targets[1])
    return solvers.wins(first, second)


def _spell_players(starts: tuple[int, ...], _: int) -> dict[str, str]:
    """A tuple with the input's lines as comments, because `parse` reads only two players."""
    lines = RECORD.to_text(starts).splitlines()  # type: ignore[arg-type]
    rows = "".join(f"    {start},  # {line}\n" for start, line in zip(starts, lines))
    return {"starts": f"(\n{rows})"}


@Check(
    RECORD,
    cases.crowds(),
    if_quick=cases.LONG_CROWDS,
    spell=_spell_players,
    ladders=[_MORE_PLAYERS],
    before_ladders=36,  # one player, then two with targets of 6 at most
)
def many_players(starts: tuple[int, ...], target: int) -> tuple[int, ...]:
    """How many universes each player wins, in their order of play, for any number of them."""
    solos = solvers.count_alone(starts, target)
    return tuple(
        sum(
            solos[me].finishing[turn]
            * prod(solo.playing[turn] for solo in solos[:me])
            * prod(solo.playing[turn - 1] for solo in solos[me + 1 :])
            for turn in range(1, min(len(solo.playing) for solo in solos))
        )
        for me in range(len(starts))
    )

"""What a cache does to the count of the universes, for any choice of what goes in its key."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import product
from typing import NamedTuple

from aoc_helpers.dice import solvers
from aoc_helpers.dice.diagrams.scenery import Pawn
from aoc_helpers.dice.parsing import TRACK, Starts

Pair = tuple[int, int]  # one number for player 1, and one for player 2
Rolls = tuple[int, ...]  # the total that was rolled on each turn so far

_STATE = ("squares", "scores", "turn")
_WAYS = solvers.steps_and_ways(3)


class Game(NamedTuple):
    """All that is known about one unfinished game. A key is made of some of these parts."""

    squares: Pair
    scores: Pair
    turn: int  # 0 if player 1 rolls next, and 1 if player 2 does
    rolls: Rolls


class Trial(NamedTuple):
    """The result of counting the universes with one kind of key."""

    wins: Pair
    calls: int
    entries: int
    # Two games that show what the key does. If it ever mixes up games with different futures,
    # they are the first such pair. Otherwise they are the first pair that share a future.
    example: tuple[Game, Game] | None


def try_key(starts: Starts, target: int, parts: Collection[str]) -> Trial:
    """Count each player's wins with a cache whose key holds only these parts of a Game."""
    if "rolls" not in parts:
        return _CachedCount(starts, target, parts).run()
    # No two games have the same rolls, so this cache would never be of use. Its millions of
    # calls can be counted without making them, and the wins are those that the state gives.
    by_state = _CachedCount(starts, target, _STATE).run()
    games = unfinished_games(starts, target)
    return by_state._replace(calls=calls_for(games), entries=games)


def calls_for(games: int) -> int:
    """Each game that is worked out makes a call for each total. One more call starts it all."""
    return 1 + len(_WAYS) * games


def unfinished_games(starts: Starts, target: int) -> int:
    """How many different sequences of totals leave a game in which nobody has won yet."""
    pawns = [Counter({(start, 0): 1}) for start in starts]
    games = mover = 0
    while playing := pawns[0].total() * pawns[1].total():
        games += playing
        following: Counter[Pawn] = Counter()
        for pawn, sequences in pawns[mover].items():
            for total, _ in _WAYS:
                if (moved := _move(pawn, total))[1] < target:
                    following[moved] += sequences
        pawns[mover], mover = following, 1 - mover
    return games


def _move(pawn: Pawn, total: int) -> Pawn:
    landing = solvers.advance(pawn[0], total)
    return landing, pawn[1] + landing


def _played(starts: Starts, rolls: Rolls) -> Game:
    """The game that these rolls lead to."""
    pawns = [(start, 0) for start in starts]
    for turn, total in enumerate(rolls):
        pawns[turn % 2] = _move(pawns[turn % 2], total)
    squares, scores = zip(*pawns)
    return Game(squares, scores, len(rolls) % 2, rolls)


@cache
def _solo(square: int, needed: int) -> solvers.Solo:
    return solvers.outlook(needed, 3).solo(square)


def future(game: Game, target: int) -> Pair:
    """How many universes each player truly wins, from this game on."""
    one, two = (_solo(at, target - score) for at, score in zip(game.squares, game.scores))
    if game.turn == 0:
        return solvers.wins(one, two)
    won_by_2, won_by_1 = solvers.wins(two, one)
    return won_by_1, won_by_2


def is_mix_up(games: tuple[Game, Game], target: int) -> bool:
    """Would it be wrong to give one of these games the other's wins?"""
    return future(games[0], target) != future(games[1], target)


class _CachedCount:
    """The lesson's recursion, written in terms of player 1 and player 2, with a chosen key.

    It has to keep up with a slider, so it looks in the cache before it makes each call, and its
    key is one number. The number has a pair of digits for each square and for each score, and a
    last digit for the turn. The digits of a part that is left out of the key are always 0.
    """

    def __init__(self, starts: Starts, target: int, parts: Collection[str]) -> None:
        self._starts = starts
        self._target = target
        self._parts = parts
        self._has_turn = "turn" in parts
        self._moves = [
            {pawn: self._moves_of(player, pawn) for pawn in product(TRACK, range(target))}
            for player in (0, 1)
        ]
        self._seen: dict[int, tuple[int, int, Rolls]] = {}
        self._worked_out = 0
        self._example: tuple[Game, Game] | None = None
        self._wants_example = True

    def run(self) -> Trial:
        first, second = ((start, 0) for start in self._starts)
        key = self._digits(0, first) + self._digits(1, second)
        won_by_1, won_by_2, _ = self._work_out(key, first, second, 0, ())
        calls = calls_for(self._worked_out)
        return Trial((won_by_1, won_by_2), calls, len(self._seen), self._example)

    def _digits(self, player: int, pawn: Pawn) -> int:
        """What one player's pawn adds to the key."""
        square = pawn[0] if "squares" in self._parts else 0
        score = pawn[1] if "scores" in self._parts else 0
        return (100 * square + score) * (10 if player else 100_000)

    def _moves_of(
        self, player: int, pawn: Pawn
    ) -> tuple[int, list[tuple[int, int, Pawn, int]]]:
        """The ways to win at once, and each other move's (total, ways, pawn, key change)."""
        winning, others = 0, []
        for total, ways in _WAYS:
            moved = _move(pawn, total)
            if moved[1] >= self._target:
                winning += ways
                continue
            change = self._digits(player, moved) - self._digits(player, pawn)
            if self._has_turn:
                change += -1 if player else 1
            others.append((total, ways, moved, change))
        return winning, others

    def _work_out(
        self, key: int, mover: Pawn, waiter: Pawn, turn: int, rolls: Rolls
    ) -> tuple[int, int, Rolls]:
        """Make the entry for one game: each player's wins, and the rolls that led to it."""
        self._worked_out += 1
        winning, others = self._moves[turn][mover]
        won_by_1, won_by_2 = (0, winning) if turn else (winning, 0)
        for total, ways, moved, change in others:
            entry = self._seen.get(key + change)
            if entry is None:
                entry = self._work_out(key + change, waiter, moved, 1 - turn, (*rolls, total))
            elif self._wants_example:
                self._note_reuse(entry[2], (*rolls, total))
            won_by_1 += ways * entry[0]
            won_by_2 += ways * entry[1]
        self._seen[key] = entry = won_by_1, won_by_2, rolls
        return entry

    def _note_reuse(self, stored: Rolls, asked: Rolls) -> None:
        """Note that the wins which were stored for one game have been given to another."""
        games = _played(self._starts, stored), _played(self._starts, asked)
        if is_mix_up(games, self._target):
            self._example, self._wants_example = games, False
        elif not self._example:
            self._example = games
            # A key that holds the whole state cannot mix games up, so we need look no further.
            self._wants_example = not set(_STATE) <= set(self._parts)

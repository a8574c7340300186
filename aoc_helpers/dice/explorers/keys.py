"""What a cache does to the count of the universes, for any choice of what goes in its key."""

from collections.abc import Collection
from functools import cache
from operator import mul
from typing import NamedTuple

from aoc_helpers.dice import solvers
from aoc_helpers.dice.mistakes.counting import play_alone
from aoc_helpers.dice.mistakes.rules import Rules
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Pawn, Wins

History = tuple[int, ...]  # the total that was rolled on each turn so far
Key = tuple[int, int, int]  # what is kept of player 1's pawn, of player 2's, and of the turn

_STATE = {"squares", "scores", "turn"}
_WAYS = solvers.steps_and_ways(3)


class Game(NamedTuple):
    """All that is known about one unfinished game. A key is made of some of these parts."""

    squares: tuple[int, int]  # player 1's, and then player 2's
    scores: tuple[int, int]
    turn: int  # 0 if player 1 rolls next, and 1 if player 2 does
    rolls: History


class CachedCount(NamedTuple):
    """The result of counting the universes with one kind of key."""

    wins: Wins
    calls: int
    entries: int
    # Two games that show what the key does. If it ever mixes up games with different futures,
    # they are the first such pair. Otherwise they are the first pair that share a future.
    example: tuple[Game, Game] | None


def try_key(starts: Starts, target: int, parts: Collection[str]) -> CachedCount:
    """Count each player's wins with a cache whose key holds only these parts of a Game."""
    if "rolls" in parts:
        # No two games have the same rolls, so this cache would never be of use. Its millions of
        # calls can be counted without making them, and the wins are those that the state gives.
        games = unfinished_games(starts, target)
        return try_key(starts, target, _STATE)._replace(calls=calls_for(games), entries=games)
    return _Cache(starts, target, parts).count()


def calls_for(games: int) -> int:
    """Each game that is worked out makes a call for each total. One more call starts it all."""
    return 1 + len(_WAYS) * games


def unfinished_games(starts: Starts, target: int) -> int:
    """How many different sequences of totals leave a game in which nobody has won yet."""
    # With one roll of a die that has a face for each total, each sequence is one universe.
    rules = Rules(target=target, rolls=1, faces=range(3, 10))
    one, two = (play_alone(start, rules).playing for start in starts)
    # Either both players have had as many turns, or player 1 has had one more.
    return sum(map(mul, one, two)) + sum(map(mul, one[1:], two))


def _move(pawn: Pawn, total: int) -> Pawn:
    landing = solvers.advance(pawn[0], total)
    return landing, pawn[1] + landing


def _played(starts: Starts, rolls: History) -> Game:
    """The game that these rolls lead to."""
    pawns = [(start, 0) for start in starts]
    for turn, total in enumerate(rolls):
        pawns[turn % 2] = _move(pawns[turn % 2], total)
    squares, scores = zip(*pawns)
    return Game(squares, scores, len(rolls) % 2, rolls)


_count_alone = cache(solvers.count_alone)


def future(game: Game, target: int) -> Wins:
    """How many universes each player truly wins, from this game on."""
    (one,) = _count_alone(game.squares[:1], target - game.scores[0])
    (two,) = _count_alone(game.squares[1:], target - game.scores[1])
    return solvers.wins(two, one)[::-1] if game.turn else solvers.wins(one, two)


def is_mix_up(games: tuple[Game, Game], target: int) -> bool:
    """Would it be wrong to give one of these games the other's wins?"""
    return future(games[0], target) != future(games[1], target)


class _Cache:
    """The lesson's recursion, written in terms of player 1 and player 2, with a chosen key.

    It has to keep up with a slider, so it looks in the cache before it makes each call.
    """

    def __init__(self, starts: Starts, target: int, parts: Collection[str]) -> None:
        self._starts, self._target, self._parts = starts, target, parts
        self._moves_from = cache(self._list_moves)
        self._seen: dict[Key, tuple[int, int, History]] = {}  # the wins, and whose they are
        self._worked_out = 0
        self._example: tuple[Game, Game] | None = None
        self._wants_example = True

    def count(self) -> CachedCount:
        one, two = ((start, 0) for start in self._starts)
        wins = self._work_out((self._in_key(one), self._in_key(two), 0), one, two, ())[:2]
        return CachedCount(wins, calls_for(self._worked_out), len(self._seen), self._example)

    def _in_key(self, pawn: Pawn) -> int:
        """What the key holds of a pawn. Square 4 with 17 points is 417, or 400, 17 or 0."""
        square = pawn[0] if "squares" in self._parts else 0
        score = pawn[1] if "scores" in self._parts else 0
        return 100 * square + score

    def _list_moves(self, pawn: Pawn) -> list[tuple[int, int, Pawn, int]]:
        """Each total, its ways, the pawn that it leads to, and what the key holds of that."""
        return [(total, n, to := _move(pawn, total), self._in_key(to)) for total, n in _WAYS]

    def _work_out(
        self, key: Key, mover: Pawn, waiter: Pawn, rolls: History
    ) -> tuple[int, int, History]:
        """Make the entry for one game: each player's wins, and the rolls that led to it."""
        self._worked_out += 1
        turn, won = len(rolls) % 2, [0, 0]
        next_turn = 1 - turn if "turn" in self._parts else 0
        for total, ways, moved, held in self._moves_from(mover):
            if moved[1] >= self._target:
                won[turn] += ways
                continue
            next_key = (key[0], held, next_turn) if turn else (held, key[1], next_turn)
            entry = self._seen.get(next_key)
            if entry is None:
                entry = self._work_out(next_key, waiter, moved, (*rolls, total))
            elif self._wants_example:
                self._note_reuse(entry[2], (*rolls, total))
            won[0] += ways * entry[0]
            won[1] += ways * entry[1]
        self._seen[key] = entry = won[0], won[1], rolls
        return entry

    def _note_reuse(self, stored: History, asked: History) -> None:
        """Note that the wins which were stored for one game have been given to another."""
        games = _played(self._starts, stored), _played(self._starts, asked)
        if is_mix_up(games, self._target):
            self._example, self._wants_example = games, False
        elif not self._example:
            self._example = games
            # A key that holds the whole state cannot mix games up, so we need look no further.
            self._wants_example = not _STATE.issubset(self._parts)

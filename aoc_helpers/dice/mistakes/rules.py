"""The rules of both games, with a switch for each way in which people change them."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from aoc_helpers.dice.solvers import Pawn, Solo, Wins, advance, wins

Rolls = tuple[int, ...]
CacheKey = Callable[[tuple[Pawn, Pawn], int], Hashable]  # takes both pawns, and who is to move


class WinTest(Enum):
    """When a program looks for a winner."""

    EACH_TURN = auto()
    A_TURN_LATE = auto()
    # These three look only after both have moved. They differ in who wins if both got there.
    EACH_ROUND = auto()
    EACH_ROUND_PLAYER_2_WINS_TIES = auto()
    EACH_ROUND_BOTH_WIN_TIES = auto()


class Rules(NamedTuple):
    """The defaults are the right rules."""

    move: Callable[[int, int], int] = advance
    points: Callable[[int, int, int], int] = lambda left, landed, steps: landed
    scores_each_roll: bool = False
    target: int | None = None  # None stands for the part's own target
    beyond: int = 0  # points needed past the target
    rolls: int = 3
    one_face: bool = False  # the turn's first roll is used for all of them
    first: int = 0  # the player who moves first
    win_test: WinTest = WinTest.EACH_TURN

    # These are for part 1 only.
    tested: Callable[[list[int]], int] = max  # picks the score that is held against the target
    face: Callable[[int], int] = lambda rolled: rolled % 100 + 1

    # These are for part 2 only.
    faces: range = range(1, 4)
    kept: Callable[[list[Rolls]], Iterable[Rolls]] = list  # picks the outcomes that are played
    groups_sums: bool = True  # a turn loops over the seven sums, not over all 27 outcomes
    leaks: tuple[str, ...] = ()  # what one pass of that loop leaves changed for the next
    # Given the place of the first winning roll in that loop, this picks the rolls that count.
    after_a_win: Callable[[int], slice] | None = None
    weighs_wins: bool = True  # a winning sum counts once for each way to roll it
    # Given a count and the ways, this is what overwrites the next state's count.
    assigns: Callable[[int, int], int] | None = None
    cache_key: CacheKey | None = None  # the key of a faulty cache
    wins: Callable[[Solo, Solo], Wins] = wins  # combines two players who were counted apart

    @property
    def dirac_target(self) -> int:
        return (self.target or 21) + self.beyond

    def take_turn(self, square: int, strides: Rolls) -> tuple[int, int]:
        """The pawn's new square and the points that it gains. It scores after each stride."""
        landed, points = square, 0
        for steps in strides:
            left, landed = landed, self.move(landed, steps)
            points += self.points(left, landed, steps)
        return landed, points

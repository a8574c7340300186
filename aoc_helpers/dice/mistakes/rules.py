"""The rules of both games, with a switch for each way in which people change them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from aoc_helpers.dice.solvers import advance

Rolls = tuple[int, ...]


class Moving(NamedTuple):
    """How a pawn takes a turn. Here and below, the defaults are the right rules."""

    move: Callable[[int, int], int] = advance
    points: Callable[[int, int, int], int] = lambda left, landed, steps: landed
    scores_each_roll: bool = False
    stays: bool = False

    def turn(self, square: int, strides: Rolls) -> tuple[int, int]:
        """Where the pawn then stands, and its points. It scores after each stride."""
        (move, points_for, _, stays), landed, points = self, square, 0
        for steps in strides:
            points += points_for(landed, landed := move(landed, steps), steps)
        return square if stays else landed, points


class Die(NamedTuple):
    """The practice game's."""

    face: Callable[[int], int] = lambda rolled: rolled % 100 + 1
    first_roll: Callable[[int], int] | None = None  # of a turn, from its number


class Rules(NamedTuple):
    moving: Moving = Moving()
    target: int | None = None
    beyond: int = 0  # points needed past the target
    scores_start: bool = False
    rolls: int = 3
    one_face: bool = False  # the turn's first roll is used for all of them
    first: int = 0  # the player who moves first
    rolls_on: str = ""  # when the test for a winner comes: see the tally in `switched_counting`
    # Part 1 only.
    tested: Callable[[list[int]], int] = max
    die: Die = Die()
    # Part 2 only.
    faces: range = range(1, 4)
    kept: Callable[[list[Rolls]], Iterable[Rolls]] = list  # of all the ways to roll
    leaks: str = ""  # what each outcome of a turn leaves changed for the next one
    groups_sums: bool = True
    # In a count that goes forwards: what a state is set to, from a count and the ways.
    assigns: Callable[[int, int], int] | None = None
    weighs_wins: bool = True
    # From where the first winning roll is in a turn's loop, the rolls that then count.
    after_a_win: Callable[[int], slice] | None = None
    one_score: bool = False  # the pawns change places in a call, and the scores do not
    forgets: str = ""  # what the cache's key leaves out

    @property
    def dirac_target(self) -> int:
        return (self.target or 21) + self.beyond

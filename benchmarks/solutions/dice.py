"""Dirac Dice: working out each state once, or following every game to its end."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from aoc_helpers.dice.parsing import Starts

Wins = tuple[int, int]

TOTALS = [sum(rolls) for rolls in product((1, 2, 3), repeat=3)]
WAYS = Counter(TOTALS)


def landing(square: int, total: int) -> int:
    return (square + total - 1) % 10 + 1


def cached_recursion_over_all_27_rolls(starts: Starts, target: int) -> Wins:
    @cache
    def wins(square: int, score: int, other_square: int, other_score: int) -> Wins:
        mine = theirs = 0
        for rolls in product((1, 2, 3), repeat=3):
            new = landing(square, sum(rolls))
            if score + new >= target:
                mine += 1
            else:
                lost, won = wins(other_square, other_score, new, score + new)
                mine, theirs = mine + won, theirs + lost
        return mine, theirs

    return wins(starts[0], 0, starts[1], 0)


class Player(NamedTuple):
    square: int
    score: int = 0

    def after(self, total: int) -> "Player":
        square = landing(self.square, total)
        return Player(square, self.score + square)


def forwards_turn_by_turn_in_a_counter(starts: Starts, target: int) -> Wins:
    games = Counter({(Player(starts[0]), Player(starts[1])): 1})
    wins, turn = [0, 0], 0
    while games:
        next_games = Counter()
        for (mover, waiter), universes in games.items():
            for total, ways in WAYS.items():
                moved = mover.after(total)
                if moved.score >= target:
                    wins[turn % 2] += universes * ways
                else:
                    next_games[waiter, moved] += universes * ways
        games = next_games
        turn += 1
    return wins[0], wins[1]


def table_filled_from_the_highest_scores(starts: Starts, target: int) -> Wins:
    table = {}
    scores = sorted(product(range(target), repeat=2), key=sum, reverse=True)
    for score, other_score in scores:
        for square, other_square in product(range(1, 11), repeat=2):
            mine = theirs = 0
            for total, ways in WAYS.items():
                new = landing(square, total)
                lost, won = table.get((other_square, other_score, new, score + new), (0, 1))
                mine += ways * won
                theirs += ways * lost
            table[square, score, other_square, other_score] = mine, theirs
    return table[starts[0], 0, starts[1], 0]


def every_universe_in_turn(starts: Starts, target: int) -> Wins:
    wins = [0, 0]

    def play(mover: Player, waiter: Player, whose_turn: int) -> None:
        for total in TOTALS:
            moved = mover.after(total)
            if moved.score >= target:
                wins[whose_turn] += 1
            else:
                play(waiter, moved, 1 - whose_turn)

    play(Player(starts[0]), Player(starts[1]), 0)
    return wins[0], wins[1]


def every_game_with_equal_totals_grouped(starts: Starts, target: int) -> Wins:
    def wins(mover: Player, waiter: Player) -> Wins:
        mine = theirs = 0
        for total, ways in WAYS.items():
            moved = mover.after(total)
            if moved.score >= target:
                mine += ways
            else:
                lost, won = wins(waiter, moved)
                mine += ways * won
                theirs += ways * lost
        return mine, theirs

    return wins(Player(starts[0]), Player(starts[1]))


FAST = {
    "count_wins": [
        cached_recursion_over_all_27_rolls,
        forwards_turn_by_turn_in_a_counter,
        table_filled_from_the_highest_scores,
    ],
}
SLOW = {"count_wins": [every_universe_in_turn, every_game_with_equal_totals_grouped]}

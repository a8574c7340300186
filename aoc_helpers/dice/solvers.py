"""The reference solvers. Part 2 follows each player alone, then combines the two."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import count, product
from operator import mul
from typing import NamedTuple

from aoc_helpers.dice.parsing import TRACK, Starts
from aoc_helpers.errors import InputError

PRACTICE_TARGET = 1000
MAX_TARGET = 1000
MAX_SIDES = 20

Pawn = tuple[int, int]  # one player's square and score
Wins = tuple[int, int]  # how many universes each player wins, player 1 first


class Turn(NamedTuple):
    """The practice game just after one player has moved."""

    player: int  # 0 or 1
    rolled: int
    positions: tuple[int, int]
    scores: tuple[int, int]


class Solo(NamedTuple):
    """The universes of one player who plays alone, indexed by turns taken."""

    playing: list[int]
    finishing: list[int]


class Census(NamedTuple):
    """The universes of part 2 after some number of turns."""

    playing: int
    won_by_1: int  # so far
    won_by_2: int
    states: int  # how many different states the universes still playing are in


def part1(starts: Starts) -> int:
    """The loser's score times the number of rolls, in the practice game."""
    turns = list(practice_game(starts))
    return min(turns[-1].scores) * 3 * len(turns)


def part2(starts: Starts) -> int:
    """The number of universes won by the player who wins more of them."""
    return max(count_wins(starts))


def count_wins(starts: Starts, target: int = 21, sides: int = 3) -> Wins:
    """How many universes does each player win?"""
    _check_game(starts, target, sides)
    return wins(*count_alone(starts, target, sides))


def win_probability(starts: Starts, target: int = 21, sides: int = 3) -> Fraction:
    """Player 1's chance of winning with an ordinary fair die."""
    _check_game(starts, target, sides)
    first, second = count_alone(starts, target, sides)
    # Play on after each win, so that all universes are equally long and so equally likely.
    won, total = 0, 1
    for finishing, playing in zip(first.finishing[1:], second.playing):
        won = won * sides**6 + finishing * playing
        total *= sides**6
    return Fraction(won * sides**3, total)


def advance(position: int, steps: int) -> int:
    return (position + steps - 1) % 10 + 1


def practice_rolls(turn: int) -> list[int]:
    """The practice die's three faces on a turn, counting turns from 0."""
    return [roll % 100 + 1 for roll in range(3 * turn, 3 * turn + 3)]


def practice_game(starts: Starts) -> Iterator[Turn]:
    _check_game(starts)
    positions, scores = list(starts), [0, 0]
    for turn in count():
        player = turn % 2
        rolled = sum(practice_rolls(turn))
        positions[player] = advance(positions[player], rolled)
        scores[player] += positions[player]
        yield Turn(player, rolled, (positions[0], positions[1]), (scores[0], scores[1]))
        if scores[player] >= PRACTICE_TARGET:
            return


def wins(first: Solo, second: Solo) -> Wins:
    """Combine two players who were counted alone. The `first` moves first."""
    # When player 1 finishes on turn n, player 2 has had only n - 1 turns.
    return (
        sum(map(mul, first.finishing[1:], second.playing)),
        sum(map(mul, second.finishing, first.playing)),
    )


def steps_and_ways(sides: int) -> list[tuple[int, int]]:
    """How far round the track three rolls can take a pawn, and in how many ways."""
    ways = Counter(sum(rolls) % 10 for rolls in product(range(1, sides + 1), repeat=3))
    return sorted(ways.items())


def count_alone(starts: Iterable[int], target: int, sides: int = 3) -> list[Solo]:
    """Count the universes of a player who has no opponent, from each of these squares.

    For each square, we list the universes that are still playing after 0, 1, 2... turns. We do
    that for targets of 1, 2, 3..., and work out each target's lists from the ten before it.

    A list is stored as the digits of one integer, in a base too large for any count to carry.
    Adding two lists is then one addition, and delaying a list by a turn is one shift, which is
    five times as fast as the same work on Python lists.
    """
    rolls = steps_and_ways(sides)
    landings = [[((square + steps) % 10, n) for steps, n in rolls] for square in range(10)]
    # Every turn scores, so no game outlasts `target` turns.
    digit_bytes = (sides ** (3 * target)).bit_length() // 8 + 1
    one_turn = 8 * digit_bytes
    recent = deque([[0] * 10] * 10, maxlen=10)  # at a target of 0 or less, all have won
    for _ in range(target):
        # After landing on square 7, say, a player needs 7 points fewer than this target.
        after_landing = [recent[-label][label - 1] for label in TRACK]
        by_square = []
        for options in landings:
            later = 0
            for square, ways in options:
                later += ways * after_landing[square]
            by_square.append(1 + (later << one_turn))
        recent.append(by_square)
    return [_unpack(recent[-1][start - 1], digit_bytes, sides) for start in starts]


def _unpack(packed: int, width: int, sides: int) -> Solo:
    """Split an integer into digits of `width` bytes, which count the universes playing."""
    digits = packed.to_bytes((packed.bit_length() + 7) // 8, "little")
    playing = [
        int.from_bytes(digits[i : i + width], "little") for i in range(0, len(digits), width)
    ]
    finishing = [now * sides**3 - after for now, after in zip(playing, [*playing[1:], 0])]
    return Solo([*playing, 0], [0, *finishing])


def censuses(starts: Starts, target: int = 21, sides: int = 3) -> list[Census]:
    """Count the universes before the first turn and after each, until every game is over."""
    solos = count_alone(starts, target, sides)
    states = [_distinct_states(start, target, sides) for start in starts]
    taken, won = [0, 0], [0, 0]
    rows = [Census(1, 0, 0, 1)]
    while rows[-1].playing:
        mover, other = (0, 1) if taken[0] == taken[1] else (1, 0)
        taken[mover] += 1
        waiting = solos[other].playing[taken[other]]
        won[mover] += solos[mover].finishing[taken[mover]] * waiting
        playing = solos[mover].playing[taken[mover]] * waiting
        rows.append(Census(playing, won[0], won[1], states[0][taken[0]] * states[1][taken[1]]))
    return rows


def _distinct_states(start: int, target: int, sides: int) -> list[int]:
    """How many (position, score) pairs one player can be in after each turn."""
    rolls = steps_and_ways(sides)
    scores = {start: 1}  # for each position, bit n is set if a score of n is possible
    counts = [1]
    while counts[-1]:
        arriving = dict.fromkeys(TRACK, 0)
        for position, possible in scores.items():
            for steps, _ in rolls:
                arriving[advance(position, steps)] |= possible
        scores = {label: (bits << label) % (1 << target) for label, bits in arriving.items()}
        counts.append(sum(bits.bit_count() for bits in scores.values()))
    return counts


def _check_game(starts: Starts, target: int = 21, sides: int = 3) -> None:
    if len(starts) != 2 or not all(isinstance(n, int) and n in TRACK for n in starts):
        raise InputError("starts must be two positions, each from 1 to 10")
    for name, value, limit in (("target", target, MAX_TARGET), ("sides", sides, MAX_SIDES)):
        if not (isinstance(value, int) and 1 <= value <= limit):
            raise InputError(f"{name} must be an int from 1 to the limit of {limit:,}")

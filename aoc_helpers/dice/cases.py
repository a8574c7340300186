"""The worked example, and seeded games that vary the starts, the target and the players."""

import random
from itertools import cycle, product

from aoc_helpers.dice.parsing import TRACK, Starts, to_text

__all__: list[str] = []  # the lesson needs no generator: a game is two numbers

EXAMPLE = (4, 8)
ALL_STARTS = list(product(TRACK, TRACK))

# Games to the real target, and just past it. From (4, 1), player 2 wins more universes.
LONG_GAMES = [((4, 1), 21), ((9, 6), 22)]
LONG_HANDICAPS = [((7, 2), (13, 21)), ((4, 1), (21, 16))]
LONG_CROWDS = [((4, 1), 21), ((7, 2, 10, 5), 21), ((*TRACK, 4, 8), 21)]


def full_size() -> Starts:
    """A real input is no larger than the example, so this is just another pair of starts."""
    return random.Random(1221).choice(ALL_STARTS)


def saved_texts() -> list[str]:
    """Every input that there can be, and two that lack their final newline."""
    return [*map(to_text, ALL_STARTS), to_text(EXAMPLE).rstrip(), to_text((3, 10)).rstrip()]


def small_games(targets: range) -> list[tuple[Starts, int]]:
    """Five games for each target. Between them, each player starts on every square."""
    rng = random.Random(21)
    # One list repeats after 10 starts and the other after 11, so the pairs keep changing.
    others = zip(cycle(rng.sample(TRACK, 10)), cycle([*rng.sample(TRACK, 10), 1]))
    return [
        (starts, target)
        for target in targets
        for starts in (
            EXAMPLE,
            next(others),
            next(others),
            next(others),
            (target % 10 + 1,) * 2,
        )
    ]


def handicaps() -> list[tuple[Starts, tuple[int, int]]]:
    """Games in which the two targets are equal, or differ by a little or by a lot."""
    rng = random.Random(22)
    spread = [1, 2, 3, 5, 8, 11, 12]
    targets = sorted(product(spread, spread), key=sum)
    return [(EXAMPLE if pair == (2, 2) else rng.choice(ALL_STARTS), pair) for pair in targets]


def crowds() -> list[tuple[tuple[int, ...], int]]:
    """Games of one to six players. More players get lower targets, so that a cache can cope."""
    rng = random.Random(23)
    highest_target = {1: 12, 2: 12, 3: 12, 4: 7, 5: 5, 6: 4}
    # From squares 2 to 8 a turn can score just 1, so everyone gets to play.
    return [
        (tuple(rng.choices(squares, k=players)), target)
        for players, highest in highest_target.items()
        for target in range(1, highest + 1)
        for squares in (TRACK, range(2, 9))
    ]

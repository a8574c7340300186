"""No picture writes a plural after the number 1, even when it has only one of everything."""

import re

import pytest

from aoc_helpers.dice import diagrams as dice_films
from aoc_helpers.dice import explorers as dice_explorers
from aoc_helpers.discs import diagrams as discs_films
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import diagrams as stacks_films
from aoc_helpers.stacks import explorers as stacks_explorers
from aoc_helpers.stacks.parsing import Move, Puzzle
from tests.controls import sweep

ONE_OF_MANY = re.compile(
    r"(?<![\d,.])(?<!layer )1 (distinct |different )?(box|cell|call|crate|hop|move|outcome"
    r"|point|position|run|second|square|state|step|stride|total|turn|universe|way)e?s\b"
)
MOVES, STATES = (Move(1, 0, 1),), [("A", ""), ("", "A")]
DISCS = (Disc(1, 1, 0), Disc(2, 1, 0))


@pytest.mark.parametrize(
    ("make", "arguments"),
    [
        (stacks_films.two_cranes, (MOVES, STATES, STATES)),
        (discs_films.counting_back, (1, [0, 0])),
        (discs_films.opening, (DISCS, [0, 0])),
        (discs_films.sieve, (DISCS, [range(5)] * 2, 5)),
        (discs_films.turning_ahead, (DISCS, [0, 0], 0)),
        (discs_films.walk, ((1, 1), [(0, 0)] * 2)),
        (dice_films.flowing, ([{(4, 0): 1}, {(1, 1): 1}], 21)),
        (dice_films.folding, ([[(4, 0)], [(1, 1), (1, 1)], [(4, 5)] * 4],)),
        (dice_films.heaps, ([(1,)], [1])),
        (dice_films.meeting, [([0, 1], [1, 0])] * 2),
        (dice_films.repeating, ([3], 1)),
        (dice_films.splitting, ((4, 8), 1, lambda pawn, steps: (1, 1))),
    ],
)
def test_in_a_film(make, arguments):
    film = make(*arguments)
    words = " ".join([film.description, *(step.caption for step in film.steps)])
    assert not ONE_OF_MANY.search(words)


@pytest.mark.parametrize(
    ("make", "puzzle"),
    [
        (stacks_explorers.follow_back, Puzzle(STATES[0], MOVES)),
        (stacks_explorers.starting_stacks, Puzzle(STATES[0], MOVES)),
        (discs_explorers.be_the_sieve, DISCS),
        (discs_explorers.sculpture, DISCS),
        (dice_explorers.growth, (4, 8)),
    ],
)
def test_in_an_explorer(make, puzzle):
    explorer = make(puzzle)
    for _ in sweep(explorer):
        assert not ONE_OF_MANY.search(explorer.caption)

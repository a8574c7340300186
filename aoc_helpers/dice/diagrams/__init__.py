"""Films of the game and its universes. Each draws the data that it is given, right or wrong."""

from aoc_helpers.dice.diagrams.merging import folding
from aoc_helpers.dice.diagrams.playing_alone import flowing, meeting
from aoc_helpers.dice.diagrams.practice_game import practice, repeating
from aoc_helpers.dice.diagrams.recursion import calls, splitting
from aoc_helpers.dice.diagrams.totals import heaps

__all__ = [
    "calls",
    "flowing",
    "folding",
    "heaps",
    "meeting",
    "practice",
    "repeating",
    "splitting",
]

"""Parsers, reference solvers, pictures and checks for the Advent of Code lessons."""

from aoc_helpers import dice, discs, stacks
from aoc_helpers.errors import InputError

__all__ = ["InputError", "dice", "discs", "stacks"]
__version__ = "0.4.0"

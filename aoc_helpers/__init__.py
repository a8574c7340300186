"""Parsers, reference solvers, plots and explorers for three Advent of Code lessons."""

from aoc_helpers import dice, discs, stacks
from aoc_helpers.errors import InputError

__all__ = ["InputError", "dice", "discs", "stacks"]

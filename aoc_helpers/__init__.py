"""Parsers, reference solvers, plots and explorers for three Advent of Code lessons."""

# Importing `puzzles` is what lets each lesson's box name another lesson's input.
from aoc_helpers import dice, discs, puzzles, stacks  # noqa: F401
from aoc_helpers.errors import InputError

__all__ = ["InputError", "dice", "discs", "stacks"]
__version__ = "0.2.0"

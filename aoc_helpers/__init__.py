"""Parsers, reference solvers, pictures and checks for the Advent of Code lessons."""

from pathlib import Path

from aoc_helpers import dice, discs, stacks
from aoc_helpers.errors import InputError
from slow_to_fast.running.tracebacks import treat_as_library

__all__ = ["InputError", "dice", "discs", "stacks"]
__version__ = "0.4.0"

treat_as_library(Path(__file__).parent)

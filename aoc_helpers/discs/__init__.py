"""Timing is Everything, Advent of Code 2016 day 15."""

from aoc_helpers.discs.parsing import parse, to_text
from aoc_helpers.discs.solvers import NeverAlignsError, part1, part2

__all__ = ["NeverAlignsError", "parse", "part1", "part2", "to_text"]

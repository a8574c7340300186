"""Supply Stacks, Advent of Code 2022 day 5."""

from aoc_helpers.stacks.parsing import parse, to_text
from aoc_helpers.stacks.solvers import history, part1, part2

__all__ = ["history", "parse", "part1", "part2", "to_text"]

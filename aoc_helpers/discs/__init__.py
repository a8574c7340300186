"""Timing is Everything, Advent of Code 2016 day 15."""

from aoc_helpers._record import PuzzleRecord
from aoc_helpers.discs.parsing import parse, to_text
from aoc_helpers.discs.parsing.doubts import doubts
from aoc_helpers.discs.solvers import NeverAlignsError, part1, part2, shared_factor

__all__ = ["NeverAlignsError", "parse", "part1", "part2", "shared_factor", "to_text"]

RECORD = PuzzleRecord(
    name="discs",
    title="Timing is Everything (2016 day 15)",
    lesson="02_timing_is_everything.ipynb",
    beginning=r"disc\s*#",
    parse=parse,
    to_text=to_text,
    part1=part1,
    part2=part2,
    doubts=doubts,
)

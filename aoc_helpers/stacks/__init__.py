"""Supply Stacks, Advent of Code 2022 day 5."""

from aoc_helpers._record import PuzzleRecord
from aoc_helpers.stacks.parsing import parse, to_text
from aoc_helpers.stacks.parsing.doubts import doubts
from aoc_helpers.stacks.solvers import history, part1, part2

__all__ = ["history", "parse", "part1", "part2", "to_text"]

RECORD = PuzzleRecord(
    name="stacks",
    title="Supply Stacks (2022 day 5)",
    lesson="01_supply_stacks.ipynb",
    beginning=r"\[[A-Z]\]|\[.\]\s+(\[.\]|1)|move\s+-?\d|1 {3}2 {3}3",
    parse=parse,
    to_text=to_text,
    part1=part1,
    part2=part2,
    doubts=doubts,
)

"""Dirac Dice, Advent of Code 2021 day 21."""

from aoc_helpers._record import PuzzleRecord
from aoc_helpers.dice.parsing import BARE_STARTS, MORE_NUMBERS, parse, to_text
from aoc_helpers.dice.solvers import count_wins, part1, part2, win_probability

__all__ = ["count_wins", "parse", "part1", "part2", "to_text", "win_probability"]

RECORD = PuzzleRecord(
    name="dice",
    title="Dirac Dice (2021 day 21)",
    lesson="03_dirac_dice.ipynb",
    beginning=rf"player .*[ :].*\w|\A{BARE_STARTS}(?!{MORE_NUMBERS})",
    parse=parse,
    to_text=to_text,
    part1=part1,
    part2=part2,
)

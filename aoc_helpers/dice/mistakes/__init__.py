"""Naming the bug behind a wrong answer to Dirac Dice."""

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers.dice import RECORD
from aoc_helpers.dice.cases import EXAMPLE
from aoc_helpers.dice.mistakes.catalogue import MISTAKES, PART_2_PAIRS_NEED
from aoc_helpers.dice.mistakes.clues import CLUES
from aoc_helpers.dice.mistakes.solver import solve

__all__ = ["why_wrong"]

IMITATOR = Imitator(
    solve, EXAMPLE, MISTAKES, chained=("read", "count"), pairs_need={2: PART_2_PAIRS_NEED}
)
why_wrong = Diagnosis(RECORD, IMITATOR, CLUES).reply

"""Naming the bug behind a wrong answer to Supply Stacks."""

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.cases import EXAMPLE
from aoc_helpers.stacks.mistakes.catalogue import MISTAKES
from aoc_helpers.stacks.mistakes.clues import CLUES
from aoc_helpers.stacks.mistakes.solver import solve

__all__ = ["why_wrong"]

IMITATOR = Imitator(
    solve, EXAMPLE, MISTAKES, chained=("rows", "columns", "lines", "amount", "order")
)
why_wrong = Diagnosis(RECORD, IMITATOR, CLUES).reply

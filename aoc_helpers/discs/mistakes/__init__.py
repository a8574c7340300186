"""Naming the bug behind a wrong answer to Timing is Everything."""

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers.discs import RECORD
from aoc_helpers.discs.cases import EXAMPLE
from aoc_helpers.discs.mistakes.catalogue import MISTAKES
from aoc_helpers.discs.mistakes.clues import CLUES
from aoc_helpers.discs.mistakes.solver import solve

__all__ = ["why_wrong"]

IMITATOR = Imitator(solve, EXAMPLE, MISTAKES, chained=("lines", "fall", "tested"))
why_wrong = Diagnosis(RECORD, IMITATOR, CLUES).reply

"""Naming the bug behind a wrong answer to Timing is Everything."""

from typing import Any

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers.discs import RECORD
from aoc_helpers.discs.cases import EXAMPLE
from aoc_helpers.discs.mistakes.catalogue import MISTAKES
from aoc_helpers.discs.mistakes.clues import CLUES
from aoc_helpers.discs.mistakes.solver import solve
from aoc_helpers.discs.parsing import Discs

__all__ = ["why_wrong"]

IMITATOR = Imitator(solve, EXAMPLE, MISTAKES, chained=("lines", "fall", "tested"))


def why_wrong(puzzle: Discs, part: int | None, answer: Any) -> str:
    """Say whether `answer` is right, and if not, which mistakes would give it.

    `answer` may be all that a program printed. If `part` is None, the part is worked out.
    """
    return Diagnosis(RECORD, IMITATOR, CLUES).reply(puzzle, part, answer)

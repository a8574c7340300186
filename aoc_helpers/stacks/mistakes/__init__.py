"""Naming the bug behind a wrong answer to Supply Stacks."""

from typing import Any

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers.stacks import RECORD
from aoc_helpers.stacks.cases import EXAMPLE
from aoc_helpers.stacks.mistakes.catalogue import MISTAKES
from aoc_helpers.stacks.mistakes.clues import CLUES
from aoc_helpers.stacks.mistakes.solver import solve
from aoc_helpers.stacks.parsing import Puzzle

__all__ = ["why_wrong"]

IMITATOR = Imitator(
    solve, EXAMPLE, MISTAKES, chained=("rows", "columns", "lines", "amount", "order")
)


def why_wrong(puzzle: Puzzle, part: int | None, answer: Any) -> str:
    """Say whether `answer` is right, and if not, which mistakes would give it.

    `answer` may be all that a program printed. If `part` is None, the part is worked out.
    """
    return Diagnosis(RECORD, IMITATOR, CLUES).reply(puzzle, part, answer)

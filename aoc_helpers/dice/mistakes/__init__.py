"""Naming the bug behind a wrong answer to Dirac Dice."""

from typing import Any

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers.dice import RECORD
from aoc_helpers.dice.cases import EXAMPLE
from aoc_helpers.dice.mistakes.catalogue import MISTAKES, PART_2_PAIRS_NEED
from aoc_helpers.dice.mistakes.clues import CLUES
from aoc_helpers.dice.mistakes.solver import solve
from aoc_helpers.dice.parsing import Starts

__all__ = ["why_wrong"]

IMITATOR = Imitator(
    solve, EXAMPLE, MISTAKES, chained=("read", "count"), pairs_need={2: PART_2_PAIRS_NEED}
)


def why_wrong(puzzle: Starts, part: int | None, answer: Any) -> str:
    """Say whether `answer` is right, and if not, which mistakes would give it.

    `answer` may be all that a program printed. If `part` is None, the part is worked out.
    """
    return Diagnosis(RECORD, IMITATOR, CLUES).reply(puzzle, part, answer)

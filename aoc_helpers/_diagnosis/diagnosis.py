"""The reply to a program's output: a verdict on each answer, then tiny inputs to try."""

from collections.abc import Iterator
from textwrap import indent
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.clues import Clues
from aoc_helpers._diagnosis.output import NotAnAnswerError, OutputReader
from aoc_helpers._diagnosis.printed import comparable
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers._diagnosis.verdicts import Judge, wrapped
from aoc_helpers._record import Answer, PuzzleRecord
from aoc_helpers.errors import InputError


class Diagnosis(NamedTuple):
    """Replies to a reader's answer. A puzzle with no catalogue of mistakes gives only its
    record, and the reply then has only general clues, such as "It is too high."
    """

    record: PuzzleRecord[Any]
    imitator: Imitator | None = None
    clues: Clues | None = None

    def reply(self, puzzle: Any, part: int | None, answer: Any) -> str:
        """Judge each answer in `answer`. If `part` is None, work out which part each is for."""
        if part not in (1, 2, None):
            raise InputError("part must be 1 or 2, or None to have it worked out")
        judge = Judge(self.record, self.imitator, self.clues, puzzle)
        if not judge.rights or part in judge.refusals:
            return wrapped(judge.refusals[part or 1])
        try:
            claims, notes = self._reader(judge.rights).read(answer, part)
        except NotAnAnswerError as error:
            return wrapped(str(error))
        # A caller who names the part, and gives one answer, need not be told either again.
        is_plain = len(claims) == 1 and claims[0].parts == (part,)
        paragraphs = ["\n".join(judge.verdict(claim, is_plain)) for claim in claims]
        paragraphs += map(wrapped, notes)
        if self.clues and judge.unexplained:
            paragraphs += self._tiny_inputs(self.clues, puzzle, judge.unexplained[0])
        return "\n\n".join(paragraphs)

    def _reader(self, rights: dict[int, Answer]) -> OutputReader:
        examples = {}
        if self.imitator:
            examples = {part: self.record.solve(self.imitator.example, part) for part in rights}
        return OutputReader(
            {part: comparable(right) for part, right in rights.items()},
            {part: each for part, each in examples.items() if each not in rights.values()},
            self.clues.pair_part if self.clues else None,
        )

    def _tiny_inputs(self, clues: Clues, puzzle: Any, part: int) -> Iterator[str]:
        yield wrapped(
            f"Run your program for part {part} on these tiny inputs. Between them they expose"
            " each mistake on our list, though yours may be a new one. If it gets one wrong,"
            " print its steps, and find the first that differs."
        )
        others = (tiny for tiny in clues.tiny_inputs(puzzle, part) if tiny != puzzle)
        for number, tiny in enumerate(others, 1):
            answer = self.record.solve(tiny, part)
            yield f"--- Tiny input {number}, for which part {part} is {answer} ---"
            steps = indent("\n".join(clues.trace(tiny, part)), "  ")
            yield f"{self.record.to_text(tiny)}\nStep by step:\n{steps}"

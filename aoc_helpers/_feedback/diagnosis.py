"""Working out which common mistake would give a reader's wrong answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from textwrap import fill
from typing import Any

from aoc_helpers._feedback.long_numbers import in_full
from aoc_helpers._feedback.record import Answer, PuzzleRecord, Solve
from aoc_helpers.errors import InputError

_LARGEST_PUZZLE = 300_000  # characters of its repr; the mistakes are slow methods


def _if_any(solve: Callable[..., Answer], *arguments: Any) -> Answer | None:
    try:
        return solve(*arguments)
    except InputError:
        return None


@dataclass(frozen=True)
class Mistake:
    name: str
    advice: str
    solve: Solve
    parts: tuple[int, ...] = (1, 2)

    def __call__(self, puzzle: Any, part: int) -> Answer | None:
        """What a program with this mistake prints, if it prints anything."""
        return _if_any(self.solve, puzzle, part) if part in self.parts else None

    def __str__(self) -> str:
        return fill(f"- {self.name.capitalize()}. {self.advice}", 88, subsequent_indent="  ")


@dataclass(frozen=True)
class Diagnosis:
    record: PuzzleRecord[Any]
    mistakes: tuple[Mistake, ...]
    tiny: Any  # a puzzle that is small enough to debug on

    def __call__(self, puzzle: Any, part: int, answer: Answer) -> str:
        """Say whether `answer` is right, and if not, which mistake would produce it."""
        if part not in (1, 2):
            raise InputError("part must be 1 or 2")
        solve = self.record.solve
        # Forgive what printing adds: quotes, brackets, separators, the ".0" of a float.
        given = re.sub(r"\.0$|[\s,_'\"\[\]()]", "", in_full(answer).strip()).casefold()

        def matches(candidate: Answer | None) -> bool:
            return candidate is not None and in_full(candidate).casefold() == given

        if matches(right := solve(puzzle, part)):
            return f"That is right. Enter it exactly like this: {in_full(right)}"
        if len(repr(puzzle)) > _LARGEST_PUZZLE:
            verdict = (
                "That is wrong, and this input is too large to try the common mistakes on."
            )
        elif culprits := [wrong for wrong in self.mistakes if matches(wrong(puzzle, part))]:
            return "\n".join(["That is wrong. It is what you get from:", *map(str, culprits)])
        elif matches(_if_any(solve, puzzle, 3 - part)):
            return f"That is the answer to part {3 - part}, not part {part}."
        else:
            verdict = "That is wrong, but none of the common mistakes gives it."
        advice = f"Debug on this tiny input, where part {part} is {solve(self.tiny, part)}:"
        return f"{verdict}\n{advice}\n\n" + self.record.to_text(self.tiny).rstrip("\n")

"""How a puzzle describes itself to the command, the input box, the site and the tests."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError

Answer = int | str
Solve = Callable[..., Answer]  # takes a puzzle and a part, and gives that part's answer
P = TypeVar("P")  # what a puzzle's input is parsed into


class PuzzleRecord(NamedTuple, Generic[P]):
    """Each puzzle's folder has one of these, named `RECORD`, in its `__init__.py`."""

    name: str  # the folder's name, which also begins the names of its files in `inputs/`
    title: str
    lesson: str  # the name of its file in `notebooks/`
    beginning: str  # a regular expression, tried at the start of each of the first lines
    parse: Callable[[str | bytes], P]
    to_text: Callable[[P], str]
    part1: Callable[[P], Answer]
    part2: Callable[[P], Answer]
    # Reasons why a valid input may not be the one that the reader meant to give. Anything
    # that would spoil an answer goes after a semicolon, so that `notes` can leave it out.
    doubts: Callable[[P], Iterable[str]] = lambda _: ()

    def solve(self, puzzle: P, part: int) -> Answer:
        return self.part1(puzzle) if part == 1 else self.part2(puzzle)

    def as_code(self, puzzle: P | str) -> str:
        """Python that gives this puzzle, or this text, for the reader to paste into a cell."""
        if isinstance(puzzle, str):
            return f'"""\\\n{puzzle}"""'
        return f"aoc_helpers.{self.name}.parse({self.as_code(self.to_text(puzzle))})"

    def notes(self, puzzle: P, spoil: bool = True) -> list[str]:
        doubts = (doubt if spoil else doubt.partition(";")[0] for doubt in self.doubts(puzzle))
        return [f"Note: {doubt}." for doubt in doubts]

    def answers_and_notes(self, puzzle: P) -> list[str]:
        """A line for each part, even if it has no answer, and then the notes."""
        lines = []
        for part in (1, 2):
            try:
                lines.append(f"Part {part}: {in_full(self.solve(puzzle, part))}")
            except InputError as error:
                lines.append(f"Part {part} has no answer: {error}")
        return lines + self.notes(puzzle)

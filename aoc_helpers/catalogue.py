"""The list of puzzles, and how to tell their inputs apart."""

import re
from typing import NamedTuple


class Listing(NamedTuple):
    folder: str
    title: str
    telltale: str  # a pattern that the start of some early line of its input matches


# The first that matches wins: bare numbers are dice only if nothing else fits.
PUZZLES = (
    Listing("stacks", "Supply Stacks (2022 day 5)", r"\[\w\]|move\s|1 {3}2 {3}3"),
    Listing("discs", "Timing is Everything (2016 day 15)", r"disc\s*#"),
    Listing("dice", "Dirac Dice (2021 day 21)", r"player\s|-?\d[-\d ,\t]*$"),
)


def candidates(opening: str) -> list[Listing]:
    """The puzzles whose input could begin with these lines."""
    lines = [line.strip() for line in opening.split("\n")]
    return [
        puzzle
        for puzzle in PUZZLES
        if any(re.match(puzzle.telltale, line, re.IGNORECASE) for line in lines)
    ]

"""Text to a puzzle whose every move is known to be possible, and back."""

import re
from typing import NamedTuple

from aoc_helpers.errors import InputError, quote
from aoc_helpers.stacks.drawing import Drawing, read_drawing
from aoc_helpers.text import NUMBER, line_number, not_understood, read_as

Stacks = tuple[str, ...]  # a string of crates for each stack, bottom first


class Move(NamedTuple):
    amount: int
    source: int  # an index: one less than the label
    target: int


class Puzzle(NamedTuple):
    stacks: Stacks
    moves: tuple[Move, ...]


# The second branch catches every other line, so that none is passed over. "++" is a "+"
# that never backtracks.
_MOVE_OR_OTHER = re.compile(
    rf"move[ \t]++{NUMBER}[ \t]++from[ \t]++{NUMBER}[ \t]++to[ \t]++{NUMBER}[ \t]*+$|\S.*",
    re.ASCII | re.IGNORECASE | re.MULTILINE,
)


def parse(text: str | bytes) -> Puzzle:
    """Read the drawing and the moves, or raise InputError."""
    text = read_as("stacks", text)
    drawing = read_drawing(text)
    heights = [len(stack) for stack in drawing.stacks]
    index_of = {str(index + 1): index for index in range(len(heights))}
    moves = []
    for line in _MOVE_OR_OTHER.finditer(text, drawing.end):
        digits, source_label, target_label = line.groups()
        if digits is None:
            number = line_number(text, line.start())
            raise not_understood(line[0], number, 'a move such as "move 3 from 1 to 2"')
        amount, source, target = (
            int(digits),
            index_of.get(source_label),
            index_of.get(target_label),
        )
        if source is None or target is None:
            label = source_label if source is None else target_label
            cause = f"is impossible: there is no stack {label}, only 1 to {len(heights)}"
        elif not 0 <= amount <= heights[source]:
            cause = _why_impossible(amount, source, heights[source], drawing)
        else:
            heights[source] -= amount
            heights[target] += amount
            # The same as Move(...), which would take a quarter of this loop's time.
            moves.append(tuple.__new__(Move, (amount, source, target)))
            continue
        raise InputError(f"{quote(line[0])} {cause}", line_number(text, line.start()))
    return Puzzle(drawing.stacks, tuple(moves))


def _why_impossible(amount: int, source: int, height: int, drawing: Drawing) -> str:
    if amount < 0:
        return "takes a negative number of crates"
    crates = "crate" if amount == 1 else "crates"
    cause = f"takes {amount} {crates}, but stack {source + 1} holds {height}"
    if source in drawing.may_lack_a_crate and amount == height + 1:
        cause += ". Has the drawing's first line lost its leading spaces? That would explain it"
    return cause


def to_text(puzzle: Puzzle) -> str:
    """The puzzle as the site would write it, with every row padded to full width."""
    rows = [
        " ".join(
            f"[{stack[level]}]" if level < len(stack) else "   " for stack in puzzle.stacks
        )
        for level in reversed(range(max(map(len, puzzle.stacks))))
    ]
    labels = " ".join(f"{index + 1:^3}" for index in range(len(puzzle.stacks)))
    moves = [
        f"move {n} from {source + 1} to {target + 1}" for n, source, target in puzzle.moves
    ]
    return "\n".join([*rows, labels, "", *moves, ""])

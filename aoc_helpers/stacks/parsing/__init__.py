"""Reading a Supply Stacks input, checking that every move is possible, and writing one."""

import re
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from aoc_helpers._input.lines import MAX_DIGITS, line_number, not_understood, refuse_answers
from aoc_helpers._input.text import tidy
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.parsing.drawing import Drawing, Placings, read_drawing
from slow_to_fast.wording import plural, quote

Stacks = tuple[str, ...]  # a string of crates for each stack, bottom first


class Move(NamedTuple):
    amount: int
    source: int  # an index: one less than the label
    target: int


class Puzzle(NamedTuple):
    stacks: Stacks
    moves: tuple[Move, ...]


class AmbiguousPuzzle(Puzzle):
    """A puzzle whose drawing's first row also fits further right than where we read it."""

    placings: Placings = ()

    def __repr__(self) -> str:
        return repr(Puzzle(*self))


_NUMBER = rf"[ \t]++-?[0-9]{{1,{MAX_DIGITS}}}+[ \t]"  # "++" is a "+" that never backtracks
# This matches many lines at once, since a Python loop over a million lines would be slow.
_MOVES = re.compile(
    rf"(?:\s*+move{_NUMBER}++from{_NUMBER}++to{_NUMBER}*+$){{1,2000}}+",
    re.ASCII | re.IGNORECASE | re.MULTILINE,
)
_LINE = re.compile(r"\S.*", re.ASCII)


def parse(text: str | bytes) -> Puzzle:
    """Read the drawing and the moves, or raise InputError."""
    text = tidy(text)
    drawing = read_drawing(text)
    heights = [len(stack) for stack in drawing.stacks]
    index_of = {str(index + 1): index for index in range(len(heights))}
    moves: list[Move] = []
    end = drawing.end
    while run := _MOVES.match(text, end):
        before, end = heights.copy(), run.end()
        if (batch := _possible_moves(run[0], index_of, heights)) is None:
            raise _first_impossible(run, index_of, before, drawing)
        moves += map(tuple.__new__, repeat(Move), batch)  # Move(...) is several times slower
    if stray := _LINE.search(text, end):
        raise _not_a_move(text, stray)
    if len(heights) < 3 and not any(heights) and not moves:  # just "1", or "1   2"
        number = line_number(text, drawing.end)
        raise InputError("these are bare numbers, with no crates above and no moves", number)
    if not drawing.placings:
        return Puzzle(drawing.stacks, tuple(moves))
    puzzle = AmbiguousPuzzle(drawing.stacks, tuple(moves))
    puzzle.placings = drawing.placings
    return puzzle


def _not_a_move(text: str, line: re.Match[str]) -> InputError:
    number, expected = line_number(text, line.start()), 'a move such as "move 3 from 1 to 2"'
    if re.fullmatch(r"[(\[]?[0-9]+(?:(?: ?[\t,;:>-]+ ?| )[0-9]+){2}[)\]]?,?\s*", line[0][:200]):
        cause = "has lost its words. Use the input as the site gave it, with"
        return InputError(f"the move {quote(line[0])} {cause} {expected}", number)
    refuse_answers(text, number)
    return not_understood(line[0], number, expected)


def _possible_moves(
    lines: str, index_of: dict[str, int], heights: list[int]
) -> Iterator[tuple[int, int, int]] | None:
    """Read some lines of moves, and update `heights`. Gives None if a move is impossible."""
    words = lines.split()  # six for each move, as in "move 3 from 1 to 2"
    amounts = list(map(int, words[1::6]))
    try:
        sources = [index_of[label] for label in words[3::6]]
        targets = [index_of[label] for label in words[5::6]]
    except KeyError:
        return None
    for amount, source, target in zip(amounts, sources, targets):
        if not 0 <= amount <= heights[source]:
            return None
        heights[source] -= amount
        heights[target] += amount
    return zip(amounts, sources, targets)


def _first_impossible(
    run: re.Match[str], index_of: dict[str, int], heights: list[int], drawing: Drawing
) -> InputError:
    lines = _LINE.finditer(run.string, *run.span())
    line = next(line for line in lines if not _possible_moves(line[0], index_of, heights))
    digits, *labels = line[0].split()[1::2]
    if unknown := [label for label in labels if label not in index_of]:
        cause = f"is impossible: there is no stack {unknown[0]}, only 1 to {len(heights)}"
    else:
        cause = _why_too_many(int(digits), index_of[labels[0]], heights, drawing)
    return InputError(f"{quote(line[0])} {cause}", line_number(run.string, line.start()))


def _why_too_many(amount: int, source: int, heights: list[int], drawing: Drawing) -> str:
    if amount < 0:
        return "takes a negative number of crates"
    if not any(heights):
        return "has nothing to move: the drawing's crates are missing. Copy the whole input"
    cause = (
        f"takes {plural(amount, 'crate', str)}, but stack {source + 1} holds {heights[source]}"
    )
    gets_a_crate = [source in placing for placing in drawing.placings]
    if any(gets_a_crate) and not gets_a_crate[0] and amount == heights[source] + 1:
        cause += ". Has the drawing's first line lost its leading spaces? That would explain it"
    return cause


def describe(move: Move) -> str:
    """A move as the site would write it."""
    amount, source, target = move
    return f"move {amount} from {source + 1} to {target + 1}"


def to_text(puzzle: Puzzle) -> str:
    """The puzzle as the site would write it, with every row padded to full width."""
    rows = [
        " ".join(
            f"[{stack[level]}]" if level < len(stack) else "   " for stack in puzzle.stacks
        )
        for level in reversed(range(max(map(len, puzzle.stacks))))
    ]
    labels = " ".join(f"{index + 1:^3}" for index in range(len(puzzle.stacks)))
    moves = map(describe, puzzle.moves)
    return "\n".join([*rows, labels, "", *moves, ""])

"""Text to a puzzle whose every move is known to be possible, and back."""

import re
import string
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from aoc_helpers._reading.lines import NUMBER, line_number, not_understood
from aoc_helpers._reading.text import tidy
from aoc_helpers.errors import InputError, quote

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
    text = tidy(text)
    drawing = _read_drawing(text)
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
    if len(heights) < 3 and not any(heights) and not moves:  # just "1", or "1   2"
        number = line_number(text, drawing.end)
        raise InputError("these are bare numbers, with no crates above and no moves", number)
    return Puzzle(drawing.stacks, tuple(moves))


def _why_impossible(amount: int, source: int, height: int, drawing: "_Drawing") -> str:
    if amount < 0:
        return "takes a negative number of crates"
    crates = "crate" if amount == 1 else "crates"
    cause = f"takes {amount} {crates}, but stack {source + 1} holds {height}"
    if source in drawing.may_lack_a_crate and amount == height + 1:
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


# The rest reads the drawing, where a lost space silently moves a crate.

MAX_STACKS = 1000
CELL = 4  # "[A] "

_CRATES_ALIKE = str.maketrans(dict.fromkeys(string.ascii_letters + string.digits, "X"))
_ROW_SHAPE = re.compile(r"(\[X\] |    )*\[X\]")
_LOST_SPACES = (
    "the drawing has lost its leading spaces, so these crates could stand on several stacks. "
    "Copy the input again, and do not strip() it"
)


class _Drawing(NamedTuple):
    stacks: tuple[str, ...]
    end: int  # where in the text the moves may begin
    may_lack_a_crate: set[int]  # stacks that would be higher, had the first line been stripped


class _Band(NamedTuple):
    """Neighbouring rows of one shape. A tall drawing has few, so it is checked in no time."""

    line: int
    top_row: str
    height: int
    crates: dict[int, str]  # for each column that has any, top first

    def shifted(self, columns: int) -> "_Band":
        return self._replace(crates={i + columns: run for i, run in self.crates.items()})


def _read_drawing(text: str) -> _Drawing:
    start, labels = _find_labels(text)
    count = _count_stacks(labels, line_number(text, start))
    indent = labels[: labels.index("1")]
    margin = indent.removesuffix(" ")  # the first label stands one space in
    floor = _Band(0, labels, 0, dict.fromkeys(range(count), ""))
    bands = [*_read_bands(text[:start], margin, count), floor]

    may_lack_a_crate: set[int] = set()
    # Labels with no space of their own, and no row further in: every line was stripped.
    if margin == indent and all(0 in band.crates for band in bands):
        _place_every_band(bands)
    elif bands[0].top_row[0] == "[" and bands[0].height == 1:
        may_lack_a_crate = _place_first_row(bands, len(margin))

    stacks: list[list[str]] = [[] for _ in range(count)]
    for band, below in pairwise(bands):
        for index, run in band.crates.items():
            if index not in below.crates:
                cause = (
                    f"crate [{run[-1]}] floats above stack {index + 1}, with nothing under it"
                )
                raise InputError(cause, band.line)
            stacks[index].append(run)
    bottom_first = tuple("".join(runs)[::-1] for runs in stacks)
    return _Drawing(bottom_first, start + len(labels), may_lack_a_crate)


def _find_labels(text: str) -> tuple[int, str]:
    """The position and text of the first line that does not begin with a crate."""
    line = r"([^\S\n]*+[^\s\[].*)"
    if found := re.match(line, text) or re.search(r"\n" + line, text):
        return found.start(1), found[1]
    last_line = line_number(text, len(text.rstrip()))
    raise InputError("the input ends before the row of stack labels. Is it cut off?", last_line)


def _count_stacks(labels: str, number: int) -> int:
    words = labels.split(maxsplit=MAX_STACKS)
    if words[:MAX_STACKS] != [str(i + 1) for i in range(min(len(words), MAX_STACKS))]:
        raise not_understood(labels, number, 'crates such as "[A] [B]", then labels " 1   2"')
    if len(words) > MAX_STACKS:
        raise InputError(f"the drawing is over the limit of {MAX_STACKS:,} stacks", number)
    # Where runs of spaces were squeezed, the gaps between crates are gone as well.
    if not labels.lstrip().startswith("   ".join(words[:9])):
        cause = (
            "should have three spaces between labels: the drawing's spacing has been changed"
        )
        raise InputError(f"{quote(labels)} {cause}. Copy the input again", number)
    return len(words)


def _read_bands(drawing: str, margin: str, count: int) -> Iterator[_Band]:
    number, is_first = 1, True
    # A line and its repeats. The bound keeps the regular expression's memory small.
    for run in re.finditer(r"(.*\n)\1{0,9999}", drawing.translate(_CRATES_ALIKE)):
        start, end, stride = run.start(), run.end(), len(run[1])
        height = (end - start) // stride
        if shape := run[1].rstrip():
            row = drawing[start : start + stride - 1]
            skip = 0 if is_first and height == 1 and row[0] == "[" else len(margin)
            if len(shape) - skip >= CELL * count:
                raise InputError(f"{quote(row)} reaches past the last stack, {count}", number)
            if not (shape.startswith(margin[:skip]) and _ROW_SHAPE.fullmatch(shape, skip)):
                expected = (
                    'crates such as "[A] [B]", lined up over the labels by leading spaces'
                )
                raise not_understood(row, number, expected)
            crates = {
                index: drawing[start + offset : end : stride]
                for index, offset in enumerate(range(skip + 1, len(shape), CELL))
                if shape[offset] == "X"
            }
            yield _Band(number, row, height, crates)
            is_first = False
        number += height


def _placings(band: _Band, below: _Band) -> list[int]:
    """Each shift to the right that leaves none of the band's crates floating."""
    return [
        shift
        for shift in range(max(below.crates) + 1)
        if all(index + shift in below.crates for index in band.crates)
    ]


def _place_every_band(bands: list[_Band]) -> None:
    """Every line was stripped: rebuild from the floor up, if there is only one way."""
    for i in reversed(range(len(bands) - 1)):
        shifts = _placings(bands[i], bands[i + 1])
        if len(shifts) > 1:
            raise InputError(_LOST_SPACES, bands[i].line)
        if shifts:
            bands[i] = bands[i].shifted(shifts[0])


def _place_first_row(bands: list[_Band], margin: int) -> set[int]:
    """Undo a strip() if the evidence settles it. Returns the stacks left in doubt."""
    first = bands[0]
    shifts = _placings(first, bands[1])
    if (padded_width := _padded_width(bands[1:], margin)) is not None:
        shift, odd_spaces = divmod(padded_width - margin - len(first.top_row), CELL)
        if not odd_spaces and (shift == 0 or shift in shifts):
            shifts = [shift]
    if len(shifts) == 1:
        bands[0] = first.shifted(shifts[0])
    elif shifts and (margin or 0 not in shifts):
        raise InputError(_LOST_SPACES, first.line)
    return {i + shift for i in first.crates for shift in shifts} - bands[0].crates.keys()


def _padded_width(bands: list[_Band], margin: int) -> int | None:
    """The width of these rows, if they are visibly padded to one width."""
    *rows, labels = [band.top_row for band in bands]
    width = len(rows[0] if rows else labels)
    full = margin + CELL * len(bands[-1].crates) - 1
    even = all(len(row) == width for row in rows) and width >= max(full, len(labels))
    if even and any(len(row.rstrip()) < full and len(row) == width for row in [*rows, labels]):
        return width
    return None

"""Parsing the text drawing of the stacks. One lost space there would move a crate."""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

from aoc_helpers._input.lines import line_number, not_understood
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.parsing.edits import refuse_odd_cell, refuse_other_opening
from slow_to_fast.wording import quote

MAX_STACKS = 1000
CELL = 4  # "[A] "

_CRATES_ALIKE = str.maketrans(dict.fromkeys(string.ascii_letters + string.digits, "X"))
_ROW_SHAPE = re.compile(r"(\[X\] |    )*\[X\]")
# These match a band: a row, and the rows below it that have crates in the same columns. The
# limit of 999 keeps their memory small. Later bands ignore empty lines and trailing spaces,
# but the first cannot, because its spaces show whether the text was stripped.
_FIRST_BAND = re.compile(r"(?:[^\S\n]*+\n)*+(?P<row>.++\n)(?P=row){0,999}")
_LATER_BAND = re.compile(
    r"(?:[^\S\n]*+\n)*+(?P<row>.*\S)[^\S\n]*+\n(?:(?P=row)?[^\S\n]*+\n){0,999}"
)
_LOST_SPACES = (
    "the drawing has lost its leading spaces, so these crates could stand on several stacks. "
    "Copy the input again, and do not strip() it"
)


# Each set of stacks on which the first row's crates may stand, beginning with the one that we
# read. It is empty unless that row may have lost its leading spaces.
Placings = Sequence[list[int]]


class Drawing(NamedTuple):
    stacks: tuple[str, ...]
    end: int  # where in the text the moves may begin
    placings: Placings


class _Band(NamedTuple):
    """Neighbouring rows with crates in the same columns, which can be checked all at once."""

    line: int
    top_row: str
    height: int
    widths: set[int]  # of its rows, with their trailing spaces
    crates: dict[int, str]  # for each column that has any, top first

    def shifted(self, columns: int) -> "_Band":
        return self._replace(crates={i + columns: run for i, run in self.crates.items()})


def read_drawing(text: str) -> Drawing:
    refuse_other_opening(text)
    start, labels = _find_labels(text)
    if re.match(r"\s*move\s", labels, re.IGNORECASE) and "[" not in text[:start]:
        cause = "is a move, but the drawing above the moves is missing. Copy the whole input"
        raise InputError(f"{quote(labels)} {cause}", line_number(text, start))
    count = _count_stacks(labels, line_number(text, start))
    indent = labels[: labels.index("1")]
    margin = indent.removesuffix(" ")  # the first label stands one space in
    floor = _Band(0, labels, 0, {len(labels)}, dict.fromkeys(range(count), ""))
    bands = [*_read_bands(text[:start], margin, count), floor]

    placings: Placings = ()
    # If the labels and every row all start at the margin, then every line was stripped.
    if margin == indent and all(0 in band.crates for band in bands):
        _place_every_band(bands)
    elif bands[0].top_row[0] == "[" and bands[0].height == 1:
        placings = _place_first_row(bands, len(margin))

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
    return Drawing(bottom_first, start + len(labels), placings)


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
        if "[" in labels:
            refuse_odd_cell(labels, number)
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
    alike = drawing.translate(_CRATES_ALIKE)
    end, number, shape, changes = 0, 1, "", 0
    # Going down, a new shape should add a stack. After more changes than there are stacks,
    # some crate must be floating, and there is no need to read on.
    while changes <= count + 1 and (
        run := (_LATER_BAND if end else _FIRST_BAND).match(alike, end)
    ):
        is_first, start = not end, run.start("row")
        number += drawing.count("\n", end, start)
        end = run.end()
        changes += shape != (shape := run["row"].rstrip())
        rows = drawing[start:end].split("\n")
        trimmed = list(map(str.rstrip, rows))
        block, row = "".join(trimmed), rows[0]
        height = len(block) // len(shape)
        skip = 0 if is_first and height == 1 and row[0] == "[" else len(margin)
        if len(shape) - skip >= CELL * count:
            refuse_odd_cell(row, number)
            raise InputError(f"{quote(row)} reaches past the last stack, {count}", number)
        if not (shape.startswith(margin[:skip]) and _ROW_SHAPE.fullmatch(shape, skip)):
            refuse_odd_cell(row, number)
            expected = 'crates such as "[A] [B]", lined up over the labels by leading spaces'
            raise not_understood(row, number, expected)
        crates = {
            index: block[offset :: len(shape)]
            for index, offset in enumerate(range(skip + 1, len(shape), CELL))
            if shape[offset] == "X"
        }
        yield _Band(number, row, height, set(map(len, compress(rows, trimmed))), crates)
        number += len(rows) - 1


def _shifts(band: _Band, below: _Band) -> list[int]:
    """Each shift to the right that leaves none of the band's crates floating."""
    return [
        shift
        for shift in range(max(below.crates) + 1)
        if all(index + shift in below.crates for index in band.crates)
    ]


def _place_every_band(bands: list[_Band]) -> None:
    """Put stripped rows back, from the floor up. Refuses a row that fits in several places."""
    for i in reversed(range(len(bands) - 1)):
        shifts = _shifts(bands[i], bands[i + 1])
        if len(shifts) > 1:
            raise InputError(_LOST_SPACES, bands[i].line)
        if shifts:
            bands[i] = bands[i].shifted(shifts[0])


def _place_first_row(bands: list[_Band], margin: int) -> Placings:
    """Move a stripped first row back to where it was, if there is only one place for it.

    If it can stay where it is, but fits further right too, this returns all those placings.
    """
    first, padded_width = bands[0], _padded_width(bands[1:], margin)
    if padded_width == margin + len(first.top_row):  # nothing is missing
        return ()
    shifts = _shifts(first, bands[1])
    if padded_width is not None:
        shift, odd_spaces = divmod(padded_width - margin - len(first.top_row), CELL)
        if not odd_spaces and shift in shifts:
            shifts = [shift]
    if len(shifts) == 1:
        bands[0] = first.shifted(shifts[0])
    elif shifts and (margin or 0 not in shifts):
        raise InputError(_LOST_SPACES, first.line)
    is_full_width = len(first.top_row) == CELL * len(bands[-1].crates) - 1
    if len(shifts) < 2 or is_full_width:
        return ()
    return [[index + shift for index in first.crates] for shift in shifts]


def _padded_width(bands: list[_Band], margin: int) -> int | None:
    """The width of these rows, if they are visibly padded to one width."""
    *rows, labels = [band.top_row for band in bands]
    width = len(rows[0] if rows else labels)
    full = margin + CELL * len(bands[-1].crates) - 1
    even = all(band.widths == {width} for band in bands[:-1]) and width >= max(
        full, len(labels)
    )
    if even and any(len(row.rstrip()) < full and len(row) == width for row in [*rows, labels]):
        return width
    return None

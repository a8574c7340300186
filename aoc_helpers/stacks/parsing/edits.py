"""Naming the ways in which people edit the drawing, so that a refusal can give its cause."""

import re

from aoc_helpers._input.lines import numbered_lines
from aoc_helpers.errors import InputError
from slow_to_fast.wording import quote

LOOKED_AT = 10_000  # characters; an edit that was made by hand shows well before that

_CRATES = re.compile(r"(?:\[[A-Za-z0-9]\]\s*)+")
# A row that is meant as a part of the drawing, even if its crates or gaps are not right.
_DRAWN = re.compile(r"(?:\[[^\[\]]{0,2}\]|[\W\d_])++")
# Such as "ZN", "1: Z N", or "['Z', 'N'],".
_RETYPED = re.compile(r"(?i:stack)?[\W\d]*+(?:(?:[A-Z]++\W*+)++|[a-z]++)")
_ODD_CRATE = re.compile(r"\[(?![A-Za-z0-9]\])[^\W_][^\[\]]{0,2}\]")
_FILLER = re.compile(r"\[[^A-Za-z0-9\[\]]?\]|(?<!\S)([-_.*#~=?])\1{0,2}(?!\S)")


def refuse_other_opening(text: str) -> None:
    """Raise if the input opens with other text, or with stacks that are not drawn."""
    above, *moves = re.split(r"(?im)^[ \t]*move\s", text[:LOOKED_AT], maxsplit=1)
    if not (lines := dict(numbered_lines(above))):
        return
    number, first = next(iter(lines.items()))
    rows = [n for n, line in lines.items() if _CRATES.fullmatch(line)]
    if rows and not _DRAWN.fullmatch(first):
        cause = (
            "is other text, which stands above the drawing. Keep only the drawing and the moves"
        )
        raise InputError(f"{quote(first)} {cause}", number)
    if moves and not rows and all(map(_RETYPED.fullmatch, lines.values())):
        cause = "the stacks look retyped, one a line. Paste the drawing as the site gave it"
        raise InputError(f"{quote(first)} is not a row of the drawing: {cause}", number)


def refuse_odd_cell(row: str, number: int) -> None:
    """Raise if something in this row of the drawing is neither a crate nor a gap."""
    if crate := _ODD_CRATE.search(row, 0, LOOKED_AT):
        cause = "is not a crate: a crate is one of A to Z, or a digit"
        raise InputError(f"{quote(crate[0])} in {quote(row)} {cause}", number)
    if _DRAWN.fullmatch(row, 0, LOOKED_AT) and (filler := _FILLER.search(row, 0, LOOKED_AT)):
        cause = "looks like a filler typed into a gap; leave gaps blank, as the site gave them"
        raise InputError(f"{quote(filler[0])} in {quote(row)} {cause}", number)

import pytest

from aoc_helpers import InputError, discs
from aoc_helpers.discs import cases
from aoc_helpers.discs.parsing import MAX_DISCS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Disc #0 has 5 positions; at time=0, it is at position 1.", "line 1: .*from 1"),
        ("Disc #1 has 5 positions; at time=0, it is at position -1.", "line 1: .*0 to 4"),
        ("Disc #1 has 13 positions; at time=0, it is at position 1", "line 1: .*full stop"),
        (f"Disc #1 has {'9' * 101} positions; at time=0, it is at position 1.", "100 digits"),
        (discs.to_text(cases.deal([2] * (MAX_DISCS + 1))), "line 5001: .*5,000 discs"),
    ],
    ids=range(5),
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        discs.parse(text)

import pytest

from aoc_helpers import InputError, dice
from aoc_helpers.puzzles import recognise


@pytest.mark.parametrize(
    "text",
    [
        "4 8",
        "4,8",
        " 4, 8 \n",
        "4\n8",
        "4 and 8",
        "(4, 8)",
        "[4,8]",
        "4 & 8",
        "4, AND 8",
        '"4 8"',
    ],
)
def test_bare_numbers(text):
    assert dice.parse(text) == (4, 8)
    assert recognise(text) is dice.RECORD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4", "line 1: .*two positions"),
        ("Player 2 starting position: 4", "line 1: only player 2"),
        ("4 8 9", "line 1: .*two positions"),
        ("(4, 8, 9)", "line 1: .*two positions"),
        ("4\n8\n9", "line 3: .*nothing after the two positions"),
        ("4 8\n739785", "line 2: .*appended answers"),
        ("(4, 8", "line 1: .*not understood"),
        ("4 -8", "line 1: .*1 to 10"),
        ("Player 1 starting position: 4\n" * 2, "line 2: .*twice"),
        ("4 8\nthe end", "line 2: .*not understood"),
    ],
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        dice.parse(text)


def test_two_positions_with_answers_below_them_are_still_recognised():
    assert recognise("4 8\nPart 1: 739785") is recognise("4 8\n739785") is dice.RECORD

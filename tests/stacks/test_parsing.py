import pytest
from hypothesis import given

from aoc_helpers import InputError, stacks
from aoc_helpers.stacks import cases
from tests.strategies import stack_puzzles


@given(stack_puzzles())
def test_a_stripped_input_with_padded_rows_is_restored(puzzle):
    if puzzle.moves and len(puzzle.stacks) < 10:
        assert stacks.parse(stacks.to_text(puzzle).strip()) == puzzle


@given(stack_puzzles())
def test_stripping_every_line_never_moves_a_crate(puzzle):
    text = "\n".join(line.strip() for line in stacks.to_text(puzzle).splitlines())
    try:
        assert stacks.parse(text) == puzzle
    except InputError as error:
        assert "leading spaces" in str(error)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[A]\n[B] [C]\n1   2", None),
        ("[A] [B]\n[C] [D]\n1   2", ("CA", "DB")),
        ("[A]     [B]\n[C] [D]     [E]\n1   2   3   4", ("C", "DA", "", "EB")),
        ("[A]\n    [B] [C]\n 1   2   3", None),
        ("[A]\n    [B]\n 1   2", ("", "BA")),
        ("[A]\n[B] [C]\n 1   2", ("BA", "C")),
        ("[A] \n[B] [C] \n 1   2 ", ("BA", "C")),
        ("[A]    \n    [B] [C]\n     1   2 ", ("BA", "C")),
        ("[A]\n    [B] [C]\n     1   2", None),
        ("\t    [A]\n\t[B] [C]\n\t 1   2", ("B", "CA")),
    ],
)
def test_lost_indents_are_restored_only_on_evidence(text, expected):
    if expected:
        assert stacks.parse(text).stacks == expected
    else:
        with pytest.raises(InputError, match=r"line 1: .*lost its leading spaces"):
            stacks.parse(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[A]\n[B] [C]\n 1   2\nmove 2 from 2 to 1", r"line 4: .*holds 1.*leading spaces"),
        ("[A]    \n[B] [C]\n 1   2 \nmove 2 from 2 to 1", r"line 4: .*holds 1$"),
        ("[A]    \n    [B]\n 1   2 ", r"line 1: crate \[A\] floats"),
        ("[A] [B]\n 1", "line 1: .*past the last stack"),
        ("[A] [B]\n 1 2", "line 2: .*spacing"),
        ("[A] [B]\n 1   3", "line 2: .*not understood"),
        ("\t[A]\n[B] [C]\n 1   2", "line 1: .*not understood"),
        ("[A]\n[BB]\n 1   2", "line 2: .*not understood"),
        ("[A] [B]\n[C] [D]\n", "line 2: .*cut off"),
        ("[A] [B]\n\nmove 1 from 1 to 2", "line 3: .*labels"),
        ("[A]\n 1   2\nmove -1 from 1 to 2", "line 3: .*negative"),
        ("[A]\n 1   2\nmove 1 from 1 to 2 twice", "line 3: .*not understood"),
        ("[A]\n 1   2\nthen move 1 from 1 to 2", "line 3: .*not understood"),
        ("[A]\n " + "   ".join(map(str, range(1, 1002))), "line 2: .*1,000 stacks"),
    ],
    ids=range(14),
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        stacks.parse(text)


def test_tall_and_wide_drawings_are_read_whole():
    for puzzle in (cases.deal(25_000, 20, stacks=2), cases.deal(2, 20, stacks=1000)):
        assert stacks.parse(stacks.to_text(puzzle)) == puzzle

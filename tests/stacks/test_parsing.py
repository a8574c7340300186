import tracemalloc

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
        ("[A]\n[BB]\n 1   2", "line 2: .*is not a crate"),
        ("[E\u0301] [B]\n 1   2", "line 1: .*is not a crate"),
        ("\n# day 5 = mine\n[A]\n 1   2", "line 2: .*other text"),
        ("text = '[A]\n[B] [C]\n 1   2", "line 1: .*other text"),
        *(
            (f"{stack}\n{stack}\n\nmove 1 from 1 to 2", "line 1: .*retyped")
            for stack in ("zn", "1: Z N", "['Z', 'N'],", "Stack 1 = Z,N")
        ),
        ("[A] [B]\n[C] [D]\n", "line 2: .*cut off"),
        ("[A] [B]\n\nmove 1 from 1 to 2", "line 3: .*labels"),
        ("[A]\n 1   2\nmove -1 from 1 to 2", "line 3: .*negative"),
        ("[A]\n 1   2\nmove 1 from 1 to 2 twice", "line 3: .*not understood"),
        ("[A]\n 1   2\nthen move 1 from 1 to 2", "line 3: .*not understood"),
        ("[A]\n " + "   ".join(map(str, range(1, 1002))), "line 2: .*1,000 stacks"),
        ("\n  MOVE 1 from 1 to 2", "line 2: .*drawing above the moves is missing"),
        (" 1   2\n\nmove 1 from 1 to 2", "line 3: .*crates are missing"),
        ("[A]\n 1   2\n(1, 1, 2)", "line 3: .*lost its words"),
        *(
            (f"{gap} [A]\n[B] [C]\n 1   2", "line 1: .*filler")
            for gap in ("[ ]", "[-]", "...", "[]")
        ),
        ("[A] ___\n[B] [C]\n 1   2", "line 1: .*filler"),
        (
            "[A]\n 1   2\n" + "move 0 from 1 to 2\n" * 4500 + "move 2 from 1 to 2",
            "line 4503: .*holds 1",
        ),
        ("[A]\n    [B]\n" * 5000 + " 1   2", "line 2: .*floats"),
    ],
    ids=range(31),
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        stacks.parse(text)


@pytest.mark.slow
@pytest.mark.parametrize("rows", ["[A]\n[B] \n", "[A]\n\n[B]\n\n"])
def test_a_tall_drawing_with_ragged_rows_takes_memory_in_step_with_its_size(rows):
    text = rows * 100_000 + " 1   2"
    tracemalloc.start()
    puzzle = stacks.parse(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert puzzle.stacks == ("BA" * 100_000, "") and peak < 8 * len(text)


def test_tall_and_wide_drawings_are_read_whole():
    for puzzle in (cases.deal(25_000, 20, stacks=2), cases.deal(2, 20, stacks=1000)):
        assert stacks.parse(stacks.to_text(puzzle)) == puzzle

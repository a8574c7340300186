import pytest

from aoc_helpers import InputError
from aoc_helpers.stacks import RECORD, cases
from aoc_helpers.stacks.parsing import Move, Puzzle

FULL = cases.full_size()


@pytest.mark.parametrize("filler", "0x9XZ")
def test_gaps_that_were_padded_with_a_letter_or_digit(filler):
    padded = FULL._replace(stacks=tuple(stack.ljust(8, filler) for stack in FULL.stacks))
    (note,) = RECORD.notes(padded)
    assert f"every [{filler}] sits where a gap would be" in note


def test_one_gap_that_was_padded_so_that_split_would_work():
    assert "[0]" in RECORD.notes(Puzzle(("A0", "BC", "D"), (Move(1, 0, 1),)))[0]


def test_real_crates_are_seldom_taken_for_fillers_even_in_a_full_rectangle():
    assert not RECORD.notes(FULL)
    assert sum("gap" in str(RECORD.notes(cases.deal(8, 0, seed=n))) for n in range(200)) <= 4


def test_many_empty_stacks_make_one_short_note():
    (note,) = RECORD.notes(Puzzle(("A", *[""] * 99), (Move(1, 0, 1),)))
    assert "stacks 1, 3, 4, 5, 6 and more ends empty" in note


def notes_on(text, spoil=True):
    notes = RECORD.notes(RECORD.parse(text), spoil)
    return "".join(note for note in notes if "first row" in note)


def test_each_other_placing_of_the_first_row_is_solved_but_not_spoiled():
    text = "[Z]\n[A] [B] [C]\n[D] [E] [F]\n 1   2   3\n\nmove 1 from 1 to 2"
    assert notes_on(text).endswith(
        "DAC and DAC if that row begins on stack 2,"
        " or DAZ and DAZ if that row begins on stack 3."
    )
    assert notes_on(text, spoil=False).endswith("may have lost its leading spaces.")
    assert repr(RECORD.parse(text)).startswith("Puzzle(")


@pytest.mark.parametrize(
    "text",
    [
        "[Z]    \n[N] [C]\n 1   2 \nmove 1 from 1 to 2",  # the padding shows that none is lost
        "[Z]    \n[N] [C]\n 1   2\nmove 1 from 1 to 2",
        "[Z]\n[N] [C]\n 1   2\nmove 2 from 1 to 2",  # the other placing cannot be played
        "[A]\n[A] [A]\n 1   2\nmove 1 from 2 to 1\nmove 1 from 1 to 2",  # or changes nothing
    ],
)
def test_a_first_row_that_leaves_no_doubt_gets_no_note(text):
    assert not notes_on(text)


def test_a_stripped_and_trimmed_input_is_never_misread_in_silence():
    noted = 0
    for seed in range(200):
        stacks, moves = cases.deal(4, 3, stacks=4, seed=seed)
        puzzle = Puzzle(
            tuple(stack + "Z" * (n == seed % 4) for n, stack in enumerate(stacks)), moves
        )
        text = "\n".join(map(str.rstrip, RECORD.to_text(puzzle).strip().splitlines()))
        try:
            read = RECORD.parse(text)
        except InputError as error:
            assert "leading spaces" in str(error)
            continue
        right = RECORD.part1(puzzle), RECORD.part2(puzzle)
        if (RECORD.part1(read), RECORD.part2(read)) != right:
            assert f"{right[0]} and {right[1]} if" in notes_on(text)
            noted += 1
    assert noted > 50

from importlib import import_module
from itertools import permutations

import pytest

from aoc_helpers import InputError
from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.notebook import read_input
from aoc_helpers.puzzles import PUZZLES, recognise
from tests.controls import set_controls
from tests.sample_inputs import SOLVERS, example


def test_every_puzzle_is_listed_and_recognised():
    assert [recognise(example(name).decode()) for name in SOLVERS] == PUZZLES


@pytest.mark.parametrize(("wanted", "given"), list(permutations(SOLVERS, 2)))
def test_another_puzzles_input_is_refused_and_named(wanted, given):
    solver = SOLVERS[wanted]
    with pytest.raises(InputError, match=r"^line \d"):
        solver.parse(example(given))

    titles = SOLVERS[given].RECORD.title, solver.RECORD.title
    message = "this looks like an input for {}, not {}".format(*titles)
    with pytest.raises(InputError) as refusal:
        read_input(solver, f"inputs/{given}_example.txt")
    box = import_module(f"aoc_helpers.{wanted}.explorers").own_input()
    set_controls(box, paste=example(given).decode())
    assert box.caption.splitlines()[0] == str(refusal.value) == message


@pytest.mark.parametrize("starts", ["1 2", "1   2", "1\n2", " 1   2 \n", "1"])
def test_bare_numbers_are_not_taken_for_empty_stacks(starts):
    with pytest.raises(InputError, match=r"^line \d"):
        SOLVERS["stacks"].parse(starts)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_shipped_inputs_come_from_our_generators(name):
    cases = import_module(f"aoc_helpers.{name}.cases")
    for kind, puzzle in (("example", cases.EXAMPLE), ("full", cases.full_size())):
        shipped = (HOME / "inputs" / f"{name}_{kind}.txt").read_text(encoding="utf-8")
        assert shipped == SOLVERS[name].to_text(puzzle)


@pytest.mark.parametrize(
    "text",
    [
        "3,4,3,1,2",
        "151\n207\n196",
        "7\n2\n9\n4",
        "3   4\n4   3\n2   5",
        "314159",
        "8675309\n5551212",
        "rules:\n4 8",
        "Player 1:\n7\n3\n\nPlayer 2:\n1\n4",
        "swap letter a with letter c\nmove position 2 to position 5",
        "[2,7]\n[[2],5]\n\n[6]\n[[1,3]]",
    ],
)
def test_an_input_for_none_of_our_puzzles_is_called_that(text):
    with pytest.raises(InputError, match="any of our puzzles: Supply Stacks"):
        recognise(text)
    for record in PUZZLES:
        with pytest.raises(InputError, match="any of our puzzles") as refusal:
            parse_as(record, text)
        assert "brings in player" not in str(refusal.value)

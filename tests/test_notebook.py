import re
import shutil

import pytest

from aoc_helpers import InputError, dice, stacks
from aoc_helpers.dice.cases import full_size
from aoc_helpers.notebook import Lesson, read_input
from tests.sample_inputs import MESSY


def test_a_readers_file_is_found_from_the_notebooks_folder(tmp_path, monkeypatch):
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    shutil.copy(MESSY / "stacks-utf-16.txt", tmp_path / "mine.txt")
    assert stacks.part1(stacks.parse(read_input(stacks, "mine.txt"))) == "CSAOABGEI"
    with pytest.raises(InputError, match="there is no file"):
        read_input(stacks, "yours.txt")
    (tmp_path / "big.txt").write_bytes(b" " * 100_001)
    with pytest.raises(InputError, match="limit of 100 kB"):
        read_input(stacks, "big.txt")


@pytest.mark.parametrize(
    "given", [(7, 9), [7, 9], "7 9", dice.to_text((7, 9)) * 99], ids=range(4)
)
def test_my_input_explains_itself_when_it_is_not_a_files_name(mine, given, capsys):
    explanation = "(?s)there is no file.*name of a file, or paste"
    with pytest.raises(InputError, match=explanation):
        read_input(dice, given)
    Lesson(dice, given)
    assert re.search(explanation, capsys.readouterr().out)


def test_my_input_comes_before_the_box_and_brings_its_notes(mine, capsys):
    mine.mkdir()
    shutil.copy(MESSY / "stacks-crlf.txt", mine / "stacks.txt")
    text = Lesson(stacks, MESSY / "stacks-no-moves.txt").input_text()
    assert stacks.part1(stacks.parse(text)) == "TBW"
    assert "no moves" in capsys.readouterr().out


def test_a_broken_saved_file_is_named_and_the_lesson_goes_on(mine, capsys):
    mine.mkdir()
    (mine / "dice.txt").write_bytes(b"4 11")
    assert dice.parse(Lesson(dice).input_text()) == full_size()
    assert "inputs/mine/dice.txt cannot be read:\nline 1" in capsys.readouterr().out

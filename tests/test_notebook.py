import shutil
from types import SimpleNamespace

import pytest

from aoc_helpers import InputError, stacks
from aoc_helpers.notebook import read_input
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


def test_a_readers_own_module_can_do_the_parsing():
    theirs = SimpleNamespace(parse=bytes.split, to_text=lambda words: words[-1].decode())
    assert read_input(theirs, "inputs/dice_example.txt") == "8"

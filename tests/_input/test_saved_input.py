import pytest

from aoc_helpers._input.saved_input import IGNORED, SavedInput


def contents(folder):
    return sorted(file.read_bytes() for file in folder.glob("*.txt"))


def test_a_paste_replaces_the_last_and_is_there_next_time(mine):
    SavedInput("dice").keep(b"1 2")
    SavedInput("discs").keep(b"other")
    SavedInput("dice").keep(b"3 4")
    assert SavedInput("dice").file().read_bytes() == b"3 4"
    assert (
        contents(mine) == [b"3 4", b"other"]
        and (mine / ".gitignore").read_text("ascii") == "*\n"
    )


def test_a_file_that_the_reader_wrote_or_edited_is_used_and_never_overwritten(mine):
    mine.mkdir()
    (mine / "dice.txt").write_bytes(b"5 5")
    saved = SavedInput("dice")
    assert saved.file().read_bytes() == b"5 5"
    saved.keep(b"1 2")
    saved.file().write_bytes(b"edited")
    assert saved.file().read_bytes() == b"edited"
    saved.keep(b"1 2")
    assert saved.file().read_bytes() == b"1 2"
    assert contents(mine) == [b"1 2", b"5 5", b"edited"]


def test_an_ignored_folder_is_neither_read_nor_written(mine, monkeypatch):
    SavedInput("dice").keep(b"1 2")
    monkeypatch.setenv(IGNORED, str(mine.resolve()))
    assert SavedInput("dice").file() is None
    with pytest.raises(OSError):
        SavedInput("dice").keep(b"3 4")
    assert contents(mine) == [b"1 2"]

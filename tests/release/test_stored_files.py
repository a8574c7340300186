"""What readers stored with release 0.2.0 still opens. That release wrote the names below."""

import json
import shutil
from pathlib import Path

import pytest

from aoc_helpers import cli, dice, discs, stacks
from aoc_helpers._launch import readers_copy
from aoc_helpers.dice.explorers import own_input
from aoc_helpers.notebook import lesson_input
from tests.controls import press, set_controls

PASTE = {"dice-pasted-2-7f5564f0.txt": b"3 4"}
EDITED_PASTE = {"dice-pasted-1-68387016.txt": b"7 10"}  # it was "7 9" when it was named
OWN_FILE = {"dice.txt": b"5 6"}
USE_OURS = {"dice-use-ours": b""}
DISC = "Disc #1 has 7 positions; at time=0, it is at position 2.\r\n"
CRATES = "[A]\n[B] [C]\n 1   2\n\nmove 1 from 1 to 2\n"


def store(mine, files):
    mine.mkdir()
    for name, content in (files | {".gitignore": b"*\n"}).items():
        (mine / name).write_bytes(content)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(
    ("solver", "files", "text"),
    [
        (dice, PASTE, "3 4"),
        (dice, EDITED_PASTE, "7 10"),
        (dice, OWN_FILE, "5 6"),
        (dice, OWN_FILE | EDITED_PASTE | PASTE, "3 4"),
        (discs, {"discs-pasted-1-d62e963c.txt": DISC.encode("utf-16")} | USE_OURS, DISC),
        (stacks, {"stacks-pasted-1-44b82432.txt": CRATES.encode()} | PASTE, CRATES),
    ],
    ids=["paste", "edited paste", "own file", "newest first", "upload", "two puzzles"],
)
def test_a_stored_input_is_used_and_left_as_it_is(mine, solver, files, text):
    store(mine, files)
    before = contents(mine)
    assert lesson_input(solver) == (solver.to_text(solver.parse(text)), "your")
    assert contents(mine) == before


def test_an_input_that_was_set_aside_stays_aside_until_the_reader_asks_for_it(mine):
    store(mine, PASTE | USE_OURS)
    assert lesson_input(dice)[1] == "our"
    press(own_input(), "Use mine in the lesson")
    assert lesson_input(dice) == (dice.to_text((3, 4)), "your")


def test_a_new_paste_replaces_only_the_paste_that_the_reader_has_not_edited(mine):
    store(mine, PASTE | EDITED_PASTE | OWN_FILE)
    set_controls(own_input(), paste="1 2")
    assert set(contents(mine).values()) == {b"1 2", b"7 10", b"5 6", b"*\n"}


def test_a_stored_fingerprint_still_identifies_a_lesson_that_the_reader_has_edited():
    shipped = {"cells": [{"source": ["# A lesson ▸\n", "Some prose."]}, {"source": "6 * 7"}]}
    assert readers_copy.fingerprint(shipped) == "62fc9173bafe7fff"
    assert readers_copy.EDITION == "aoc_notebooks_edition"


def test_a_copied_lesson_is_kept_and_its_fingerprint_says_if_ours_is_newer(tmp_path, capsys):
    theirs = tmp_path / "notebooks"
    shutil.copytree(Path(__file__).with_name("0.2.0"), theirs)
    before = contents(theirs)
    cli.copy(tmp_path)
    report = capsys.readouterr().out
    assert contents(theirs).items() >= before.items()
    assert "not a whole notebook" not in report
    for name in (name for name in before if name.endswith(".ipynb")):
        released = json.loads(before[name])["metadata"]["aoc_notebooks_edition"]
        ours = json.loads((readers_copy.HOME / "notebooks" / name).read_bytes())
        assert (name in report) == (released != readers_copy.fingerprint(ours))

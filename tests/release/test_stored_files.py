"""What readers have stored still opens. Releases 0.2.0 and 0.3.0 wrote the names below.

`stored/` holds a lesson from each release before 0.3.0. Those no longer run, but must be kept.
"""

import re
import shutil
from pathlib import Path

import pytest

from aoc_helpers import cli, dice, discs, stacks
from aoc_helpers._input.shipped_files import lessons
from aoc_helpers._launch import readers_copy
from aoc_helpers.dice.cases import full_size
from aoc_helpers.dice.explorers import own_input
from aoc_helpers.notebook import Lesson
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
    assert Lesson(solver).input_text() == solver.to_text(solver.parse(text))
    assert contents(mine) == before


def test_an_input_that_was_set_aside_stays_aside_until_the_reader_asks_for_it(mine):
    store(mine, PASTE | USE_OURS)
    assert Lesson(dice).input_text() == dice.to_text(full_size())
    press(own_input(), "Use mine in the lesson")
    assert Lesson(dice).input_text() == dice.to_text((3, 4))


def test_a_new_paste_replaces_only_the_paste_that_the_reader_has_not_edited(mine):
    store(mine, PASTE | EDITED_PASTE | OWN_FILE)
    set_controls(own_input(), paste="1 2")
    assert set(contents(mine).values()) == {b"1 2", b"7 10", b"5 6", b"*\n"}


def test_a_stored_fingerprint_still_identifies_a_lesson_that_the_reader_has_edited():
    shipped = {"cells": [{"source": ["# A lesson ▸\n", "Some prose."]}, {"source": "6 * 7"}]}
    assert readers_copy.fingerprint(shipped) == "62fc9173bafe7fff"
    assert readers_copy.EDITION == "aoc_notebooks_edition"


@pytest.mark.parametrize(
    ("release", "still_works"),
    [("stored/0.1.0", False), ("stored/0.2.0", False), ("0.3.0", True)],
)
def test_a_copied_lesson_is_kept_and_the_current_one_is_offered_beside_it(
    tmp_path, capsys, release, still_works
):
    theirs = tmp_path / "notebooks"
    shutil.copytree(Path(__file__).parent / release, theirs)
    before = contents(theirs)
    cli.copy(tmp_path)
    report = capsys.readouterr().out
    assert all(name in report for name in before if name.endswith(".ipynb"))
    assert "not a whole notebook" not in report
    assert ("Yours still work" in report) == still_works
    assert ("from before version 0.3.0" in report) != still_works

    beside = Path(re.search(r'aoc-notebooks copy "(.*)"', report)[1])
    cli.copy(beside)
    assert len(readers_copy.unchanged_lessons(beside)) == len(lessons())
    cli.copy(tmp_path)
    assert f"You have the newer ones in {beside}" in capsys.readouterr().out
    assert contents(theirs).items() >= before.items()


def test_a_folder_of_mixed_ages_is_told_the_truth_about_each_lesson(tmp_path, capsys):
    theirs = tmp_path / "notebooks"
    for release in ("0.3.0", "stored/0.2.0"):
        shutil.copytree(Path(__file__).parent / release, theirs, dirs_exist_ok=True)
    cli.copy(tmp_path)
    paragraphs = capsys.readouterr().out.split("\n\n")
    (working,) = [each for each in paragraphs if "Yours still work" in each]
    (too_old,) = [each for each in paragraphs if "from before version 0.3.0" in each]
    assert "01_supply_stacks" in working and "03_dirac_dice" not in working
    assert "03_dirac_dice" in too_old and "01_supply_stacks" not in too_old

"""The checks on the notebooks can fail, and the maintainers' commands do their jobs."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import nbformat
import pytest
import yaml
from nbformat.v4 import new_code_cell, new_notebook
from packaging.specifiers import SpecifierSet

from aoc_helpers import dice
from aoc_helpers._input.saved_input import SavedInput
from aoc_helpers._input.shipped_files import HOME, lessons
from aoc_helpers._launch.readers_copy import copy_lessons, digest_of
from aoc_helpers.dice.cases import full_size
from tests.lesson_runner import DICE, code_cells, read
from tools.refresh import record_digests, refresh

EXPLORER = """\
from aoc_helpers.discs import cases, explorers

MY_INPUT = None
explorer = explorers.sculpture(cases.EXAMPLE, lambda discs: 1 // discs[0].start)
explorer"""
LESSON_INPUT = """\
from aoc_helpers import dice, notebook
print(notebook.Lesson(dice).input_text())"""


def nbval(notebook, folder):
    nbformat.write(notebook, folder / "lesson.ipynb")
    command = [sys.executable, "-m", "pytest", "-c", HOME / "pyproject.toml", "lesson.ipynb"]
    return subprocess.run(command, cwd=folder, capture_output=True).stdout.decode(
        errors="replace"
    )


@pytest.mark.slow
def test_a_changed_answer_in_a_stored_output_fails(tmp_path):
    notebook = read(DICE)
    cells = code_cells(notebook)
    answering = next(cell for cell in cells if "on our input: 897798" in str(cell.outputs))
    notebook.cells = cells[: cells.index(answering) + 1]
    answering.outputs[0].text = answering.outputs[0].text.replace("897798", "897799")
    assert f"1 failed, {len(notebook.cells) - 1} passed" in nbval(notebook, tmp_path)


@pytest.mark.slow
def test_refresh_is_repeatable_and_an_error_in_a_callback_then_fails(tmp_path):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(EXPLORER)]), path)
    refresh(path)
    first = path.read_bytes()
    refresh(path)
    assert path.read_bytes() == first
    notebook = nbformat.read(path, as_version=4)
    assert notebook.cells[0].outputs[0].data.keys() == {"text/html", "text/plain"}
    notebook.cells.append(
        new_code_cell("explorer.controls['start1'].value = 0", execution_count=2)
    )
    report = nbval(notebook, tmp_path)
    assert "1 failed, 1 passed" in report
    assert "ZeroDivisionError" in report


def test_refresh_refuses_a_lesson_that_points_at_a_readers_input(tmp_path):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell('MY_INPUT = "inputs/mine/a.txt"')]), path)
    before = path.read_bytes()
    with pytest.raises(SystemExit, match="MY_INPUT"):
        refresh(path)
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_stored_turn_that_starts_to_raise_fails_nbval_and_is_not_stored_again(tmp_path):
    notebook = read(DICE)
    cells = code_cells(notebook)
    turn = next(cell for cell in cells if "raises-exception" in cell.metadata.get("tags", ()))
    notebook.cells = cells[: cells.index(turn) + 1]
    turn.source += "\n1 / 0"  # it still prints what is stored
    assert f"1 failed, {len(notebook.cells) - 1} passed" in nbval(notebook, tmp_path)
    with pytest.raises(SystemExit, match="raised ZeroDivisionError"):
        refresh(tmp_path / "lesson.ipynb")


def test_refresh_never_sees_a_readers_saved_input(mine):
    SavedInput("dice").keep(b"9 9")
    path, cell = Path("lesson.ipynb"), new_code_cell(LESSON_INPUT)
    nbformat.write(new_notebook(cells=[cell]), path)
    refresh(path)
    printed = nbformat.read(path, as_version=4).cells[0].outputs[0].text
    assert dice.parse(printed) == full_size()


def test_refreshing_one_lesson_does_not_vouch_for_a_change_to_another(tmp_path, monkeypatch):
    copy_lessons(tmp_path)
    refreshed, changed = (tmp_path / lesson for lesson in lessons()[:2])
    for lesson in (refreshed, changed):
        lesson.write_bytes(lesson.name.encode())
    monkeypatch.setattr("tools.refresh.HOME", tmp_path.resolve())
    monkeypatch.setattr("tools.refresh.DIGESTS", digests := tmp_path / "digests")
    record_digests([refreshed])
    recorded = digests.read_text(encoding="utf-8").split()
    assert digest_of(refreshed) in recorded and digest_of(changed) not in recorded


def test_the_conda_environment_matches_pyproject():
    project = tomllib.loads((HOME / "pyproject.toml").read_text(encoding="utf-8"))
    *conda, pip = yaml.safe_load((HOME / "environment.yml").read_bytes())["dependencies"]
    listed = {name.replace("matplotlib-base", "matplotlib") for name in conda + pip["pip"]}
    (python,) = filter(re.compile(r"python=3\.\d+").fullmatch, listed)  # Binder ignores ">="
    assert python.removeprefix("python=") in SpecifierSet(project["project"]["requires-python"])
    assert listed == {
        python,
        *(needed.partition(";")[0] for needed in project["project"]["dependencies"]),
        *project["dependency-groups"]["test"],
        "pip",
        "--editable .",
    }

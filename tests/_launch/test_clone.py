"""A reader who has a clone: what the command opens, and what git can see afterwards."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from aoc_helpers._input.shipped_files import HOME, inputs, lessons
from aoc_helpers._launch import readers_copy
from aoc_helpers._launch.readers_copy import EDITION, copy_lessons, folder_to_open

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

LESSON = lessons()[0]
# The clone's own code runs, with a stand-in for JupyterLab.
LAUNCH = """
import sys
from unittest.mock import MagicMock
for name in ("jupyterlab", "jupyterlab.labapp", "nbformat", "nbformat.sign"):
    sys.modules[name] = MagicMock()
sys.modules["jupyterlab.labapp"].LabApp.launch_instance = lambda options: print(*options)
from aoc_helpers import cli
sys.exit(cli.main())
"""


def git(folder, *arguments):
    name = ["-c", "user.name=reader", "-c", "user.email=reader@localhost"]
    return subprocess.check_output(["git", *name, *arguments], cwd=folder, text=True)


def launch(folder, *options):
    call = [sys.executable, "-c", LAUNCH, *options]
    return subprocess.check_output(call, cwd=folder, text=True)


def publish_a_new_edition(ours, name):
    notebook = json.loads((ours / LESSON).read_bytes())
    notebook["cells"][0]["source"].append(name)
    notebook["metadata"][EDITION] = readers_copy.fingerprint(notebook)
    (ours / LESSON).write_text(json.dumps(notebook), encoding="utf-8")
    git(ours, "commit", "-qam", name)


@pytest.fixture
def ours(tmp_path):
    ours = tmp_path / "ours"
    ignored = shutil.ignore_patterns("__pycache__")
    for package in ("aoc_helpers", "slow_to_fast"):
        shutil.copytree(HOME / package, ours / package, ignore=ignored)
    for name in [*lessons(), *inputs(), ".gitattributes"]:
        (ours / name).parent.mkdir(exist_ok=True)
        shutil.copy(HOME / name, ours / name)
    (ours / ".gitignore").write_text("__pycache__/", encoding="utf-8")
    git(ours, "init", "-q")
    git(ours, "add", ".")
    git(ours, "commit", "-qm", "first")
    return ours


@pytest.fixture
def clone(ours, tmp_path):
    git(tmp_path, "clone", "-q", "ours", "clone")
    return tmp_path / "clone"


@pytest.fixture
def work(clone):
    """What a reader has written into the clone itself."""
    files = {
        LESSON: (clone / LESSON).read_bytes().replace(b"crane", b"CRANE"),
        "notebooks/scratch.py": b"my_notes = 1",
        "inputs/mine/dice.txt": b"4 8",
    }
    (clone / "inputs" / "mine").mkdir()
    for name, content in files.items():
        (clone / name).write_bytes(content)
    return files


def holds(folder, files):
    return all((folder / name).read_bytes() == content for name, content in files.items())


def test_a_readers_edits_stay_out_of_git_and_outlast_every_pull(ours, clone):
    copy, report = clone / "aoc-lessons", launch(clone)
    assert f"root_dir={copy} " in report and "git stash" not in report
    edited = (copy / LESSON).read_bytes().replace(b"crane", b"CRANE")
    (copy / LESSON).write_bytes(edited)
    for edition in ("second", "third"):
        assert git(clone, "status", "--porcelain") == ""
        publish_a_new_edition(ours, edition)
        git(clone, "pull", "-q")
        beside = re.search(r'aoc-notebooks copy "(.*)"', launch(clone))[1]
        launch(clone, "copy", beside)
        assert holds(clone / beside, {LESSON: (clone / LESSON).read_bytes()})
        assert holds(copy, {LESSON: edited})


def test_the_first_copy_takes_the_clone_as_it_stands_and_later_runs_leave_it_alone(clone, work):
    assert "git stash push -- notebooks" in launch(clone)
    assert holds(clone / "aoc-lessons", work) and holds(clone, work)
    later = {LESSON: work[LESSON].replace(b"CRANE", b"hoist")}
    (clone / "aoc-lessons" / LESSON).write_bytes(later[LESSON])
    assert "newer" not in launch(clone)
    assert holds(clone / "aoc-lessons", later)


def test_the_changelogs_step_loses_nothing_even_when_it_is_repeated(ours, clone, work):
    publish_a_new_edition(ours, "second")
    changelog = (HOME / "CHANGELOG.md").read_text(encoding="utf-8")
    steps = re.search(r"```sh\n(.*?)```", changelog, re.DOTALL)[1]
    for _ in range(2):
        for program, *arguments in map(shlex.split, steps.splitlines()):
            if program == "git":
                git(clone, *arguments)
            else:
                subprocess.run([sys.executable, *arguments], cwd=clone, capture_output=True)
    assert "There are newer lessons" in launch(clone)
    assert holds(clone / "aoc-lessons", work)
    assert holds(clone, {LESSON: (ours / LESSON).read_bytes()})
    assert "aoc-lessons" not in git(clone, "status", "--porcelain")


def test_a_first_copy_that_is_interrupted_leaves_nothing_behind(clone, work, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = set(clone.iterdir())
    monkeypatch.setattr(shutil, "copy", interrupt)
    with pytest.raises(KeyboardInterrupt):
        readers_copy.take_from_clone(clone / "aoc-lessons")
    assert set(clone.iterdir()) == before


def test_a_maintainer_can_open_the_real_notebooks(clone):
    assert "root_dir" not in launch(clone, "--notebook-dir=.")
    assert not (clone / "aoc-lessons").exists()


def test_which_folder_opens(clone, tmp_path, monkeypatch):
    monkeypatch.setattr(readers_copy, "HOME", HOME / "tests")  # as after pip install
    copy, theirs = clone / "aoc-lessons", tmp_path / "theirs"
    assert folder_to_open(clone) == folder_to_open(clone / "notebooks") == copy
    assert folder_to_open(tmp_path) == tmp_path / "aoc-lessons"
    monkeypatch.setattr(readers_copy, "HOME", clone)  # as with uv or conda
    assert folder_to_open(tmp_path) == copy
    for folder in (copy, theirs):
        copy_lessons(folder)
        assert folder_to_open(folder) == folder
    assert folder_to_open(copy / "notebooks") == copy


def test_git_ignores_a_copy_in_any_repository_but_none_of_the_readers_other_work(tmp_path):
    git(tmp_path, "init", "-q")
    for name in ("aoc-lessons", "solutions"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "day1.py").touch()
    for name in ("aoc-lessons", "solutions", "new"):
        copy_lessons(tmp_path / name)
    assert git(tmp_path, "status", "--porcelain") == "?? solutions/\n"

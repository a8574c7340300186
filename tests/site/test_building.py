"""What `tools/build_site.py` takes in, leaves out and refuses."""

import json
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from aoc_helpers._input.shipped_files import HOME, lessons
from tests.lesson_runner import FILMED_LESSONS
from tests.site.conftest import PYODIDE
from tests.site.test_bridge import explorer_cells
from tools.build_site import build
from tools.website.sources import SiteError

SECRET = "a-readers-private-words"


@pytest.fixture
def clone(sphinx, tmp_path):
    for name in ("aoc_helpers", "slow_to_fast", "docs", "inputs", "notebooks", "tools"):
        unwanted = shutil.ignore_patterns("__pycache__", "mine")
        shutil.copytree(HOME / name, tmp_path / "clone" / name, ignore=unwanted)
    for name in ("README.md", "CHANGELOG.md", "LICENSE", "pyproject.toml"):
        shutil.copy(HOME / name, tmp_path / "clone")
    return tmp_path / "clone"


def run(clone, *options):
    command = [sys.executable, "tools/build_site.py", "out", *options]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)


def test_a_readers_files_never_get_in(clone, why_no_lite):
    for name in (
        "inputs/mine/dice_full.txt",
        "inputs/day5.txt",
        "notebooks/inputs/mine/dice.txt",
        "notebooks/05_mine.ipynb",
        "notebooks/01_supply_stacks-Copy1.ipynb",
        "notebooks/.ipynb_checkpoints/01_supply_stacks-checkpoint.ipynb",
        "docs/.ipynb_checkpoints/api-checkpoint.md",
        "aoc_helpers/.ipynb_checkpoints/cli-checkpoint.py",
        "tools/website/sphinx/_static/.ipynb_checkpoints/book-checkpoint.css",
        "tools/website/live/.ipynb_checkpoints/bridge-checkpoint.py",
    ):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text(SECRET, encoding="utf-8")
    options = ["--no-lite"] if why_no_lite else ["--pyodide", PYODIDE] if PYODIDE else []
    done = run(clone, *options)
    assert not done.returncode, done.stderr
    contents = [file.read_bytes() for file in (clone / "out").rglob("*") if file.is_file()]
    for pattern in ("aoc_notebooks-*.whl", "code.zip"):
        for file in (clone / "out").rglob(pattern):
            with ZipFile(file) as archive:
                contents += map(archive.read, archive.namelist())
    for private in (SECRET, str(clone)):
        assert not any(private.encode() in content for content in contents)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("docs/api.md", "\n## ", "\n[gone](gone.md)\n\n## ", "gone.md"),
        ("docs/api.md", "\n## ", '\n<a href="api.html#gone">gone</a>\n\n## ', "broken link"),
        ("docs/api.md", "\n## ", "\n#### ", "Non-consecutive header"),
        (lessons()[0], "YKXZKTTLA", "MYANSWERS", "must not be published"),
        (lessons()[0], "MY_INPUT = None", "MY_INPUT = 'a.txt'", "must not be published"),
    ],
)
def test_a_fault_fails_the_build_and_writes_nothing(clone, file, old, new, cause):
    text = (clone / file).read_text(encoding="utf-8")
    (clone / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    done = run(clone, "--no-lite")
    assert done.returncode and cause in done.stderr and "Traceback" not in done.stderr
    assert not (clone / "out").exists()


def test_a_folder_that_holds_something_else_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text(SECRET, encoding="utf-8")
    with pytest.raises(SiteError, match="something other than this site"):
        build(tmp_path, with_lite=False)
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == SECRET


def test_building_again_with_no_lite_leaves_still_pictures_and_no_python(built, tmp_path):
    shutil.copytree(built, tmp_path, dirs_exist_ok=True)
    build(tmp_path, with_lite=False)
    assert not (tmp_path / "lite").exists() and not (tmp_path / "live").exists()
    for page in tmp_path.glob("*.html"):
        assert not re.search('"(lite|live)/', page.read_text(encoding="utf-8"))
    for lesson in FILMED_LESSONS:
        html = (tmp_path / f"{lesson.stem}.html").read_text(encoding="utf-8")
        assert html.count("This is a still picture.") == len(explorer_cells(lesson)) > 0
        assert "The box needs Python" in html
    assert "built without Python" in (tmp_path / "why_wrong.html").read_text(encoding="utf-8")


def test_jupyterlite_holds_the_same_cells(with_python, built):
    for lesson in lessons():
        ours, theirs = (
            ["".join(cell["source"]) for cell in json.loads(file.read_bytes())["cells"]]
            for file in (HOME / lesson, built / "lite" / "files" / lesson)
        )
        assert ours == theirs

"""What `tools/build_site.py` takes in, leaves out and refuses."""

import json
import re
import shutil
from zipfile import ZipFile

import pytest

from aoc_helpers._input.shipped_files import HOME, lessons
from tests.lesson_runner import FILMED_LESSONS
from tests.site.clones import SECRET, build_site, readers_clone
from tests.site.test_bridge import explorer_cells
from tools.build_site import build
from tools.website.sources import SiteError


def test_a_readers_files_never_get_in(clone, built):
    contents = [file.read_bytes() for file in built.rglob("*") if file.is_file()]
    for pattern in ("aoc_notebooks-*.whl", "code.zip"):
        for file in built.rglob(pattern):
            with ZipFile(file) as archive:
                contents += map(archive.read, archive.namelist())
    for private in (SECRET, str(clone)):
        assert not any(private.encode() in content for content in contents)


@pytest.mark.parametrize(
    ("file", "old", "new", "causes"),
    [
        (
            "docs/api.md",
            "\n## ",
            "\n[gone](gone.md)\n\n#### ",
            ["gone.md", "Non-consecutive header"],
        ),
        ("docs/api.md", "\n## ", '\n<a href="api.html#gone">gone</a>\n\n## ', ["broken link"]),
        (lessons()[0], "YKXZKTTLA", "MYANSWERS", ["must not be published"]),
        (lessons()[0], "MY_INPUT = None", "MY_INPUT = 'a.txt'", ["must not be published"]),
    ],
)
def test_a_fault_fails_the_build_and_writes_nothing(sphinx, tmp_path, file, old, new, causes):
    clone = readers_clone(tmp_path)
    text = (clone / file).read_text(encoding="utf-8")
    (clone / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    done = build_site(clone, "out", "--no-lite")
    assert done.returncode and "Traceback" not in done.stderr
    assert all(cause in done.stderr for cause in causes), done.stderr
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

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from aoc_helpers._input.shipped_files import lessons
from aoc_helpers._launch.launcher import launch
from aoc_helpers._launch.readers_copy import copy_lessons


@pytest.fixture
def jupyter(tmp_path, monkeypatch):
    """Jupyter is not started, and its private files go in the test's own folder."""
    monkeypatch.setattr(LabApp, "launch_instance", lambda options: None)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")


def test_only_a_lesson_exactly_as_we_ship_it_is_trusted(tmp_path, jupyter):
    copy_lessons(tmp_path)
    changed, *unchanged = (tmp_path / lesson for lesson in lessons())
    changed.write_bytes(changed.read_bytes().replace(b"<script>", b"<script>;", 1))
    launch(tmp_path, [])
    with NotebookNotary() as notary:
        assert not notary.check_signature(nbformat.read(changed, 4))
        assert all(notary.check_signature(nbformat.read(path, 4)) for path in unchanged)

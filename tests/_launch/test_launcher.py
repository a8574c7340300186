from ast import literal_eval

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from aoc_helpers._input.shipped_files import lessons
from aoc_helpers._input.text import MAX_BYTES
from aoc_helpers._launch.launcher import launch
from aoc_helpers._launch.readers_copy import copy_lessons


@pytest.fixture
def options(tmp_path, monkeypatch):
    """What Jupyter is started with. Its private files go in the test's own folder."""
    given = []
    monkeypatch.setattr(LabApp, "launch_instance", given.extend)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    return given


def test_jupyter_is_started_with_room_for_the_largest_upload(tmp_path, options):
    launch(tmp_path, ["--no-browser"])
    settings = dict(option.partition("=")[::2] for option in options)[
        "--ServerApp.tornado_settings"
    ]
    assert literal_eval(settings)["websocket_max_message_size"] > MAX_BYTES
    assert "--no-browser" in options


def test_only_a_lesson_exactly_as_we_ship_it_is_trusted(tmp_path, options):
    copy_lessons(tmp_path)
    changed, *unchanged = (tmp_path / lesson for lesson in lessons())
    changed.write_bytes(changed.read_bytes().replace(b"<script>", b"<script>;", 1))
    launch(tmp_path, [])
    notary = NotebookNotary()
    trusted = [notary.check_signature(nbformat.read(path, 4)) for path in (changed, *unchanged)]
    notary.store.close()
    assert trusted == [False, True, True, True]

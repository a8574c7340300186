"""The server that `aoc-notebooks` starts, for a reader who has settings of their own."""

import json
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from aoc_helpers._explorers.explorer import HAS_STILL
from aoc_helpers._input.text import MAX_BYTES
from aoc_helpers._launch.server_extension import WIDGET_VIEW
from tools import jupyter_lab

READERS_CONFIG = """
def stamp(model, contents_manager, **_):
    if model["type"] == "notebook":
        settings = contents_manager.parent.web_app.settings
        model["content"]["metadata"]["largest_message"] = settings["websocket_max_message_size"]

c.FileContentsManager.pre_save_hook = stamp
c.ServerApp.tornado_settings = {"headers": {"X-Reader": "mine"}}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def save(folder):
    """Saves a file through a running server, as the browser does. Gives the reply's headers."""
    (folder / ".jupyter").mkdir()
    (folder / ".jupyter" / "jupyter_server_config.py").write_text(READERS_CONFIG, "utf-8")
    with jupyter_lab.serve(folder) as url:
        server = urlsplit(url(""))

        def put(name, **model):
            address = f"http://{server.netloc}/api/contents/{name}?{server.query}"
            with urlopen(Request(address, json.dumps(model).encode(), method="PUT")) as reply:
                return reply.headers

        yield put


def test_our_explorers_are_saved_as_pictures_and_a_readers_widgets_are_left_alone(folder, save):
    ours = new_output(
        "display_data", {WIDGET_VIEW: {}, "image/png": ""}, metadata={HAS_STILL: True}
    )
    theirs = new_output("display_data", {WIDGET_VIEW: {}})
    outputs = [new_output("stream", text="printed"), ours, theirs]
    cells = [new_markdown_cell("Prose."), new_code_cell(outputs=outputs)]
    save("mine.ipynb", type="notebook", content=new_notebook(cells=cells))
    _, ours, theirs = nbformat.read(folder / "mine.ipynb", 4).cells[1].outputs
    assert (list(ours.data), list(theirs.data)) == (["image/png"], [WIDGET_VIEW])


def test_a_readers_own_hook_and_settings_work_beside_ours(folder, save):
    headers = save("empty.ipynb", type="notebook", content=new_notebook())
    assert headers["X-Reader"] == "mine"
    assert nbformat.read(folder / "empty.ipynb", 4).metadata.largest_message > MAX_BYTES


def test_other_files_are_saved_as_they_are(folder, save):
    save("dice.txt", type="file", format="text", content="4 8")
    assert (folder / "dice.txt").read_bytes() == b"4 8"

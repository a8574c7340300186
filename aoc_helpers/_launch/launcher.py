"""Starting JupyterLab so that the lessons work from the first moment."""

import os
from hashlib import sha256
from pathlib import Path

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from aoc_helpers._input.shipped_files import lessons
from aoc_helpers._input.text import MAX_BYTES
from aoc_helpers._launch import saving
from aoc_helpers._launch.readers_copy import DIGESTS


def launch(folder: Path, jupyter_options: list[str]) -> None:
    defaults = {
        "ServerApp.root_dir": folder.resolve(),
        "LabApp.default_url": f"/lab/tree/{lessons()[0].as_posix()}",
        # An upload travels as one message, which by default may be only 10 MB.
        "ServerApp.tornado_settings": {"websocket_max_message_size": 2 * MAX_BYTES},
        "ContentsManager.pre_save_hook": f"{saving.__name__}.before_save",
    }
    given = {option.split("=")[0] for option in jupyter_options}
    if "--notebook-dir" in given:
        given |= {"--ServerApp.root_dir", "--LabApp.default_url"}
    options = [
        f"--{name}={value}" for name, value in defaults.items() if f"--{name}" not in given
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in given:
        options.append("--allow-root")
    # Only defaults, which keep the pop-up about news away. The reader's own settings win.
    settings = [
        os.environ.get("JUPYTER_CONFIG_PATH"),
        str(Path(__file__).with_name("jupyter_config")),
    ]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    trust_unchanged_lessons(folder)
    LabApp.launch_instance(options + jupyter_options)  # type: ignore[no-untyped-call]


def trust_unchanged_lessons(folder: Path) -> None:
    """A film's controls are a script, which JupyterLab runs only in a trusted notebook."""
    ours, notary = DIGESTS.read_text(encoding="utf-8").split(), NotebookNotary()  # type: ignore[no-untyped-call]
    for path in (folder / lesson for lesson in lessons()):
        if path.is_file() and sha256(content := path.read_bytes()).hexdigest() in ours:
            notary.sign(nbformat.reads(content.decode(), as_version=4))  # type: ignore[no-untyped-call]
    notary.store.close()

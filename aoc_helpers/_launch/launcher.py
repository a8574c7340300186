"""Starting JupyterLab so that the lessons work from the first moment."""

import os
from pathlib import Path

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from aoc_helpers._input.shipped_files import lessons
from aoc_helpers._launch.readers_copy import unchanged_lessons


def names_a_folder(jupyter_options: list[str]) -> bool:
    """Do these options tell Jupyter which folder to open?"""
    return not _names(jupyter_options).isdisjoint({"--notebook-dir", "--ServerApp.root_dir"})


def _names(options: list[str]) -> set[str]:
    return {option.split("=")[0] for option in options}


def launch(folder: Path, jupyter_options: list[str]) -> None:
    defaults = {
        "--ServerApp.root_dir": folder.resolve(),
        "--LabApp.default_url": f"/lab/tree/{lessons()[0].as_posix()}",
    }
    given, options = _names(jupyter_options), []
    if not names_a_folder(jupyter_options):
        options = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in given:
        options.append("--allow-root")
    # This folder loads our server extension, and turns off the pop-up about Jupyter news.
    ours = str(Path(__file__).with_name("jupyter_config"))
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), ours]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    trust_unchanged_lessons(folder)
    LabApp.launch_instance(options + jupyter_options)  # type: ignore[no-untyped-call]


def trust_unchanged_lessons(folder: Path) -> None:
    """A film's controls are a script, which JupyterLab runs only in a trusted notebook."""
    with NotebookNotary() as notary:  # type: ignore[no-untyped-call]
        for path in unchanged_lessons(folder):
            notary.sign(nbformat.read(path, as_version=4))  # type: ignore[no-untyped-call]

"""What goes into the site: our own files, by name, and never a reader's."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from aoc_helpers._launch.readers_copy import DIGESTS
from aoc_helpers.puzzles import PUZZLES
from tools.refresh import uses_own_input

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TITLE = "From slow to fast"
LESSONS = [Path(name) for name in DIGESTS.read_text(encoding="utf-8").split()[1::2]]
INPUTS = [
    Path("inputs", f"{record.name}_{kind}.txt")
    for record in PUZZLES
    for kind in ("example", "full")
]


class SiteError(Exception):
    """The site cannot be built."""


def read_lesson(lesson: Path) -> NotebookNode:
    notebook = nbformat.read(ROOT / lesson, as_version=4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    if uses_own_input(notebook) or any(" your input" in o.get("text", "") for o in outputs):
        raise SiteError(
            f"{lesson} was saved after running on your own input, which must not be published. "
            "Restore it with git, or run tools/refresh.py"
        )
    notebook.metadata.pop("widgets", None)  # JupyterLab can store a pasted text there
    return notebook


def copy(names: list[Path], folder: Path) -> None:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, folder / name)


def require(*modules: str) -> None:
    if missing := [module for module in modules if not find_spec(module)]:
        raise SiteError(f"{missing[0]} is missing. Install the `site` dependency group")


def run(module: str, *arguments: object, folder: Path) -> None:
    """Quietly, unless it fails."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        raise SiteError(f"{module} failed:\n{done.stdout.decode(errors='replace')[-4000:]}")

"""What goes into the site: our own files, by name, and never a reader's."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from aoc_helpers._launch.readers_copy import digest_of, shipped_digests
from aoc_helpers.puzzles import PUZZLES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TITLE = "From slow to fast"
LESSONS = list(shipped_digests())
EXAMPLES = sorted((HERE / "live" / "examples").glob("*.py"))  # slow programs, to try
INPUTS = [
    Path("inputs", f"{record.name}_{kind}.txt")
    for record in PUZZLES
    for kind in ("example", "full")
]


class SiteError(Exception):
    """The site cannot be built."""


def read_lesson(lesson: Path) -> NotebookNode:
    """Only a lesson exactly as tools/refresh.py stored it is sure to hold no one's input."""
    if digest_of(ROOT / lesson) != shipped_digests()[lesson]:
        raise SiteError(
            f"{lesson} has changed since it was refreshed, so it may hold your own input, "
            "which must not be published. Restore it with git, or run tools/refresh.py"
        )
    return nbformat.read(ROOT / lesson, as_version=4)


def copy(names: list[Path], folder: Path) -> None:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, folder / name)


def build_wheel(package: Path) -> Path:
    """Build our wheel without the notebooks, which the browser would otherwise fetch twice."""
    copy([*INPUTS, *map(Path, ("pyproject.toml", "README.md", "LICENSE"))], package)
    for name in ("aoc_helpers", "slow_to_fast"):
        shutil.copytree(ROOT / name, package / name)
    run("hatchling", "build", "--target", "wheel", folder=package)
    return next(package.glob("dist/*.whl"))


def require(*modules: str) -> None:
    if missing := [module for module in modules if not find_spec(module)]:
        raise SiteError(f"{missing[0]} is missing. Install the `site` dependency group")


def run(module: str, *arguments: object, folder: Path) -> None:
    """Run a Python module, and show its output only if it fails."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        raise SiteError(f"{module} failed:\n{done.stdout.decode(errors='replace')[-4000:]}")

"""Copies of the repository, in which a test may plant files and then build the site."""

import shutil
import subprocess
import sys

from aoc_helpers._input.shipped_files import HOME

SECRET = "a-readers-private-words"
READERS_FILES = (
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
)


def readers_clone(folder):
    """Copy the repository into `folder`, and add private files such as a reader leaves."""
    for name in ("aoc_helpers", "slow_to_fast", "docs", "inputs", "notebooks", "tools"):
        unwanted = shutil.ignore_patterns("__pycache__", "mine")
        shutil.copytree(HOME / name, folder / name, ignore=unwanted)
    for name in ("README.md", "CHANGELOG.md", "LICENSE", "pyproject.toml"):
        shutil.copy(HOME / name, folder)
    for name in READERS_FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(SECRET, encoding="utf-8")
    return folder


def build_site(clone, out, *options):
    """Run the clone's own build command. Returns the finished process."""
    command = [sys.executable, "tools/build_site.py", out, *options]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)

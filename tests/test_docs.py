import doctest
import re
import subprocess
import sys
from importlib import import_module

import pytest

from aoc_helpers import notebook, text
from aoc_helpers.catalogue import PUZZLES
from aoc_helpers.dice.solvers import MAX_SIDES, MAX_TARGET
from aoc_helpers.discs.parsing import MAX_DISCS
from aoc_helpers.files import HOME
from aoc_helpers.stacks.drawing import MAX_STACKS


def read(name):
    return (HOME / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["api.md", "your-input.md"])
def test_python_examples(page):
    results = doctest.testfile(
        str(HOME / "docs" / page), module_relative=False, encoding="utf-8"
    )
    assert results.attempted
    assert not results.failed


def test_the_readmes_commands():
    readme = read("README.md")
    arguments, output = re.search(r"\$ aoc-notebooks (.*)\n([^`]*)", readme).groups()
    command = [sys.executable, "-m", "aoc_helpers", *arguments.split()]
    assert subprocess.check_output(command, cwd=HOME, text=True) == output
    assert re.search(r".*uv run pytest", readme)[0] in read(".ci/run")


def test_links_lead_somewhere():
    for page in [HOME / "README.md", *HOME.glob("docs/*.md"), *HOME.glob("notebooks/*.ipynb")]:
        for target in re.findall(r"\]\(([\w./-]+)\)", read(page)):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)(?: \w+)? \|$", read("docs/your-input.md"), re.MULTILINE)
    assert [int(number.replace(",", "")) for number in stated] == [
        text.MAX_BYTES // 10**6,
        notebook.MAX_LESSON_BYTES // 1000,
        text.MAX_DIGITS,
        MAX_STACKS,
        MAX_DISCS,
        MAX_TARGET,
        MAX_SIDES,
    ]


def test_every_public_name_is_documented():
    parts = ["", ".plots", ".explorers", ".checks", ".cases", ".mistakes"]
    modules = [f"aoc_helpers.{puzzle.folder}{part}" for puzzle in PUZZLES for part in parts]
    words = set(re.findall(r"\w+", read("docs/api.md")))
    for module in ["aoc_helpers", "aoc_helpers.notebook", *modules]:
        assert set(import_module(module).__all__) <= words

"""Imports run one way, and the folders hold what docs/contributing.md says."""

import ast
import re
from importlib.util import resolve_name

import pytest

from aoc_helpers._reading.shipped_files import HOME
from tests.sample_inputs import SOLVERS

PACKAGE = HOME / "aoc_helpers"
# Each may import itself, and whatever stands in a later row.
LAYERS = [
    {"__main__"},
    {"cli", "notebook"},
    {"__init__"},
    {"puzzles"},
    {*SOLVERS, "practice"},
    {"_display"},
    {"_feedback", "_reading"},
    {"errors"},
]
LAYER_OF = {part: row for row, parts in enumerate(LAYERS) for part in parts}
PUZZLE_FILES = {"parsing", "solvers", "cases", "mistakes", "checks", "plots", "explorers"}
PUZZLE_FILES |= {"diagrams", "scenery"}


def imports(path):
    """The full name of everything that a file imports, at any depth."""
    package = ".".join(path.relative_to(HOME).parent.parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


@pytest.mark.parametrize(
    "path", sorted(PACKAGE.rglob("*.py")), ids=lambda path: path.relative_to(PACKAGE).as_posix()
)
def test_imports_run_one_way(path):
    own = part_of(path)
    for name in imports(path):
        top, part, *_ = [*name.split("."), ""]
        if top == "aoc_helpers" and part != own:
            assert LAYER_OF[part if part in LAYER_OF else "__init__"] > LAYER_OF[own], name


def test_nothing_below_the_puzzles_names_one():
    for path in PACKAGE.rglob("*.py"):
        if LAYER_OF[part_of(path)] > LAYER_OF["stacks"]:
            assert not re.search(r"\b(stacks|discs|dice)\b", path.read_text("utf-8")), path


def test_only_the_tests_import_the_tests():
    for folder in ("aoc_helpers", "benchmarks", "tools"):
        for path in (HOME / folder).rglob("*.py"):
            assert "tests" not in {name.split(".")[0] for name in imports(path)}, path


@pytest.mark.parametrize("puzzle", SOLVERS)
def test_every_puzzle_has_the_same_files(puzzle):
    assert {path.stem for path in (PACKAGE / puzzle).glob("[!_]*.py")} >= PUZZLE_FILES


def test_each_folder_of_the_package_has_its_folder_of_tests():
    for marker in PACKAGE.glob("*/__init__.py"):
        tested = {
            test.name[5:] for test in (HOME / "tests" / marker.parent.name).glob("test_*")
        }
        assert tested and tested <= {path.name for path in marker.parent.glob("*.py")}

"""The package is laid out as docs/contributing.md says, and its imports run one way."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from itertools import product

import pytest

from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.puzzles import FOLDERS
from tests.sample_inputs import public_names

PACKAGE = HOME / "aoc_helpers"
SOURCES = sorted(PACKAGE.rglob("*.py"))
# Each part may import itself, and whatever stands in a later row.
LAYERS = [
    {"__main__"},
    {"cli", "notebook"},
    {"__init__"},
    {"puzzles", "_launch", "_lesson"},
    {*FOLDERS, "practice"},
    {"_explorers"},
    {"_charts", "_waste"},
    {"_films"},
    {"_checks"},
    {"_diagnosis"},
    {"_running", "_input"},
    {"_record"},
    {"errors", "_wording"},
]
LAYER_OF = {part: row for row, parts in enumerate(LAYERS) for part in parts}
NEEDED_PARTS = {"__init__", "parsing", "solvers", "cases", "checks", "plots", "explorers"}
OPTIONAL_PARTS = {"diagrams", "mistakes", "_released"}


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


def test_imports_run_one_way():
    for path in SOURCES:
        for name in imports(path):
            top, part, *_ = [*name.split("."), ""]
            if top == "aoc_helpers" and part != part_of(path):
                layer = LAYER_OF.get(part, LAYER_OF["__init__"])
                assert layer > LAYER_OF[part_of(path)], f"{path} imports {name}"


def test_nothing_below_the_puzzles_names_one():
    for path in SOURCES:
        if LAYER_OF[part_of(path)] > LAYER_OF["practice"]:
            nodes = ast.walk(ast.parse(path.read_bytes()))
            constants = {node.value for node in nodes if isinstance(node, ast.Constant)}
            assert constants.isdisjoint(FOLDERS), path


def test_only_the_tests_import_the_tests():
    for folder in ("aoc_helpers", "benchmarks", "tools"):
        for path in (HOME / folder).rglob("*.py"):
            assert "tests" not in {name.split(".")[0] for name in imports(path)}, path


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_puzzles_folder_holds_the_usual_parts_and_nothing_else(folder):
    inside = (path for path in SOURCES if part_of(path) == folder)
    parts = {path.relative_to(PACKAGE / folder).parts[0].removesuffix(".py") for path in inside}
    assert parts - OPTIONAL_PARTS == NEEDED_PARTS


def test_only_drawing_a_chart_imports_matplotlib_or_numpy():
    program = """
import sys
from importlib import import_module
from aoc_helpers import cli, dice, discs, notebook, puzzles, stacks
for name in sys.argv[1:]:
    import_module(name)
stacks.explorers.starting_stacks(stacks.cases.EXAMPLE)._repr_mimebundle_()
discs.explorers.sculpture(discs.cases.EXAMPLE)._repr_mimebundle_()
dice.explorers.practice((4, 8)), dice.explorers.odds((4, 8))
stacks.explorers.follow_back(), discs.explorers.be_the_sieve(), dice.explorers.choose_the_key()
dice.diagrams.practice((4, 8))._repr_mimebundle_()
print(*{"matplotlib", "numpy"} & sys.modules.keys())
"""
    parts = product(FOLDERS, ["diagrams", "explorers", "checks", "mistakes"])
    modules = [f"aoc_helpers.{name}.{part}" for name, part in parts if public_names(name, part)]
    assert subprocess.check_output([sys.executable, "-c", program, *modules]).split() == []


def test_no_function_is_over_50_lines():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FunctionDef):
                assert node.end_lineno - node.lineno < 50, f"split {node.name} in {path}"

"""The packages are laid out as docs/contributing.md says, and their imports run one way."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from itertools import product

import pytest

import slow_to_fast
from aoc_helpers import notebook
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.puzzles import FOLDERS
from tests.sample_inputs import public_names

PACKAGE, KIT = HOME / "aoc_helpers", HOME / "slow_to_fast"
SOURCES = sorted(PACKAGE.rglob("*.py"))
KIT_SOURCES = sorted(KIT.rglob("*.py"))
# In each package, a part may import itself, and whatever stands in a later row.
LAYERS = [
    {"__main__"},
    {"cli", "notebook"},
    {"__init__"},
    {"puzzles", "_launch", "_lesson"},
    {*FOLDERS, "practice"},
    {"_explorers"},
    {"_films", "_cells"},
    {"_checks"},
    {"_diagnosis"},
    {"_input"},
    {"_record"},
    {"errors", "_wording"},
]
KIT_LAYERS = [
    {"__init__", "cli"},
    {"waste", "comparing", "growth"},
    {"running", "drawing"},
    {"errors", "wording"},
]
NEEDED_PARTS = {"__init__", "parsing", "solvers", "cases", "checks", "plots", "explorers"}
OPTIONAL_PARTS = {"diagrams", "mistakes"}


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
    return path.relative_to(HOME).parts[1].removesuffix(".py")


def row_of(part, layers):
    """A name that is no part is one that the package's `__init__.py` offers."""
    rows = {part: row for row, parts in enumerate(layers) for part in parts}
    return rows.get(part, rows["__init__"])


@pytest.mark.parametrize(("package", "layers"), [(PACKAGE, LAYERS), (KIT, KIT_LAYERS)])
def test_imports_run_one_way(package, layers):
    for path in package.rglob("*.py"):
        assert any(part_of(path) in parts for parts in layers), f"{path} has no row"
        for name in imports(path):
            top, part, *_ = [*name.split("."), ""]
            if top == package.name and part != part_of(path):
                is_below = row_of(part, layers) > row_of(part_of(path), layers)
                assert is_below, f"{path} imports {name}"


def test_the_kit_imports_nothing_from_the_lessons_helpers():
    for path in KIT_SOURCES:
        assert not [name for name in imports(path) if name.startswith("aoc_helpers")], path


def test_the_kit_works_where_the_lessons_helpers_cannot_be_imported(tmp_path):
    program = """
import sys
sys.modules["aoc_helpers"] = None
from slow_to_fast import *

def slow(n):
    return sum(1 for _ in range(n))

compare(abs, stop_after(slow), int)
print(growth_chart(slow, int, sizes=[10, 100, 1000]).alt, why_slow(slow, 10))
"""
    (tmp_path / "reader.py").write_text(program, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", tmp_path / "reader.py"]
    printed = subprocess.check_output(command, encoding="utf-8")
    assert all(words in printed for words in ("Agrees", "Measured time", "finished by itself"))


def test_the_kits_four_tools_are_also_offered_to_the_lessons():
    assert slow_to_fast.__all__ == ["compare", "growth_chart", "stop_after", "why_slow"]
    for name in slow_to_fast.__all__:
        assert getattr(notebook, name) is getattr(slow_to_fast, name)


def test_only_one_module_hooks_into_ipython():
    sources = {path.name: path.read_text(encoding="utf-8") for path in SOURCES + KIT_SOURCES}
    assert [name for name in sources if "events.register" in sources[name]] == ["_cells.py"]


def test_nothing_below_the_puzzles_names_one():
    for path in SOURCES + KIT_SOURCES:
        if path in KIT_SOURCES or row_of(part_of(path), LAYERS) > row_of("practice", LAYERS):
            nodes = ast.walk(ast.parse(path.read_bytes()))
            constants = {node.value for node in nodes if isinstance(node, ast.Constant)}
            assert constants.isdisjoint(FOLDERS), path


def test_only_the_tests_import_the_tests():
    for folder in ("aoc_helpers", "slow_to_fast", "benchmarks", "tools"):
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
stacks.explorers.starting_stacks(stacks.cases.EXAMPLE)._stills()
discs.explorers.sculpture(discs.cases.EXAMPLE)._stills()
dice.explorers.practice((4, 8)), dice.explorers.odds((4, 8))
stacks.explorers.follow_back(), discs.explorers.be_the_sieve(), dice.explorers.choose_the_key()
dice.diagrams.practice((4, 8))._repr_mimebundle_()
print(*{"matplotlib", "numpy"} & sys.modules.keys())
"""
    parts = product(FOLDERS, ["diagrams", "explorers", "checks", "mistakes"])
    modules = [f"aoc_helpers.{name}.{part}" for name, part in parts if public_names(name, part)]
    assert subprocess.check_output([sys.executable, "-c", program, *modules]).split() == []


def test_no_function_is_over_50_lines():
    for path in SOURCES + KIT_SOURCES:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FunctionDef):
                assert node.end_lineno - node.lineno < 50, f"split {node.name} in {path}"

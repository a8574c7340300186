import doctest
import re
import subprocess
import sys
from itertools import product

import pytest

import aoc_helpers.notebook
import slow_to_fast
from aoc_helpers._input import lines, saved_input, text
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.dice.solvers import MAX_SIDES, MAX_TARGET
from aoc_helpers.discs.parsing import MAX_DISCS
from aoc_helpers.stacks.parsing.drawing import MAX_STACKS
from slow_to_fast.running.browser import MOST_CALLS
from slow_to_fast.waste.findings import KINDS
from tests.lesson_runner import LESSON_OF, code_cells
from tests.lesson_runner import read as read_lesson
from tests.sample_inputs import SOLVERS, public_names
from tools.refresh import README_FILM, readme_film
from tools.website.invitations import FIRST_LOAD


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
    assert re.search(r".*uv run .*pytest.*", readme)[0] in read(".ci/run")


def test_the_readme_opens_on_the_first_lessons_film_and_both_commands():
    first_screen = "\n".join(read("README.md").splitlines()[:20])
    assert 'src="docs/film.svg"' in first_screen and first_screen.count("uv run") == 2
    assert README_FILM.read_bytes() == readme_film()


def test_links_lead_somewhere():
    for page in [*HOME.glob("*.md"), *HOME.glob("docs/*.md"), *HOME.glob("notebooks/*.ipynb")]:
        for target in re.findall(r"\]\(([\w./-]+)\)", read(page)):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)(?: \w+)? \|$", read("docs/your-input.md"), re.MULTILINE)
    assert [int(number.replace(",", "")) for number in stated] == [
        text.MAX_BYTES // 10**6,
        saved_input.MAX_LESSON_BYTES // 1000,
        lines.MAX_DIGITS,
        MAX_STACKS,
        MAX_DISCS,
        MAX_TARGET,
        MAX_SIDES,
    ]


def test_the_site_states_the_measured_download_and_the_real_depth_of_recursion():
    sizes = re.search(
        r"\| 03_.*? \| (\S+) MB \| (\S+) MB \| \S+ s", read("docs/performance.md")
    )
    assert f"{float(sizes[2]):.0f} to {float(sizes[1]):.0f} MB" == FIRST_LOAD
    assert f"about {MOST_CALLS} calls" in read("docs/site.md")


def api_table(heading, page="api.md"):
    """The cells of the API's table whose first column has this heading, header row first."""
    table = re.search(rf"^\| {re.escape(heading)} \|.*\n(\|.*\n)+", read(f"docs/{page}"), re.M)[
        0
    ]
    header, _, *rows = (line.split("|")[1:-1] for line in table.splitlines())
    return [header, *rows]


def names_in(cell):
    """The name with which each piece of code in a cell begins."""
    return {re.match(r"@?(\w+)", code)[1] for code in cell.split("`")[1::2]}


@pytest.mark.parametrize(
    ("module", "page"), [(aoc_helpers.notebook, "api.md"), (slow_to_fast, "kit.md")]
)
def test_each_tool_has_a_row_in_its_modules_table(module, page):
    _, *rows = api_table(f"`{module.__name__}`", page)
    assert {name for tool, _ in rows for name in names_in(tool)} == set(module.__all__)


def test_the_kits_page_lists_each_finding_in_the_reports_order():
    _, *rows = api_table("finding", "kit.md")
    assert [heading.strip() for heading, _ in rows] == [kind.WASTE.heading for kind in KINDS]


def test_the_table_of_modules_lists_just_their_public_names():
    header, *rows = api_table("module")
    listed = {}
    for part, *cells in rows:
        for puzzle, cell in zip(header[1:], cells, strict=True):
            place = (*names_in(puzzle), part.split("`")[1])
            listed.setdefault(place, set()).update(names_in(cell))
    parts = ("plots", "diagrams", "explorers", "checks", "cases", "mistakes")
    assert listed == {place: set(public_names(*place)) for place in product(LESSON_OF, parts)}


def test_each_puzzles_own_names_are_shown_with_their_module():
    section = read("docs/api.md").split("## Parsing and solving")[1].split("\n## ")[0]
    shared = names_in(re.search(r"each have (.*?)\. ", section, re.DOTALL)[1])
    for puzzle, solver in SOLVERS.items():
        shown = set(re.findall(rf"\b{puzzle}\.(\w+)", section))
        assert shared | shown == set(solver.__all__)
    imported = re.search(r"from aoc_helpers import (.*)", section)[1]
    assert imported.split(", ") == aoc_helpers.__all__


def test_every_name_that_a_lesson_uses_is_public():
    for puzzle, lesson in LESSON_OF.items():
        code = "\n".join(cell.source for cell in code_cells(read_lesson(lesson)))
        used = re.findall(r"\b(plots|diagrams|explorers|checks|cases|mistakes)\.(\w+)", code)
        assert used
        for module, name in used:
            assert name in public_names(puzzle, module)

import doctest
import re
import subprocess
import sys

import pytest

import aoc_helpers.notebook
from aoc_helpers._input import lines, saved_input, text
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.dice.solvers import MAX_SIDES, MAX_TARGET
from aoc_helpers.discs.parsing import MAX_DISCS
from aoc_helpers.stacks.parsing.drawing import MAX_STACKS
from slow_to_fast.running.browser import MOST_CALLS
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


def test_every_public_name_is_documented():
    names = [*aoc_helpers.__all__, *aoc_helpers.notebook.__all__]
    names += [name for solver in SOLVERS.values() for name in solver.__all__]
    for puzzle in LESSON_OF:
        for part in ("plots", "diagrams", "explorers", "checks", "cases", "mistakes"):
            names += public_names(puzzle, part)
    assert set(names) <= set(re.findall(r"\w+", read("docs/api.md")))


def test_every_name_that_a_lesson_uses_is_public():
    for puzzle, lesson in LESSON_OF.items():
        code = "\n".join(cell.source for cell in code_cells(read_lesson(lesson)))
        used = re.findall(r"\b(plots|diagrams|explorers|checks|cases|mistakes)\.(\w+)", code)
        assert used
        for module, name in used:
            assert name in public_names(puzzle, module)

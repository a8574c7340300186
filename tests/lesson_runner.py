"""Running a lesson's cells in this process, so that tests can reach what they define."""

import ast
import io
import linecache
import re
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

import nbformat

from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.puzzles import PUZZLES
from tests.sample_inputs import public_names

LESSON_OF = {record.name: Path("notebooks", record.lesson) for record in PUZZLES}
LESSON_OF["practice"] = Path("notebooks", "04_find_the_trick.ipynb")
STACKS, DISCS, DICE = LESSON_OF["stacks"], LESSON_OF["discs"], LESSON_OF["dice"]
PRACTICE = LESSON_OF["practice"]
# The fifth notebook has no folder in the package, since `compare` checks its turns.
WAYS_OUT = Path("notebooks", "05_more_ways_out.ipynb")
NOTEBOOKS = [*LESSON_OF.values(), WAYS_OUT]
PUZZLE_LESSONS = [lesson for lesson in LESSON_OF.values() if lesson != PRACTICE]
FILMED_LESSONS = [LESSON_OF[name] for name in LESSON_OF if public_names(name, "diagrams")]
CHECK_CALL = re.compile(r"^checks\..*(\n[ )].*)*", re.MULTILINE)  # on one line or several


def read(lesson):
    return nbformat.read(HOME / lesson, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def has_tag(cell, *tags):
    return any(tag in cell.metadata.get("tags", ()) for tag in tags)


def cell_with(lesson, words):
    (source,) = [cell.source for cell in code_cells(read(lesson)) if words in cell.source]
    return source


def run_cell(source, names):
    """What the cell prints, and the value of its last expression."""
    # As in a notebook, the source is kept under a name of its own, where why_slow looks for it.
    file = f"<cell-{hash(source)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(tree, file, "exec"), names)
        value = last and eval(compile(ast.Expression(last), file, "eval"), names)
    return printed.getvalue(), value


def quick_version(source):
    """A cell without its checks, timings and million-move giant, which are left to nbval."""
    is_slow = "timing_chart(" in source or "cases.giant()" in source
    return "pass" if is_slow else CHECK_CALL.sub("", source)


def run_quickly(cells, names):
    """What the quick versions of the cells print."""
    return "".join(run_cell(quick_version(source), names)[0] for source in cells)


def sources(lesson):
    return [cell.source for cell in code_cells(read(lesson))]


@cache
def _names(lesson):
    run_quickly(sources(lesson), names := {})
    return names


def names_in(lesson):
    """Everything that a lesson defines."""
    return dict(_names(lesson))


def sections_of(lesson):
    """The cells under each second-level heading. A cell with two goes under the last."""
    sections, cells = {}, []
    for cell in read(lesson).cells:
        if cell.cell_type == "markdown":
            for heading in re.findall(r"^## (.*)", cell.source, re.MULTILINE):
                sections[heading] = cells = []
        cells.append(cell)
    return sections

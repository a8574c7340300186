"""Running a lesson's cells in this process, so that tests can reach what they define."""

import ast
import io
import re
from contextlib import redirect_stdout

import nbformat

from aoc_helpers._reading.shipped_files import HOME


def read(lesson):
    return nbformat.read(HOME / lesson, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tagged(notebook, tag):
    return [cell.source for cell in notebook.cells if tag in cell.metadata.get("tags", ())]


def solved_exercises(notebook):
    """Each exercise's cell, with its hidden solution in place of the stub."""
    stubs, hidden = tagged(notebook, "exercise"), tagged(notebook, "solution")
    return [
        re.search(r"```python\n(.*?)```", solution, re.DOTALL)[1] + stub.splitlines()[-1]
        for stub, solution in zip(stubs, hidden, strict=True)
    ]


def run_cell(source, names):
    """What the cell prints, and the value of its last expression."""
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(tree, "<cell>", "exec"), names)
        value = last and eval(compile(ast.Expression(last), "<cell>", "eval"), names)
    return printed.getvalue(), value


def run_on(lesson, file):
    """Everything that a lesson prints when MY_INPUT is `file`. Timing charts are left out."""
    names, printed = {}, []
    for cell in code_cells(read(lesson)):
        if "timing_chart(" not in cell.source:
            source = cell.source.replace("MY_INPUT = None", f"MY_INPUT = {str(file)!r}")
            printed.append(run_cell(source, names)[0])
    return "".join(printed)

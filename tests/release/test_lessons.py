"""Readers keep their copies of release 0.1.0's lessons, so those still give the same answers.

`lessons/` holds their code cells and hidden solutions, and `answers.json` what each cell gave.
"""

import json
import re
from functools import cache
from pathlib import Path

import nbformat
import pytest
from IPython.lib.pretty import pretty

from tests.lesson_runner import code_cells, has_tag, run_cell

HERE = Path(__file__).parent
ANSWERS = json.loads((HERE / "answers.json").read_bytes())
each_lesson = pytest.mark.parametrize("lesson", ANSWERS)


def gist(lines):
    """What was printed, less the wording of our own messages, which may change."""
    message = r"^(✓|Waiting|Stopped:|That is wrong(?s:.*)).*"
    return re.sub(message, lambda found: found[1][:13], "\n".join(lines), flags=re.MULTILINE)


def shown(value):
    if hasattr(value, "_repr_mimebundle_"):
        data, _ = value._repr_mimebundle_()
        return "a picture" if "image/png" in data or "<img" in data["text/html"] else data
    return None if value is None else pretty(value)


def solved_exercises(notebook):
    """Each exercise's cell, with its hidden solution in place of the stub."""
    return [
        re.search(r"```python\n(.*?)```", hidden.source, re.DOTALL)[1]
        + stub.source.splitlines()[-1]
        for stub, hidden in zip(notebook.cells, notebook.cells[1:])
        if has_tag(stub, "exercise")
    ]


@cache
def run(lesson):
    notebook, names = nbformat.read(HERE / "lessons" / f"{lesson}.ipynb", as_version=4), {}
    return notebook, names, [run_cell(cell.source, names) for cell in code_cells(notebook)]


@each_lesson
def test_every_cell_gives_its_released_answer(lesson):
    assert [
        (gist(printed.splitlines()), shown(value)) for printed, value in run(lesson)[2]
    ] == [(gist(cell["prints"]), cell["shows"]) for cell in ANSWERS[lesson]]


@each_lesson
def test_every_hidden_solution_still_passes_its_check(lesson):
    notebook, names, _ = run(lesson)
    verdicts = [run_cell(source, dict(names))[0][0] for source in solved_exercises(notebook)]
    assert verdicts == ["✓"] * 4

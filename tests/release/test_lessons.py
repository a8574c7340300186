"""Readers keep their copies of released lessons, so those still give the same answers.

Each release has a folder. It holds the lessons' code cells and hidden solutions, and its
`answers.json` says what each cell printed and showed. Never edit these files.
"""

import json
import re
from functools import cache
from pathlib import Path

import nbformat
import pytest
from IPython.lib.pretty import pretty

from tests.lesson_runner import code_cells, has_tag, run_cell

pytestmark = pytest.mark.slow

LESSONS = sorted(Path(__file__).parent.glob("*/*.ipynb"))
# The wording of our own messages may change, so only their openings are compared.
OUR_MESSAGE = re.compile(
    r"^(✓|Waiting|Stopped:|Using our input).*|^(That is wrong)(?s:.*)|^(✗)(?s:.*)", re.MULTILINE
)


def name_of(lesson):
    return f"{lesson.parent.name}-{lesson.stem}"


def gist(lines):
    return OUR_MESSAGE.sub(lambda found: found[found.lastindex], "\n".join(lines))


def shown(value):
    if hasattr(value, "_repr_mimebundle_"):
        bundle = value._repr_mimebundle_()
        data = bundle[0] if isinstance(bundle, tuple) else bundle  # a film has no metadata
        page = data.get("text/html", "")
        is_drawn = "image/png" in data or "<img" in page or "upload your input" in page
        return "a picture" if is_drawn else data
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
    notebook, names = nbformat.read(lesson, as_version=4), {}
    return notebook, names, [run_cell(cell.source, names) for cell in code_cells(notebook)]


@pytest.mark.parametrize("lesson", LESSONS, ids=name_of)
def test_every_cell_gives_its_released_answer(lesson):
    released = json.loads(lesson.with_name("answers.json").read_bytes())[lesson.stem]
    now = [(gist(printed.splitlines()), shown(value)) for printed, value in run(lesson)[2]]
    assert now == [(gist(cell["prints"]), cell["shows"]) for cell in released]


@pytest.mark.parametrize(
    "lesson", [lesson for lesson in LESSONS if lesson.parent.name == "0.1.0"], ids=name_of
)
def test_every_solution_that_is_hidden_in_prose_still_passes_its_check(lesson):
    """Later releases keep their solutions in code cells, which the test above runs."""
    notebook, names, _ = run(lesson)
    verdicts = [run_cell(source, dict(names))[0][0] for source in solved_exercises(notebook)]
    assert verdicts == ["✓"] * 4

"""Readers keep their copies of the released lessons, so those still give the same answers.

The release's folder holds each lesson's code cells, and its `answers.json` says what each cell
printed and showed when that release ran it. Never edit these files.
"""

import json
import re
from pathlib import Path

import nbformat
import pytest
from IPython.lib.pretty import pretty

from tests.lesson_runner import code_cells, run_cell

pytestmark = pytest.mark.slow

RELEASE = Path(__file__).with_name("0.3.0")
# The wording of our own messages may change, so only their openings are compared.
OUR_MESSAGE = re.compile(r"^(✓|Waiting|Stopped:).*|^(That is wrong|✗)(?s:.*)", re.MULTILINE)


def gist(lines):
    return OUR_MESSAGE.sub(lambda found: found[found.lastindex], "\n".join(lines))


def shown(value):
    if hasattr(value, "_repr_mimebundle_"):
        bundle = value._repr_mimebundle_()
        if hasattr(value, "_stills"):  # an explorer shows these beside its widgets
            bundle = value._stills()[0 if value.view.hides_chart else -1]
        data = bundle[0] if isinstance(bundle, tuple) else bundle  # a film has no metadata
        page = data.get("text/html", "")
        is_drawn = "image/png" in data or "<img" in page or "upload your input" in page
        return "a picture" if is_drawn else data
    if hasattr(value, "_repr_html_"):
        return "a report"
    return None if value is None else pretty(value)


@pytest.mark.parametrize("lesson", sorted(RELEASE.glob("*.ipynb")), ids=lambda file: file.stem)
def test_every_cell_gives_its_released_answer(lesson):
    released = json.loads((RELEASE / "answers.json").read_bytes())[lesson.stem]
    cells, names = code_cells(nbformat.read(lesson, as_version=4)), {}
    for cell, answer in zip(cells, released, strict=True):
        printed, value = run_cell(cell.source, names)
        assert gist(printed.splitlines()) == gist(answer["prints"]), cell.source
        assert shown(value) == answer["shows"], cell.source

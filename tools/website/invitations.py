"""Links from the book to where a lesson runs: JupyterLite, or else the reader's computer."""

import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from nbformat import NotebookNode

from tools.website.sources import SiteError

FIRST_LOAD = "31 to 46 MB"  # the lower figure is for a host that compresses its files
WHY_WRONG = '<a class="aoc-why" href="why_wrong.html">Why is my answer wrong?</a>'


def address_of(lesson: Path, with_lite: bool, landmark: str = "") -> str:
    """Given a `landmark`, JupyterLite opens at the first code cell that holds those words."""
    if not with_lite:
        return "docs/installing.html"
    address = f"lite/lab/index.html?path={lesson.as_posix()}"
    return f"{address}&at={quote(landmark)}" if landmark else address


def landmark_of(cell: NotebookNode, notebook: NotebookNode) -> str:
    """Words that find a cell, even in a reader's stored copy that is edited or older.

    A cell's number or id would not do that. For a turn, the words are like `def my_undo(`.
    """
    cells = [each for each in notebook.cells if each.cell_type == "code"]
    patterns = (r"def my_\w+\(", r"(?m)^\w+ =", r"(?m)^[\w.]+\(")
    for words in (words for pattern in patterns for words in re.findall(pattern, cell.source)):
        if next(each for each in cells if words in each.source) is cell:
            return words
    raise SiteError(
        f"no link can find this cell, which is too like an earlier one:\n{cell.source}"
    )


def link(lesson: Path, with_lite: bool, words: str, landmark: str = "") -> str:
    """A `{}` in the words stands for where the lesson runs."""
    where = "in your browser" if with_lite else "on your computer"
    address = escape(address_of(lesson, with_lite, landmark))
    return f'<a class="aoc-live" href="{address}">{words.format(where)}</a>'


def buttons(words_for: dict[Path, str], with_lite: bool) -> str:
    """A button for each of these lessons, and what the reader should know before pressing."""
    links = " ".join(link(lesson, with_lite, words) for lesson, words in words_for.items())
    terms = "The sliders, your turns and your own input need Python."
    if with_lite:
        terms = (
            "This is for writing code, with nothing to install. The first load is"
            f" {FIRST_LOAD}, and takes half a minute or more. Your input and your edits never"
            " leave the browser."
        )
    return f'<p class="aoc-run">{links} <span>{terms}</span></p>'

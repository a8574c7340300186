"""A stored lesson as a page to read: whatever needs Python becomes a link to where it runs."""

import re
from collections.abc import Callable
from functools import partial
from html import unescape
from pathlib import Path

from nbformat import NotebookNode

from aoc_helpers._explorers.explorer import WAKE
from tools.website.sources import read_lesson

FIRST_LOAD = "30 to 45 MB"  # the lower figure is for a host that compresses its files
_WAKING = re.compile(r"(?:, and c|\. C)hoose \*\*Run ▸ Run All Cells\*\* to wake the sliders")
_BOX_HEADING = re.compile(r"^## Your own input$", re.MULTILINE)
_LESSON_LINK = re.compile(r'(?<=href=")(?P<lesson>\w+)\.ipynb#(?P<heading>[^"]*)')
_MARKDOWN_ANCHOR = re.compile(r"(?P<before>\]\((?:\w+\.ipynb)?#)(?P<heading>[^)]+)")
_FOLDS = {
    "setup": ("hide-input", "the code"),
    "solution": ("hide-cell", "our version"),
    "turn-list": ("hide-input", "the code"),
}


def running(lesson: Path, with_lite: bool) -> tuple[str, str]:
    """Where a reader can run this lesson, and the words for that."""
    if with_lite:
        return f"lite/lab/index.html?path={lesson.as_posix()}", "in your browser"
    return "docs/installing.html", "on your computer"


def _terms(with_lite: bool) -> str:
    if not with_lite:
        return "The sliders, your turns and your own input need Python."
    return (
        f"Nothing to install. The first load is {FIRST_LOAD}, and takes half a minute or more. "
        "Your input and your edits never leave the browser."
    )


def _link(lesson: Path, with_lite: bool, words: str) -> str:
    """A `{}` in the words stands for where it runs."""
    address, where = running(lesson, with_lite)
    return f'<a class="aoc-live" href="{address}">{words.format(where)}</a>'


def invitation(buttons: dict[Path, str], with_lite: bool) -> str:
    links = " ".join(_link(lesson, with_lite, words) for lesson, words in buttons.items())
    return f'<p class="aoc-run">{links} <span>{_terms(with_lite)}</span></p>'


def page(lesson: Path, with_lite: bool) -> NotebookNode:
    notebook = read_lesson(lesson)
    link = partial(_link, lesson, with_lite)
    title, _, rest = notebook.cells[0].source.partition("\n")
    run = invitation({lesson: "Run {}"}, with_lite)
    notebook.cells[0].source = f"{title}\n\n{run}\n{rest}"
    no_box = f"*The box needs Python, so it is not on this page.* {link('Open it {}')}."
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _WAKING.sub("", cell.source)
            cell.source = _MARKDOWN_ANCHOR.sub(_to_its_heading, cell.source)
            cell.source = _BOX_HEADING.sub(rf"\g<0>\n\n{no_box}", cell.source)
            cell.source = re.sub(
                r"\*\*Try this(\.?)\*\*", rf"**Try this** {link('{}')}\1", cell.source
            )
            continue
        _fold(cell)
        cell.outputs = [o for o in cell.outputs if o.get("text") or any(o.data.values())]
        for output in cell.outputs:
            _adapt(output, cell, link)
    return notebook


def _fold(cell: NotebookNode) -> None:
    for tag, (fold, what) in _FOLDS.items():
        if tag in cell.metadata.get("tags", ()):
            cell.metadata.tags.append(fold)
            cell.metadata.mystnb = {
                "code_prompt_show": f"Show {what}",
                "code_prompt_hide": f"Hide {what}",
            }
            cell.source = re.sub(r"\A#.*Click to open.*\n", "", cell.source)


def _anchor(in_jupyter: str) -> str:
    """Sphinx names a heading's anchor in lower case, and with no punctuation."""
    return "-".join(re.findall(r"[a-z0-9]+", unescape(in_jupyter).lower()))


def _to_its_heading(link: re.Match[str]) -> str:
    return link["before"] + _anchor(link["heading"])


def _to_its_page(link: re.Match[str]) -> str:
    return f"{link['lesson']}.html#{_anchor(link['heading'])}"


def _adapt(output: NotebookNode, cell: NotebookNode, link: Callable[[str], str]) -> None:
    if output.get("text", "").startswith("Waiting for your code"):
        output.clear()
        output.update(output_type="display_data", metadata={})
        output["data"] = {"text/html": link("Write it, and have it checked, {}")}
    elif "turn-list" in cell.metadata.get("tags", ()):
        output.data["text/html"] = re.sub(
            r'(?<=href="#)[^"]*', lambda found: _anchor(found[0]), output.data["text/html"]
        )
    elif "why_slow(" in cell.source and "data" in output:
        output.data["text/html"] = _LESSON_LINK.sub(_to_its_page, output.data["text/html"])
    elif "own_input()" in cell.source:
        output.data["text/html"] = link("Paste your input, and find your bug, {}")
    elif WAKE in (html := output.get("data", {}).get("text/html", "")):
        live = link("Move the controls {}")
        output.data["text/html"] = html.replace(WAKE, f"This is a still picture. {live}")
    elif image := output.get("metadata", {}).get("image/png"):
        cell.metadata.mystnb = {"image": {"alt": image.alt, "width": f"{image.width}px"}}
        del output.metadata["image/png"]

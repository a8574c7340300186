"""A stored lesson as a page: its explorers are live, and its turns link to the notebook."""

import re
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_output

from aoc_helpers._explorers.explorer import WAKE
from aoc_helpers._lesson.turn_list import STILL
from aoc_helpers.puzzles import PUZZLES
from tools.website import invitations
from tools.website.explorers import SCRIPT, live_explorer
from tools.website.invitations import WHY_WRONG
from tools.website.live.anchors import address_in_book, anchor_in_book
from tools.website.sources import read_lesson

_WAKING = re.compile(r"(?:, and c|\. C)hoose \*\*Run ▸ Run All Cells\*\* to wake the sliders")
_BOX_HEADING = "## Your own input\n"
_TRY_THIS = re.compile(r"\*\*Try this(\.?)\*\*")
_LESSON_LINK = re.compile(r'(?<=href=")(?P<lesson>\w+)\.ipynb#(?P<heading>[^"]*)')
_MARKDOWN_ANCHOR = re.compile(r"(?P<before>\]\((?:\w+\.ipynb)?#)(?P<heading>[^)]+)")
_FOLDS = {
    "setup": ("hide-input", "the code"),
    "picture": ("hide-input", "the code"),
    "solution": ("hide-cell", "our version"),
    "turn-list": ("hide-input", "the code"),
}


def page(lesson: Path, with_lite: bool) -> NotebookNode:
    return _Page(lesson, with_lite).adapted()


class _Page:
    """Without JupyterLite the site has no Python, so the explorers stay still pictures."""

    def __init__(self, lesson: Path, with_lite: bool) -> None:
        self._lesson, self._with_lite = lesson, with_lite
        self._notebook = read_lesson(lesson)

    def adapted(self) -> NotebookNode:
        cells = self._notebook.cells
        for cell, following in zip(cells, [*cells[1:], None]):
            if cell.cell_type == "markdown":
                self._adapt_prose(cell, following)
            else:
                self._adapt_code(cell)
        title, _, rest = cells[0].source.partition("\n")
        top = invitations.buttons({self._lesson: "Run {}"}, self._with_lite)
        if self._with_lite:
            top += f"<p>Stuck on one of our three puzzles? {WHY_WRONG}</p>{SCRIPT}"
        cells[0].source = f"{title}\n\n{top}\n{rest}"
        return self._notebook

    def _link(self, words: str, cell: NotebookNode) -> str:
        """A link that opens the notebook at this cell."""
        landmark = invitations.landmark_of(cell, self._notebook) if self._with_lite else ""
        return invitations.link(self._lesson, self._with_lite, words, landmark)

    def _adapt_prose(self, cell: NotebookNode, following: NotebookNode) -> None:
        text = _MARKDOWN_ANCHOR.sub(_to_its_heading, _WAKING.sub("", cell.source))
        if text.startswith(_BOX_HEADING):
            text = self._about_the_box(text, following)
        if _TRY_THIS.search(text) and not (self._with_lite and _is_explorer(following)):
            text = _TRY_THIS.sub(rf"**Try this** {self._link('{}', following)}\1", text)
        cell.source = text

    def _about_the_box(self, text: str, box: NotebookNode) -> str:
        if not self._with_lite:
            no_box = "*The box needs Python, so it is not on this page.*"
            link = self._link("Open it {}", box)
            return text.replace(_BOX_HEADING, f"{_BOX_HEADING}\n{no_box} {link}.\n")
        return (
            f"{_BOX_HEADING}\nThis page works on an input of ours. To run the whole lesson on"
            f" yours, and see its answers, {self._link('open the notebook {}', box)} and paste"
            " it into the box there.\n\nIf you only want a hint without any spoiler, follow the"
            " link below. It names the bug behind the wrong answer that your program printed."
        )

    def _adapt_code(self, cell: NotebookNode) -> None:
        _fold(cell)
        cell.outputs = [o for o in cell.outputs if o.get("text") or any(o.data.values())]
        if "own_input()" in cell.source:
            paste = self._link("Paste your input, and find your bug, {}", cell)
            _show_only(
                cell, f'<p class="aoc-run">{WHY_WRONG}</p>' if self._with_lite else paste
            )
        elif self._with_lite and _is_explorer(cell):
            (record,) = (each for each in PUZZLES if each.lesson == self._lesson.name)
            _show_only(cell, live_explorer(record.name, cell))
        else:
            cell.outputs = [self._adapt_output(output, cell) for output in cell.outputs]

    def _adapt_output(self, output: NotebookNode, cell: NotebookNode) -> NotebookNode:
        html = output.get("data", {}).get("text/html", "")
        if output.get("text", "").startswith("Waiting for your code"):
            return _html(self._link("Write it, and have it checked, {}", cell))
        if STILL in html:
            return _html(
                "<em>This is a still list. In the notebook, it keeps up with you.</em>"
            )
        if "turn-list" in cell.metadata.get("tags", ()):
            return _html(
                re.sub(r'(?<=href="#)[^"]*', lambda found: anchor_in_book(found[0]), html)
            )
        if "why_slow(" in cell.source and html:
            return _html(_LESSON_LINK.sub(_to_its_page, html))
        if WAKE in html:
            live = self._link("Move the controls {}", cell)
            return _html(html.replace(WAKE, f"This is a still picture. {live}"))
        if image := output.get("metadata", {}).get("image/png"):
            options = cell.metadata.get("mystnb", {})  # a folded cell has some already
            cell.metadata.mystnb = {
                **options,
                "image": {"alt": image.alt, "width": f"{image.width}px"},
            }
            del output.metadata["image/png"]
        return output


def _is_explorer(cell: NotebookNode) -> bool:
    pages = (output.get("data", {}).get("text/html", "") for output in cell.get("outputs", ()))
    return any(WAKE in html for html in pages)


def _html(html: str) -> NotebookNode:
    return new_output("display_data", {"text/html": html})


def _show_only(cell: NotebookNode, html: str) -> None:
    cell.outputs = [_html(html)]


def _fold(cell: NotebookNode) -> None:
    for tag, (fold, what) in _FOLDS.items():
        if tag in cell.metadata.get("tags", ()):
            cell.metadata.tags.append(fold)
            cell.metadata.mystnb = {
                "code_prompt_show": f"Show {what}",
                "code_prompt_hide": f"Hide {what}",
            }
            cell.source = re.sub(r"\A#.*Click to open.*\n", "", cell.source)


def _to_its_heading(link: re.Match[str]) -> str:
    return link["before"] + anchor_in_book(link["heading"])


def _to_its_page(link: re.Match[str]) -> str:
    return address_in_book(link["lesson"], link["heading"])

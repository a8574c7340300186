"""The list at the foot of a lesson, which shows how each of the reader's turns went."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import ipywidgets as widgets
from IPython.display import display, publish_display_data

from aoc_helpers._cells import close_on_rerun
from aoc_helpers._explorers.explorer import HAS_STILL
from aoc_helpers._lesson import turns
from slow_to_fast.comparing import verdicts

LIVE = "This list changes whenever a turn's check gives a verdict."
STILL = "This is a still list. Choose Run ▸ Run All Cells to bring it up to date."
# When its kernel ends, a widget stays on the page, and gains the class that is named here.
_NOTE = f"""<style>
.aoc-still, .jupyter-widgets-disconnected .aoc-live {{ display: none }}
.jupyter-widgets-disconnected .aoc-still {{ display: inline }}
</style><em class="aoc-live">{LIVE}</em><em class="aoc-still">{STILL}</em>"""
# Unless our launcher started it, JupyterLab only guesses the height of cells that are off the
# screen, and can miss a heading by a whole page. We jump again while those cells are laid out.
_JUMP_AGAIN = """\
const headings = this.closest('.jp-Notebook')?.querySelectorAll('h2, h3, h4') ?? [];
const heading = [...headings].find(each => each.textContent == this.textContent + '¶');
for (const delay of [50, 200, 500]) setTimeout(() => heading?.scrollIntoView(), delay);"""


class TurnList:
    """Each turn's outcome, beside a link to its heading, and a note that says if it is live.

    The rows are an ordinary output, so a saved notebook has the last verdicts. The note is a
    widget, so that it is saved as a still, in the same way as an explorer.
    """

    def __init__(self, rows: Mapping[str, turns.Turn | str]) -> None:
        self._rows = rows

    def show(self) -> None:
        self._on_show: Any = display(self, display_id=True)  # type: ignore[no-untyped-call]
        if not self._on_show:  # there is no notebook, so nothing can be kept up to date
            return
        self._note = widgets.HTML(_NOTE)
        still = {"text/plain": STILL, "text/html": f"<em>{STILL}</em>"}
        publish_display_data(self._note._repr_mimebundle_() | still, {HAS_STILL: True})  # type: ignore[no-untyped-call]
        verdicts.listeners.append(self._update)
        close_on_rerun(self)

    def close(self) -> None:
        verdicts.listeners.remove(self._update)
        self._note.close()

    def _update(self, *_: object) -> None:
        self._on_show.update(self)

    def _outcomes(self) -> list[tuple[str, str]]:
        """The words for each turn's outcome, and its heading."""
        return [
            (turns.outcome_of(name, turn), turn if isinstance(turn, str) else turn.heading)
            for name, turn in self._rows.items()
        ]

    def __repr__(self) -> str:
        return "\n".join(f"{outcome}: {heading}" for outcome, heading in self._outcomes())

    def _repr_html_(self) -> str:
        page = Element("div", {"class": "aoc-turns"})
        for outcome, heading in self._outcomes():
            row = SubElement(page, "div", style="line-height:1.8")
            SubElement(row, "span", style="display:inline-block;width:9em").text = outcome
            anchor = "#" + heading.replace(" ", "-")  # this is how JupyterLab names a heading
            SubElement(row, "a", href=anchor, onclick=_JUMP_AGAIN).text = heading
        return tostring(page, encoding="unicode", method="html")

"""Keeping track of the reader's turns in a notebook, and listing how each one went."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import IPython
from IPython.display import display

# A turn is known by the name of its function. We look for that in the cell's text, and not in
# its code, because a cell with a syntax error has no code.
_CHECKED = re.compile(r"^checks\.\w+\(\s*(my_\w+)", re.MULTILINE)
_DEFINED = re.compile(r"^\s*def\s+(my_\w+)", re.MULTILINE)
# JupyterLab only guesses the height of cells that are off the screen, so its own jump to a
# heading can miss by a whole page. We jump again while the cells that it uncovers are laid out.
_JUMP_AGAIN = """\
const headings = this.closest('.jp-Notebook')?.querySelectorAll('h2, h3, h4') ?? [];
const heading = [...headings].find(each => each.textContent == this.textContent + '¶');
for (const delay of [50, 200, 500]) setTimeout(() => heading?.scrollIntoView(), delay);"""


class Outcome(Enum):
    PASSED = "✓ passed"
    FAILED = "✗ failed"
    UNTRIED = "○ not yet tried"


class Turns:
    """Watches the cells of one IPython shell, and remembers how each turn last went."""

    def __init__(self, shell: Any) -> None:
        self.verdicts: set[Outcome] = set()  # those that the running cell's checks have reached
        self._outcomes: dict[str, Outcome] = {}
        self._names_in: dict[str, list[str]] = {}  # by the id of the cell
        self._headings: Mapping[str, str] = {}
        self._on_show: Any = None
        if shell:
            shell.events.register("pre_run_cell", self._before_run)
            shell.events.register("post_run_cell", self._after_run)

    def show(self, headings: Mapping[str, str]) -> None:
        """Display the list, which then changes whenever a turn is run again."""
        self._headings = headings
        self._on_show = display(self._list(), display_id=True)  # type: ignore[no-untyped-call]

    def _before_run(self, _: object) -> None:
        self.verdicts.clear()

    def _after_run(self, result: Any) -> None:
        if result is None:  # the kernel failed before it reached the cell
            return
        names = self._turns_in(result.info.raw_cell, result.info.cell_id)
        if not result.success:
            outcome = Outcome.FAILED
        elif self.verdicts == {Outcome.PASSED}:
            outcome = Outcome.PASSED
        else:
            outcome = Outcome.UNTRIED
        self._outcomes |= dict.fromkeys(names, outcome)
        if names and self._on_show:
            self._on_show.update(self._list())

    def _turns_in(self, source: str, cell_id: str | None) -> list[str]:
        """A cell that no longer names any turn is still the turn that it was before."""
        names = _CHECKED.findall(source) or _DEFINED.findall(source)
        if not cell_id:  # not every front end sends one
            return names
        self._names_in[cell_id] = names or self._names_in.get(cell_id, [])
        return self._names_in[cell_id]

    def _list(self) -> "_TurnList":
        return _TurnList(
            [
                (self._outcomes.get(name, Outcome.UNTRIED), heading)
                for name, heading in self._headings.items()
            ]
        )


class _TurnList:
    """Each turn's outcome, beside a link to its heading."""

    def __init__(self, rows: list[tuple[Outcome, str]]) -> None:
        self._rows = rows

    def __repr__(self) -> str:
        return "\n".join(f"{outcome.value}: {heading}" for outcome, heading in self._rows)

    def _repr_html_(self) -> str:
        page = Element("div", {"class": "aoc-turns"})
        for outcome, heading in self._rows:
            row = SubElement(page, "div", style="line-height:1.8")
            SubElement(row, "span", style="display:inline-block;width:9em").text = outcome.value
            anchor = "#" + heading.replace(" ", "-")  # this is how JupyterLab names a heading
            SubElement(row, "a", href=anchor, onclick=_JUMP_AGAIN).text = heading
        return tostring(page, encoding="unicode", method="html")


_turns_of = cache(Turns)


def turns() -> Turns:
    """The record for this notebook. It starts to watch the cells when it is first asked for."""
    return _turns_of(IPython.get_ipython())

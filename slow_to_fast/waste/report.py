"""The report that `why_slow` returns, as plain text and as a page."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from textwrap import TextWrapper, fill, indent
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from slow_to_fast.drawing.colours import ORANGE
from slow_to_fast.drawing.shapes import add_image, svg, to_element
from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings import backwards, findings_in
from slow_to_fast.waste.findings.finding import Waste
from slow_to_fast.waste.opening import opening
from slow_to_fast.waste.places import Place

WIDTH, MOST_LINES = 88, 8
_CLUE = "A finding is a clue, and not a proof. After its cure, look again for the next."
_NOTHING = "We did not recognise any waste. There may still be some, so study the lines below."
_ABOUT_LINES = "These lines cost the most lately. We cannot count the work inside libraries."
_HEADER = " work    times run"
_BOX = f"border-left:4px solid {ORANGE};padding:0 12px;margin:12px 0;max-width:720px"
_CODE = "white-space:pre;overflow-x:auto;margin:12px 0"


class Line(NamedTuple):
    file: str
    number: int
    share: float  # of the recent work
    row: str  # its row in the table of the costliest lines


class Report:
    """What `why_slow` saw. Show it in a notebook, or `print` it."""

    def __init__(self, name: str, evidence: Evidence) -> None:
        findings = findings_in(evidence)
        self._opening = opening(name, evidence, has_finding=bool(findings))
        self._summary = _CLUE if findings else _NOTHING if evidence.stopped_by else ""
        self._lines = _costliest_lines(evidence)
        self._sections = []
        for finding in findings or list(backwards.find(evidence))[:1]:
            words = f"Look at {evidence.name_of(finding.place)}. {finding.evidence}"
            self._sections.append((finding.waste, words, finding.picture))

    def __str__(self) -> str:
        wrap = TextWrapper(WIDTH, "  ", "  ", break_on_hyphens=False).fill
        blocks = [fill(self._opening, WIDTH), fill(self._summary, WIDTH)]
        for waste, evidence, _ in self._sections:
            blocks.append(f"{waste.heading}\n{wrap(evidence)}\n{wrap(waste.cure)}")
            blocks.append(indent(waste.example, " " * 6))
            blocks.append(f"  This is taught in {_taught_in(waste)}.")
        if rows := [line.row for line in self._lines]:
            blocks.append("\n".join([_ABOUT_LINES, _HEADER, *rows]))
        return "\n\n".join(filter(None, blocks))

    __repr__ = __str__

    def _repr_html_(self) -> str:
        return self._as_html(lambda file, to: f"{file}#{to}" if Path(file).exists() else "")

    def _as_html(self, address_of: Callable[[str, str], str]) -> str:
        """`address_of(notebook, anchor)` gives a link that will work, or else nothing."""
        # Without these classes, a "$" in the reader's code could be taken for a formula.
        page = Element("div", {"class": "aoc-report tex2jax_ignore mathjax_ignore"})
        _add_sentences(page, f"{self._opening} {self._summary}")
        for waste, evidence, picture in self._sections:
            box = SubElement(page, "div", style=_BOX)
            heading = SubElement(SubElement(box, "p"), "strong", style="font-size:1.15em")
            heading.text = waste.heading
            _add_sentences(box, evidence)
            if picture:
                alt, scene = evidence.replace("`", ""), to_element(picture.scene)
                add_image(SubElement(box, "p"), svg(alt, picture.height, [scene]))
            _add_sentences(box, waste.cure)
            SubElement(box, "pre", style=_CODE).text = waste.example
            link = SubElement(_add_sentences(box, "This is taught in "), "span")
            link.text, link.tail = _taught_in(waste), "."
            if address := address_of(waste.notebook[1], waste.section.replace(" ", "-")):
                link.tag, link.attrib = "a", {"href": address}
        if self._lines:
            _add_sentences(page, _ABOUT_LINES)
            table = SubElement(page, "pre", style=_CODE)
            table.text = f"{_HEADER}\n"
            for line in self._lines:
                heat = f"background-color:rgba(230,159,0,{line.share / 2:.2f})"
                row = SubElement(table, "span", style=heat)
                row.text, row.tail = line.row, "\n"
        return tostring(page, encoding="unicode", method="html")


def _taught_in(waste: Waste) -> str:
    return f'{waste.notebook[0]}, "{waste.section}"'


def _add_sentences(parent: Element, sentences: str) -> Element:
    paragraph = SubElement(parent, "p")
    paragraph.text, *pieces = sentences.split("`")
    for code, after in zip(pieces[::2], [*pieces[1::2], ""]):
        element = SubElement(paragraph, "code")
        element.text, element.tail = code, after
    return paragraph


def _costliest_lines(evidence: Evidence) -> list[Line]:
    on_line: dict[tuple[str, int], dict[Place, float]] = defaultdict(dict)
    for place, share in evidence.shares().items():
        on_line[place.file, place.line][place] = share
    lines = []
    for (file, number), shares in on_line.items():
        busiest, share = max(shares, key=lambda place: place.count), sum(shares.values())
        if number and share >= 0.005:
            code = evidence.program.lines[file][number - 1].strip()[:70]
            shown = "".join(c if c.isprintable() else " " for c in code)
            row = f"{share:5.0%} {busiest.count:12,}  {evidence.name_of(busiest)}: {shown}"
            lines.append(Line(file, number, share, row))
    return sorted(lines, key=lambda line: -round(line.share, 2))[:MOST_LINES]

"""The report that `why_slow` returns, as plain text and as a page."""

from collections import Counter
from collections.abc import Iterator
from textwrap import TextWrapper, fill
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from slow_to_fast.drawing.colours import ORANGE
from slow_to_fast.drawing.shapes import add_image, svg, to_element
from slow_to_fast.waste.findings.finding import Finding
from slow_to_fast.waste.notes import Notes
from slow_to_fast.waste.source import Function, Statement
from slow_to_fast.wording import plural

MOST_FUNCTIONS = 6  # we show the source of only the busiest
WIDTH, COLUMNS = 88, " times run  line"
BACKWARDS = (
    "Does the answer need everything that your program works out? If it needs only a little of"
    " the end result, could you start from that, and work backwards?"
)
BACKWARDS_IS_TAUGHT = (
    'lesson 1, "The optimised solution"',
    "01_supply_stacks.ipynb#The-optimised-solution",
)


class Section(NamedTuple):
    """In these sentences, the reader's own code stands between backticks."""

    heading: str
    evidence: str
    question: str
    advice: str  # this leads up to the link
    link: tuple[str, str]  # its words, and its address
    picture: Element | None = None


class Line(NamedTuple):
    number: int
    text: str
    times: int


class Report:
    """What `why_slow` saw. Show it in a notebook, or `print` it."""

    def __init__(self, opening: str, findings: list[Finding], notes: Notes) -> None:
        times = Counter(step for step in notes.trail if isinstance(step, Statement))
        self._opening = opening
        self._sections = list(map(_section, findings)) or [_nothing_found(times)]
        self._listings = list(_listings(times, [finding.statement for finding in findings]))

    def __str__(self) -> str:
        blocks = [fill(self._opening, WIDTH), *map(_as_text, self._sections)]
        for lines in self._listings:
            rows = (f"{_times(line)}{_numbered(line)}".rstrip() for line in lines)
            blocks.append("\n".join([COLUMNS, *rows]))
        return "\n\n".join(blocks)

    __repr__ = __str__

    def _repr_html_(self) -> str:
        # Without these classes, a "$" in the reader's code could be taken for a formula.
        classes = {"class": "aoc-report tex2jax_ignore mathjax_ignore"}
        page = Element("div", classes)
        _add_sentences(page, self._opening)
        for section in self._sections:
            _add_section(page, section)
        most = max((line.times for lines in self._listings for line in lines), default=0)
        for lines in self._listings:
            _add_listing(page, lines, most)
        return tostring(page, encoding="unicode", method="html")


def _as_text(section: Section) -> str:
    words, address = section.link
    sentences = section.evidence, section.question, f"{section.advice} {words}: {address}"
    wrapper = TextWrapper(WIDTH, "  ", "  ", break_long_words=False, break_on_hyphens=False)
    return "\n".join([section.heading, *map(wrapper.fill, sentences)])


def _add_section(page: Element, section: Section) -> None:
    box = SubElement(page, "div")
    box.set(
        "style", f"border-left:4px solid {ORANGE};padding:0 12px;margin:12px 0;max-width:720px"
    )
    SubElement(SubElement(box, "p"), "strong", style="font-size:1.15em").text = section.heading
    _add_sentences(box, section.evidence)
    if section.picture is not None:
        add_image(SubElement(box, "p"), section.picture)
    _add_sentences(box, section.question).set("style", "font-weight:600")
    words, address = section.link
    link = SubElement(_add_sentences(box, f"{section.advice} "), "a", href=address)
    link.text, link.tail = words, "."


def _add_listing(page: Element, lines: list[Line], most: int) -> None:
    """The more often a line ran, the deeper the colour behind its count."""
    listing = SubElement(page, "pre", style="white-space:pre;overflow-x:auto;margin:12px 0")
    SubElement(listing, "b").text = f"{COLUMNS}\n"
    for line in lines:
        heat = f"background-color:rgba(230,159,0,{0.5 * line.times / most:.2f})"
        count = SubElement(listing, "span", style=heat)
        count.text, count.tail = _times(line), f"{_numbered(line)}\n"


def _numbered(line: Line) -> str:
    return f"  {line.number:>4}  {line.text}"


def _times(line: Line) -> str:
    return f"{line.times:>10,}" if line.times else " " * 10


def _add_sentences(parent: Element, sentences: str) -> Element:
    paragraph = SubElement(parent, "p")
    paragraph.text, *pieces = sentences.split("`")
    for code, after in zip(pieces[::2], [*pieces[1::2], ""]):
        element = SubElement(paragraph, "code")
        element.text, element.tail = code, after
    return paragraph


def _place(statement: Statement) -> str:
    return f"line {statement.line}, in `{statement.function.name}`"


def _section(finding: Finding) -> Section:
    waste, picture = finding.waste, finding.picture
    return Section(
        waste.heading,
        f"Look at {_place(finding.statement)}. {finding.evidence}",
        finding.question,
        f"The way out is {waste.cure}. See",
        (waste.taught_in, waste.address),
        svg(finding.evidence.replace("`", ""), picture.height, [to_element(picture.scene)]),
    )


def _nothing_found(times: Counter[Statement]) -> Section:
    busiest = [
        f"{_place(each)} ({plural(count, 'time')})" for each, count in times.most_common(3)
    ]
    return Section(
        "We did not recognise any waste",
        "There may still be some, of a sort that we do not know or that shows only later. It"
        " can help to try a smaller input, such as the puzzle's example."
        + (f" The busiest lines were {'; '.join(busiest)}." if busiest else ""),
        BACKWARDS,
        "That question is the subject of",
        BACKWARDS_IS_TAUGHT,
    )


def _listings(times: Counter[Statement], named: list[Statement]) -> Iterator[list[Line]]:
    """The source of the busiest functions. An inner one is shown as part of its outer one."""
    work: Counter[Function] = Counter()
    at_line: Counter[tuple[str, int]] = Counter()
    for statement, count in times.items():
        work[statement.function] += count
        at_line[statement.function.code.co_filename, statement.line] += count
    shown = {function for function, _ in work.most_common(MOST_FUNCTIONS)}
    shown |= {statement.function for statement in named}
    for function in filter(shown.__contains__, work):
        if not any(function.code in other.code.co_consts for other in shown):
            file, numbers = function.code.co_filename, sorted(function.statements)
            indent = function.node.col_offset
            yield [Line(n, function.text_of(n)[indent:], at_line[file, n]) for n in numbers]

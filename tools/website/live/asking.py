"""What the page "Why is my answer wrong?" says. Each public function returns JSON.

The words come from the package. This lays them out as HTML, which a narrow screen can wrap.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from aoc_helpers._diagnosis.blocks import Block, Item, Paragraph, TinyInput
from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._input.recognising import NOT_OURS
from aoc_helpers._input.text import tidy
from aoc_helpers._record import PuzzleRecord
from aoc_helpers.errors import InputError
from aoc_helpers.puzzles import recognise


def identify(text: str) -> str:
    """Name the puzzle. A fault is not mentioned yet, because the reader may still be typing."""
    try:
        record, _ = _read(text)
    except InputError:
        return json.dumps({"puzzle": ""})
    _diagnosis_for(record)
    return json.dumps({"puzzle": _title(record)})


def ask(text: str, answer: str) -> str:
    """Judge the answer, and give away nothing that the reader has not typed."""

    def judge(record: PuzzleRecord[Any], puzzle: Any) -> Iterator[Block]:
        yield from map(Paragraph, record.notes(puzzle, spoil=False))
        if answer.strip():
            yield from _diagnosis_for(record).blocks(puzzle, None, answer)
        else:
            yield Paragraph("Now type or paste what your program printed, and press Enter.")

    return _reply(text, judge)


def reveal(text: str) -> str:
    return _reply(text, lambda record, puzzle: map(Paragraph, record.answers_and_notes(puzzle)))


@lru_cache(maxsize=1)
def _read(text: str) -> tuple[PuzzleRecord[Any], Any]:
    record = recognise(text := tidy(text))
    return record, record.parse(text)


def _diagnosis_for(record: PuzzleRecord[Any]) -> Diagnosis:
    name = f"aoc_helpers.{record.name}.mistakes"
    if not find_spec(name):  # a puzzle need not have a catalogue of mistakes
        return Diagnosis(record)
    mistakes = import_module(name)
    return Diagnosis(record, mistakes.IMITATOR, mistakes.CLUES)


def _title(record: PuzzleRecord[Any]) -> str:
    return f"This is an input for {record.title}."


def _reply(text: str, write: Callable[[PuzzleRecord[Any], Any], Iterable[Block]]) -> str:
    page, title = Element("div"), ""
    try:
        record, puzzle = _read(text)
    except InputError as error:
        SubElement(page, "p").text = "Your input cannot be read."
        SubElement(page, "pre").text = str(error)
        if NOT_OURS in str(error):
            link = SubElement(SubElement(page, "p"), "a", href="why_slow.html")
            link.text = "Why is my program slow?"
            link.tail = " works for any puzzle, if your trouble is a program that never ends."
    else:
        title = _title(record)
        lay_out(page, write(record, puzzle))
        link = SubElement(SubElement(page, "p"), "a", target="_blank")
        link.set("href", record.lesson.replace(".ipynb", ".html"))
        link.text = "Read the lesson on this puzzle, in a new tab"
    html = tostring(page, encoding="unicode", method="html")
    return json.dumps({"puzzle": title, "html": html})


def lay_out(page: Element, blocks: Iterable[Block]) -> None:
    """Add a reply to the page. Each tiny input is long, so it is folded away."""
    for block in blocks:
        match block:
            case Paragraph():
                SubElement(page, "p").text = block.words
            case Item():
                items = _list_ending(page)
                if block.is_nested:
                    items = _list_ending(items[-1])
                SubElement(items, "li").text = block.sentence
            case TinyInput():
                fold = SubElement(page, "details")
                SubElement(fold, "summary").text = block.heading
                SubElement(fold, "pre").text = block.text.rstrip("\n")
                SubElement(fold, "p").text = "Step by step:"
                SubElement(fold, "pre").text = block.steps


def _list_ending(parent: Element) -> Element:
    """The list that this element ends with. One is started if it ends with anything else."""
    return parent[-1] if len(parent) and parent[-1].tag == "ul" else SubElement(parent, "ul")

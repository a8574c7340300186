"""What the page "Why is my answer wrong?" says. Each public function returns JSON.

The words come from the package. This lays them out as HTML, which a narrow screen can wrap.
"""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._input.text import tidy
from aoc_helpers._record import PuzzleRecord
from aoc_helpers.errors import InputError
from aoc_helpers.puzzles import recognise

_TINY_INPUT = re.compile(r"(?m)^--- (.*) ---$")


def identify(text: str) -> str:
    """Name the puzzle. A fault is not mentioned yet, because the reader may still be typing."""
    try:
        record, _ = _read(text)
    except InputError:
        return json.dumps({"puzzle": ""})
    _why_wrong_for(record)
    return json.dumps({"puzzle": _title(record)})


def ask(text: str, answer: str) -> str:
    """Judge the answer, and give away nothing that the reader has not typed."""

    def judge(record: PuzzleRecord[Any], puzzle: Any) -> list[str]:
        notes = record.notes(puzzle, spoil=False)
        if not answer.strip():
            return [*notes, "Now type or paste what your program printed, and press Enter."]
        return [*notes, _why_wrong_for(record)(puzzle, None, answer)]

    return _reply(text, judge)


def reveal(text: str) -> str:
    return _reply(text, PuzzleRecord.answers_and_notes)


@lru_cache(maxsize=1)
def _read(text: str) -> tuple[PuzzleRecord[Any], Any]:
    record = recognise(text := tidy(text))
    return record, record.parse(text)


def _why_wrong_for(record: PuzzleRecord[Any]) -> Callable[[Any, None, str], str]:
    """A puzzle need not have a catalogue of mistakes."""
    name = f"aoc_helpers.{record.name}.mistakes"
    return import_module(name).why_wrong if find_spec(name) else Diagnosis(record).reply


def _title(record: PuzzleRecord[Any]) -> str:
    return f"This is an input for {record.title}."


def _reply(text: str, write: Callable[[PuzzleRecord[Any], Any], list[str]]) -> str:
    page, title = Element("div"), ""
    try:
        record, puzzle = _read(text)
    except InputError as error:
        SubElement(page, "p").text = "Your input cannot be read."
        SubElement(page, "pre").text = str(error)
    else:
        title = _title(record)
        lay_out(page, "\n\n".join(write(record, puzzle)))
        link = SubElement(SubElement(page, "p"), "a", target="_blank")
        link.set("href", record.lesson.replace(".ipynb", ".html"))
        link.text = "Read the lesson on this puzzle, in a new tab"
    html = tostring(page, encoding="unicode", method="html")
    return json.dumps({"puzzle": title, "html": html})


def lay_out(page: Element, reply: str) -> None:
    """Add a plain-text reply to the page. Each tiny input is long, so it is folded away."""
    prose, *folds = _TINY_INPUT.split(reply)
    _add_prose(page, prose)
    for heading, content in zip(folds[::2], folds[1::2]):
        fold = SubElement(page, "details")
        SubElement(fold, "summary").text = heading
        tiny, label, steps = content.partition("Step by step:")
        SubElement(fold, "pre").text = tiny.strip("\n")
        steps, _, after = steps.strip("\n").partition("\n\n")
        SubElement(fold, "p").text = label
        SubElement(fold, "pre").text = steps
        _add_prose(page, after)


def _add_prose(page: Element, prose: str) -> None:
    """Undo the wrapping. An item starts with a dash, and its further lines are indented."""
    for block in re.split(r"\n\n+|\n(?= *- )", prose.strip("\n")):
        if item := re.match(r"( *)- (.*(?:\n .*)*)", block):
            items = _list_ending(page)
            if item[1]:  # it is indented, so it belongs to the item above
                items = _list_ending(items[-1])
            SubElement(items, "li").text = " ".join(item[2].split())
            block = block[item.end() :]
        if block.strip():
            SubElement(page, "p").text = " ".join(block.split())


def _list_ending(parent: Element) -> Element:
    """The list that this element ends with. One is started if it ends with anything else."""
    return parent[-1] if len(parent) and parent[-1].tag == "ul" else SubElement(parent, "ul")

"""The replies of the page "Why is my answer wrong?". None of this needs a browser."""

import json
import re
from xml.etree.ElementTree import Element, tostring

import pytest
from bs4 import BeautifulSoup

from aoc_helpers._diagnosis.blocks import Item, Paragraph
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.puzzles import PUZZLES
from tools.website.live import asking


def shown(reply):
    return BeautifulSoup(json.loads(reply)["html"], "html.parser")


def full_input(record):
    return (HOME / "inputs" / f"{record.name}_full.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("record", PUZZLES, ids=lambda record: record.name)
def test_the_puzzle_is_recognised_and_its_answers_are_shown_only_on_request(record):
    text = full_input(record).replace("\n", "\r\n")
    answers = [str(record.solve(record.parse(text), part)) for part in (1, 2)]
    assert record.title in json.loads(asking.identify(text))["puzzle"]
    wrong = answers[0][1:] + "7"
    for reply in (asking.ask(text, ""), asking.ask(text, wrong)):
        assert not any(answer in reply for answer in answers)
    assert all(answer in shown(asking.reveal(text)).text for answer in answers)


@pytest.mark.parametrize("record", PUZZLES, ids=lambda record: record.name)
def test_laying_out_a_reply_loses_no_word_and_keeps_each_tiny_input_whole(record):
    text = full_input(record)
    puzzle = record.parse(text)
    wrong = "QZQZQZQZQ" if isinstance(record.part1(puzzle), str) else "123457"
    reply = asking._diagnosis_for(record).reply(puzzle, None, wrong)
    page = shown(asking.ask(text, wrong))
    page.a.decompose()
    assert re.findall(r"\w+", page.get_text(" ")) == re.findall(r"\w+", reply)
    assert page("details")
    for fold in page("details"):
        part, answer = re.search(r"part (\d) is (\w+)", fold.summary.text).groups()
        assert str(record.solve(record.parse(fold.pre.text), int(part))) == answer


def test_items_become_lists():
    nested = [Item("Two.", is_nested=True), Item("Three.", is_nested=True)]
    items = [Item("one, with either:"), *nested, Item("Four.")]
    blocks = [Paragraph("It is from:"), *items, Paragraph("The end.")]
    asking.lay_out(page := Element("div"), blocks)
    assert tostring(page, encoding="unicode") == (
        "<div><p>It is from:</p><ul><li>One, with either:<ul><li>Two.</li><li>Three.</li></ul>"
        "</li><li>Four.</li></ul><p>The end.</p></div>"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Player 1 starting position: 4\nPlayer 2 starting position: 11", "line 2"),
    ],
)
def test_a_bad_input_is_refused_with_its_cause_but_not_while_it_is_typed(text, cause):
    assert cause in shown(asking.ask(text, "5")).text
    assert cause in shown(asking.reveal(text)).text
    assert json.loads(asking.identify(text)) == {"puzzle": ""}


def test_only_an_input_for_another_puzzle_leads_to_the_page_for_slow_programs():
    assert shown(asking.ask("R4, L2, R1", "5")).a["href"] == "why_slow.html"
    assert "why_slow" not in asking.ask("", "5") + asking.ask("7 9", "5")


def test_a_part_with_no_answer_is_explained():
    text = (HOME / "tests" / "messy_inputs" / "discs-never-line-up.txt").read_text("utf-8")
    assert "Part 1 has no answer" in shown(asking.reveal(text)).text


@pytest.mark.parametrize(
    ("text", "answer"), [("7 9\n<img src=x>", "5"), ("7 9", "<img src=x>")]
)
def test_a_readers_text_stays_text(text, answer):
    page = shown(asking.ask(text, answer))
    assert "<img src=x>" in page.text and not page.img

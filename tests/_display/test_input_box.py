from datetime import UTC, datetime

from aoc_helpers import discs
from aoc_helpers.dice import explorers as dice_explorers
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import explorers as stacks_explorers
from tests.controls import set_controls


def upload(explorer, content):
    file = {"name": "input.txt", "type": "text/plain", "size": len(content)}
    file |= {"content": memoryview(content), "last_modified": datetime.now(UTC)}
    set_controls(explorer, upload=[file])


def test_the_box_answers_whichever_came_last():
    explorer = dice_explorers.own_input((1, 1))
    set_controls(explorer, paste="4 8", answer="246595")
    assert "Part 1: 739785\nPart 2: 444356092776315" in explorer.caption
    assert "Counting turns" in explorer.caption
    upload(explorer, "8 9".encode("utf-16"))
    assert '"input.txt":\nPart 1: 512442' in explorer.caption
    upload(explorer, b"")
    assert explorer.caption == "the input is empty"


def test_the_box_shows_markup_as_text():
    explorer = stacks_explorers.own_input(stacks_cases.EXAMPLE)
    set_controls(explorer, paste="<b>hello</b>")
    assert explorer.caption.startswith('line 1: "<b>hello</b>"')
    assert "&lt;b&gt;hello" in explorer._page.value


def test_the_box_keeps_part_1_when_part_2_has_no_answer():
    explorer = discs_explorers.own_input(discs_cases.EXAMPLE)
    set_controls(explorer, paste=discs.to_text((Disc(1, 11, 0),)), answer="3", part=2)
    assert "Part 1: 10\nPart 2 has no answer" in explorer.caption


def test_the_box_relabels_an_axis_whose_limits_stay_the_same():
    gapped = (Disc(1, 5, 4), Disc(4, 2, 1))
    repainted = discs_explorers.own_input(discs_cases.EXAMPLE)
    set_controls(repainted, paste=discs.to_text(gapped))
    assert repainted.children[-1].value == discs_explorers.own_input(gapped).children[-1].value


def test_an_empty_box_spoils_nothing_until_it_is_given_an_input():
    box = dice_explorers.own_input()
    assert ("Part" in box.caption, bool(box.children[-1].value)) == (False, False)
    set_controls(box, paste="4 8")
    assert ("Part" in box.caption, bool(box.children[-1].value)) == (True, True)

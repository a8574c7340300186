"""The list of turns, in a real kernel."""

import pytest

from aoc_helpers._launch.server_extension import WIDGET_VIEW, keep_only_stills
from aoc_helpers._lesson.turn_list import STILL

SET_UP = """
from aoc_helpers import discs
from aoc_helpers._checks import scale
from aoc_helpers._lesson import turns
from aoc_helpers.discs import checks
from aoc_helpers.notebook import Lesson, Turn, compare
lesson = Lesson()
scale.FEW_SECONDS = 0.2
"""
DECLARED = "Turn('Turn <b>1</b>', checks.part1, at_scale=True)"
HEADING_ONLY = "'Turn <b>1</b>'"  # as in the lessons of release 0.3.0
TURN = "def my_sieve(tower):\n    {}\nchecks.part1(my_sieve, at_scale=True)"
RIGHT = TURN.format("return discs.part1(tower)")
SLOW = TURN.format("for _ in range(answer := discs.part1(tower)): pass\n    return answer")
PASSED, FAILED, UNTRIED = "✓ passed", "✗ failed", "○ not yet tried"


@pytest.fixture
def lesson(run_in_kernel):
    """Shows a list of one turn. Gives a function that runs a cell, and then reads the list."""

    def start(turn):
        on_show = []

        def run(code, cell="scratch"):
            texts = [o["data"]["text/plain"] for o in run_in_kernel(code, cell) if "data" in o]
            on_show.extend(text for text in texts if text != STILL)
            return on_show[-1].partition(":")[0]

        run_in_kernel(SET_UP + "turns._verdicts.clear()")
        assert run(f"lesson.list_turns(my_sieve={turn})", cell="list") == UNTRIED
        return run

    return start


each_way = pytest.mark.parametrize(
    "turn", [DECLARED, HEADING_ONLY], ids=["declared", "heading"]
)


@each_way
def test_the_list_shows_the_last_verdict_of_the_turns_check(lesson, turn):
    run = lesson(turn)
    for code, outcome in [
        (TURN.format("return 0"), FAILED),
        (TURN.format("raise NotImplementedError"), UNTRIED),
        (f"{RIGHT}\na typo", UNTRIED),  # nothing in this cell runs
        (f"{RIGHT}\ntypo", PASSED),
        (TURN.format("1 / 0"), FAILED),
        ("my_sieve = lambda tower: discs.part1(tower)\nchecks.part1(my_sieve, True)", PASSED),
    ]:
        assert run(code, cell="turn") == outcome, code


@each_way
def test_an_easier_check_does_not_pass_a_turn_that_was_refused_as_slow(lesson, turn):
    run = lesson(turn)
    assert run(SLOW, cell="turn") == FAILED
    for code in ("checks.part1(my_sieve)", "compare(my_sieve, my_sieve, lambda _: ())", "pass"):
        assert run(code) == FAILED


@each_way
def test_nothing_else_undoes_a_pass(lesson, turn):
    run = lesson(turn)
    assert run(RIGHT, cell="turn") == PASSED
    for code in (
        "checks.part2(my_sieve)",
        "my_sieve(None)",
        "checks.part1(lambda tower: 0, at_scale=True)  # or my_sieve",
        SET_UP,
    ):
        assert run(code) == PASSED


def test_a_turn_that_is_edited_to_ask_for_less_does_not_pass(lesson):
    assert lesson(DECLARED)(RIGHT.replace(", at_scale=True", ""), cell="turn") == UNTRIED


def test_asking_for_more_can_pass_a_turn_but_cannot_fail_it(lesson):
    run = lesson("Turn('A naive turn', checks.part1)")
    assert run(RIGHT) == PASSED
    assert run(SLOW) == PASSED


def test_compare_can_be_the_turns_check(lesson):
    run = lesson("Turn('Sizes', compare, slow=abs)")
    assert run("my_sieve = lambda n: n % 5\ncompare(my_sieve, abs, int)") == FAILED
    assert run("compare(my_sieve, abs, int, sizes=[1])") == FAILED
    assert run("compare(my_sieve, my_sieve, int)") == FAILED
    assert run("my_sieve = lambda n: n\ncompare(my_sieve, abs, int)") == PASSED


def test_a_heading_stays_text_and_a_stored_list_says_that_it_is_a_still(run_in_kernel):
    rows, note = run_in_kernel(f"{SET_UP}lesson.list_turns(my_sieve={DECLARED})", cell="list")
    assert ">Turn &lt;b&gt;1&lt;/b&gt;</a>" in rows["data"]["text/html"]
    assert WIDGET_VIEW in note["data"]
    keep_only_stills({"cells": [{"outputs": [note]}]})
    assert note["data"] == {"text/plain": STILL, "text/html": f"<em>{STILL}</em>"}

"""The list of turns, in a real kernel."""

import pytest

SET_UP = """
from aoc_helpers import dice
from aoc_helpers.dice import checks
from aoc_helpers.notebook import Lesson
lesson = Lesson()
"""
LIST = "lesson.list_turns(my_part1='Turn <b>1</b>', my_other='Turn 2')"
TURN = "def my_part1(starts):\n    {}\nchecks.part1(my_part1)"
RIGHT = TURN.format("return dice.part1(starts)")


def lists(outputs):
    return [output["data"]["text/plain"] for output in outputs if "data" in output]


@pytest.fixture
def run(run_in_kernel):
    run_in_kernel(SET_UP)
    run_in_kernel(RIGHT, cell="turn")
    run_in_kernel(LIST)
    return run_in_kernel


@pytest.mark.parametrize(
    ("code", "outcome"),
    [
        (RIGHT, "✓ passed"),
        (TURN.format("raise NotImplementedError"), "○ not yet tried"),
        ("def my_part1(starts):\n    return 0", "○ not yet tried"),
        (TURN.format("return 0"), "✗ failed"),
        (TURN.format("return ("), "✗ failed"),
        (TURN.format("if 1:\n        a\n      b"), "✗ failed"),
        (f"1 / 0\n{RIGHT}", "✗ failed"),
        ("nothing of the turn is left", "✗ failed"),
    ],
    ids=range(8),
)
def test_running_a_turn_again_updates_the_list_on_show(run, code, outcome):
    assert lists(run(code, cell="turn")) == [
        f"{outcome}: Turn <b>1</b>\n○ not yet tried: Turn 2"
    ]


def test_other_cells_and_a_second_set_up_leave_a_pass_alone(run):
    run("my_part1(None)", cell="scratch")
    run("checks.part1(lambda starts: 0)  # or my_part1", cell="ours")
    run(SET_UP)
    assert lists(run(LIST))[0].startswith("✓ passed")


def test_a_heading_stays_text(run):
    (output,) = run(LIST)
    assert ">Turn &lt;b&gt;1&lt;/b&gt;</a>" in output["data"]["text/html"]

"""pdb in a checked function, in a real kernel."""

import time

from tests.kernel import text_of

SET_UP = """
import pdb, time
from aoc_helpers import dice
from slow_to_fast.running import attempt
from aoc_helpers.dice import checks
from aoc_helpers.notebook import Lesson, stop_after
attempt.PATIENCE_SECONDS = 0.5
lesson = Lesson(seconds_per_cell=1)

def work(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end: pass
"""
TURN = """
def my_part1(starts):
    if starts == (4, 8):
        {}
    return dice.part1(starts)
checks.part1(my_part1)
"""


def typing(kernel, code, *lines):
    kernel.run(SET_UP)
    cell = kernel.start(code)
    for line in lines:
        kernel.wait_for_prompt()
        kernel.type(line)
    return text_of(kernel.outputs_of(cell))


def verdict(kernel):
    return kernel.run("lesson.list_turns(my_part1='Turn')")[0]["data"]["text/plain"]


def test_pdb_replies_and_its_time_is_not_charged_to_the_function(kernel):
    lines = ["p starts[0] * 1111", "print('ab' * 2)", "work(1.2)", "next", "continue"]
    shown = typing(kernel, TURN.format("pdb.set_trace()"), *lines)
    assert "4444\n" in shown and "abab\n" in shown and "my_part1" in shown
    assert "✓ Agrees" in shown


def test_quitting_pdb_gives_no_verdict(kernel):
    kernel.run(SET_UP + TURN.format("pass"))
    assert "✗" not in typing(kernel, TURN.format("pdb.set_trace()"), "quit")
    assert verdict(kernel) == "✓ passed: Turn"


def test_a_loop_that_runs_away_after_a_pause_is_still_stopped(kernel):
    shown = typing(kernel, TURN.format("pdb.set_trace(); work(600)"), "continue")
    assert "stopped after 0.5 seconds" in shown


def test_a_pause_is_not_a_wait_for_stop_after(kernel):
    kernel.run(SET_UP)
    cell = kernel.start("@stop_after(0.2)\ndef f():\n    pdb.set_trace()\n    print('on')\nf()")
    kernel.wait_for_prompt()
    time.sleep(2)
    kernel.type("continue")
    assert text_of(kernel.outputs_of(cell)).endswith("on\n")

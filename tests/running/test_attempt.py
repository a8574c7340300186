"""What only shows in a real kernel."""

CELL = """\
from slow_to_fast.running import attempt
from aoc_helpers.dice import checks
attempt.PATIENCE_SECONDS = 1

def mine(starts):
    while True:
        {}

checks.part1(mine)
"""


def test_a_crash_shows_the_line_from_the_readers_cell(run_in_kernel):
    (error,) = run_in_kernel(CELL.format("starts[2]"))
    assert error["traceback"][-2:] == ["  line 7, in mine:", "    starts[2]"]


def test_an_endless_loop_that_displays_is_cut_short(run_in_kernel):
    *shown, error = run_in_kernel(CELL.format("display(starts)"))
    assert [output["data"]["text/plain"] for output in shown] == ["(1, 1)"] * 3
    assert "stopped after 1 second" in error["evalue"]

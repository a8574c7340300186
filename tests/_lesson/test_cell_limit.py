"""The limit on each cell, in a real kernel."""

import pytest

from tests.kernel import text_of

SET_UP = "from aoc_helpers.notebook import Lesson\nlesson = Lesson(seconds_per_cell={})"
CHOOSE_TIMER = """
from slow_to_fast.running import timers, limits
limits.has_signals, limits.MOST_BYTES = {}, 50_000_000
"""
HOARD = "hoard.append(b'x' * 100_000 + bytes([sum(range(10_000)) % 256]))"


@pytest.fixture(params=["timers.has_signals", "lambda: False"], ids=["signal", "thread"])
def run(run_in_kernel, request):
    """Runs a cell, and returns all that it showed."""

    def run(code):
        return text_of(run_in_kernel(code))

    assert run(CHOOSE_TIMER.format(request.param) + SET_UP.format(0.3)) == ""
    return run


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "def spin():\n    while True: pass\nspin()",
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "import asyncio\nawait asyncio.sleep(0)\nwhile True: pass",
        "limits.run_within(600, lambda: any(False for _ in iter(int, 1)))",
    ],
    ids=["loop", "function", "bare except", "await", "inner limit"],
)
def test_an_endless_cell_says_why_it_stopped_and_the_next_one_runs(run, code):
    shown = run(code + "\nprint('went' + ' on')")
    assert shown.startswith("This cell was stopped after 0.3 seconds, here:")
    assert "raise `seconds_per_cell`" in shown and "went on" not in shown
    assert run("import sys\nprint(sys.gettrace(), sys.exception())") == "None None\n"


def test_running_the_set_up_again_replaces_the_limit(run):
    work = "import time\nend = time.process_time() + 0.8\nwhile time.process_time() < end: pass"
    assert "was stopped" in run(work)
    for seconds, in_force in ((60, 1), (None, 0)):
        run(SET_UP.format(seconds))
        assert (
            run(f"{work}\nprint(len(limits._limits_of[limits.get_ident()]))") == f"{in_force}\n"
        )


def test_memory_stops_a_cell_but_inside_a_check_it_stops_only_the_function(run):
    run(SET_UP.format(60))
    function = f"def hoarding(starts):\n    while True: {HOARD}\n"
    shown = run(
        f"from aoc_helpers.dice import checks\nhoard = []\n{function}checks.part1(hoarding)"
    )
    assert shown.startswith("✗") and "of memory" in shown
    assert run(f"while True: {HOARD}").startswith("This cell was stopped before it could use")
    run("del hoard")


def test_an_ordinary_error_shows_none_of_our_code(run):
    shown = run("1 / 0")
    assert "ZeroDivisionError" in shown and "aoc_helpers" not in shown


def test_a_cell_may_wait_for_as_long_as_it_likes(run):
    run("import subprocess, sys, time")
    busy = "import time\\nwhile time.process_time() < 0.6: pass"
    waits = f"time.sleep(1.5)\nsubprocess.run([sys.executable, '-c', '{busy}'], check=True)"
    assert run(f"{waits}\nprint('done')") == "done\n"


def test_a_console_on_a_subshell_leaves_the_running_cell_its_limit(kernel):
    console = kernel.new_subshell()
    kernel.run(SET_UP.format(1) + "\nimport time\nhas_begun = has_typed = False")
    cell = kernel.start(
        "has_begun = True\nwhile not has_typed: time.sleep(0.05)\nwhile True: pass"
    )
    kernel.run("while not has_begun: time.sleep(0.05)", subshell=console)
    kernel.run("has_typed = True", subshell=console)
    assert "This cell was stopped after 1 second" in text_of(kernel.outputs_of(cell))


@pytest.mark.slow
def test_a_cell_that_is_very_deep_in_a_recursion_is_stopped(kernel):
    kernel.run(CHOOSE_TIMER.format("timers.has_signals") + "limits.MOST_BYTES = 10**9")
    kernel.run(SET_UP.format(2) + "\nimport sys\nsys.setrecursionlimit(10**6)")
    deep = "def down(n):\n    if n: down(n - 1)\n    while True: pass\ndown(900_000)"
    assert "This cell was stopped after 2 seconds" in text_of(kernel.run(deep))

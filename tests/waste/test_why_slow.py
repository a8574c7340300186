"""`why_slow` takes any function that a reader has written, and always comes back."""

import functools
import os
import re
import subprocess
import sys
from base64 import b64decode
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup

from aoc_helpers._input.shipped_files import HOME
from benchmarks.waste import load
from slow_to_fast import why_slow
from slow_to_fast.errors import CheckError
from tests.waste.reports import headings, report_on, write
from tests.waste.test_findings import SAME_CALL, ways


def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments):
        return function(*arguments)

    return wrapper


@logged
def decorated_ways(steps):
    return 1 if steps < 2 else decorated_ways(steps - 1) + decorated_ways(steps - 2)


class Stairs:
    def ways(self, steps):
        return 1 if steps < 2 else self.ways(steps - 1) + self.ways(steps - 2)


def chatty_ways(steps):
    print("climbing", steps)
    return 1 if steps < 2 else chatty_ways(steps - 1) + chatty_ways(steps - 2)


def careful_ways(steps):
    try:
        return 1 if steps < 2 else careful_ways(steps - 1) + careful_ways(steps - 2)
    except Exception:
        return 0


WRAPPED = [functools.partial(ways), lambda steps: ways(steps)]


@pytest.mark.parametrize(
    "function", [decorated_ways, Stairs().ways, chatty_ways, careful_ways, *WRAPPED]
)
def test_a_function_may_be_written_in_any_way(function, capsys):
    report = report_on(function, 14)
    assert headings(report) == [SAME_CALL]
    assert "not a proof" in report
    assert capsys.readouterr().out == ""


def test_a_crash_is_reported_with_its_line():
    def mean(numbers):
        return sum(numbers) / len(numbers)

    line = mean.__code__.co_firstlineno + 1
    assert f"`mean` crashed on line {line}, with ZeroDivisionError" in report_on(mean, [])


def test_the_costliest_lines_are_shown_with_how_often_they_ran():
    def add_up(count):
        total = 0
        for number in range(count):
            total += number
        return total

    line = add_up.__code__.co_firstlineno + 3
    assert f"1,234 line {line}: total += number" in report_on(add_up, 1234)


MEMO, CALLS = {}, 0


class Tally:
    seen = []  # noqa: RUF012


def test_arguments_globals_and_code_are_left_as_they_were():
    noted = []

    def change_everything(rows, *, times, default=[]):  # noqa: B006
        global CALLS, NEW
        for n in range(times):
            CALLS, NEW, MEMO[n] = CALLS + 1, n, n
            for each in (rows[0], noted, Tally.seen, default):
                each.append(n)

    rows, code = [[1, 2]], change_everything.__code__
    assert " 5 line" in report_on(change_everything, rows, times=5)
    assert (rows, noted, MEMO, CALLS, Tally.seen) == ([[1, 2]], [], {}, 0, [])
    assert "NEW" not in globals() and change_everything.__code__ is code
    assert change_everything.__kwdefaults__ == {"default": []}


class Nosy:
    __slots__ = ("size",)

    def __getattr__(self, name):
        raise SystemExit(f"asked for {name}")


class Pair(NamedTuple):
    low: int
    high: int

    def total(self):
        return sum(n for n in range(self.low, self.high))


def test_looking_at_an_object_runs_none_of_its_code():
    def hold():
        nosy = Nosy()
        for nosy.size in range(5):
            pass

    assert "finished by itself" in report_on(hold)


def test_the_method_of_a_named_tuple_is_watched():
    assert re.search(r" 300 line \d+: return sum", report_on(Pair(0, 300).total))
    assert Pair(1, 3).total() == 3


def test_a_script_is_watched_from_a_notebook_too(tmp_path, capsys):
    source = """
        import os, sys
        os.chdir("..")
        sys.stdout.buffer.write(b"hidden")
        def ways(n):
            return 1 if n < 2 else ways(n - 1) + ways(n - 2)
        ways(int(sys.argv[1]))
    """
    before = os.getcwd(), sys.argv[:], sys.path[:], sys.modules["__main__"]
    assert headings(report_on(write(tmp_path, source), 90, seconds=300)) == [SAME_CALL]
    assert (os.getcwd(), sys.argv, sys.path, sys.modules["__main__"]) == before
    assert capsys.readouterr().out == ""


def test_a_function_from_a_time_cell_is_named_as_unseen(run_in_kernel):
    run_in_kernel("%%time\ndef hidden(n):\n    return n")
    run_in_kernel("from slow_to_fast import why_slow\ndef seen(n):\n    return hidden(n)")
    (output,) = run_in_kernel("print(why_slow(seen, 3))")
    assert "We could not see inside `hidden`" in " ".join(output["text"].split())


def test_the_clock_stops_it_where_there_are_no_signals(monkeypatch):
    """On Windows another thread stops the program, and might be a moment too late."""
    monkeypatch.setattr("slow_to_fast.running.limits.has_signals", lambda: False)
    monkeypatch.setattr("slow_to_fast.waste.why_slow.FUNCTION_SECONDS", 0.1)
    for _ in range(5):
        assert "The clock cut us short" in report_on(spin)


def spin():
    while True:
        hash(str(1))


def test_a_fault_of_ours_is_not_blamed_on_the_reader(monkeypatch):
    monkeypatch.setattr("slow_to_fast.waste.recording.variables_in", lambda _: 1 / 0)
    report = " ".join(str(why_slow(ways, 5)).split())
    assert "finished by itself" in report and "A fault of ours (ZeroDivisionError)" in report


def test_the_cure_is_a_link_only_where_the_lesson_is(tmp_path, monkeypatch):
    report = why_slow(ways, 12)
    monkeypatch.chdir(tmp_path)
    assert "<a " not in report._repr_html_() and "lesson 3" in report._repr_html_()
    monkeypatch.chdir(HOME / "notebooks")
    assert 'href="03_dirac_dice.ipynb#Equal-states-have' in report._repr_html_()


def doubles_a_list(items):
    while True:
        items = items + items


def doubles_in_place(items):
    for _ in range(100):
        items *= 2


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak memory")
@pytest.mark.parametrize("function", ["doubles_a_list", "doubles_in_place"])
@pytest.mark.parametrize("items", [[1, 2], "ab"])
def test_doubling_is_stopped_under_a_gigabyte(function, items):
    program = f"""
from tests.waste.test_why_slow import *
why_slow({function}, {items!r})
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=HOME)) < 10**6


def test_a_readers_text_stays_text():
    def tags(items):
        for _ in range(100):
            items = [item for item in items for _ in "ab" if item != "<b>&"]

    page = BeautifulSoup(why_slow(tags, ["<script>x</script>"])._repr_html_(), "html.parser")
    assert 'if item != "<b>&"' in page.text and not page.script
    picture = fromstring(b64decode(page.img["src"].partition(",")[2]))
    assert "'<script>x</script>'" in picture.itertext()


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ((ways(5),), "needs the function itself"),
        ((sorted, [2, 1]), "cannot find the Python source of sorted"),
        ((ways, (number for number in [1])), "could not copy them"),
    ],
)
def test_a_wrong_call_says_what_to_do(call, advice):
    with pytest.raises(CheckError, match=advice):
        why_slow(*call)


@pytest.mark.slow
def test_a_report_is_the_same_under_any_hash_seed():
    program = """
from benchmarks.waste import load, why_slow
from slow_to_fast.waste import why_slow as module
module.FUNCTION_SECONDS = 300
for each in map(load, ["y2021_14_polymer_string", "y2024_19_towels_nested"]):
    print(ascii(why_slow(each.solve, *each.arguments())._repr_html_()))
"""
    reports = {
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=HOME, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(reports) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "y2015_20_elf_deliveries",
        "y2017_13_firewall_delay",
        "y2018_12_plant_pots",
        "y2020_15_memory_list",
        "y2021_22_reactor_cubes",
        "y2022_17_falling_rocks",
        "y2024_21_keypad_presses",
    ],
)
def test_it_finds_the_waste_in_programs_that_were_written_without_it(name):
    program = load(name)
    assert headings(report_on(program.solve, *program.arguments()))[0] in program.WASTE

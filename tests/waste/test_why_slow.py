"""`why_slow` takes any function that a reader has written, and always comes back."""

import functools
import os
import subprocess
import sys
from base64 import b64decode
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup

from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.notebook import why_slow
from benchmarks.waste import PROGRAMS, examine
from slow_to_fast.errors import CheckError
from tests.waste.reports import headings, report_on
from tests.waste.test_findings import FEW_KINDS, SAME_CALL, ways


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
    report = report_on(function, 90)
    assert headings(report) == [SAME_CALL]
    assert "not a proof" in report
    assert capsys.readouterr().out == ""


def test_a_crash_is_reported_with_its_line():
    def mean(numbers):
        return sum(numbers) / len(numbers)

    line = mean.__code__.co_firstlineno + 1
    assert f"`mean` crashed on line {line}, with ZeroDivisionError" in report_on(mean, [])


def test_the_source_is_shown_with_how_often_each_line_ran():
    def add_up(count):
        total = 0
        for number in range(count):
            total += number
        return total

    line = add_up.__code__.co_firstlineno + 3
    assert f"1,234 {line} total += number" in report_on(add_up, 1234)


def test_the_arguments_are_left_as_they_were():
    def grow(rows):
        for _ in range(10**9):
            rows[0] += rows[0]

    rows = [[1, 2]]
    why_slow(grow, rows)
    assert rows == [[1, 2]]


def doubles_a_list(items):
    while True:
        items = items + items


def doubles_in_place(items):
    for _ in range(100):
        items *= 2


@pytest.mark.parametrize("function", [doubles_a_list, doubles_in_place])
@pytest.mark.parametrize("items", [[1, 2], "ab"])
def test_doubling_is_stopped_by_counting_long_before_memory_is_full(function, items):
    report = report_on(function, items)
    assert headings(report) == [FEW_KINDS] and "had to stop" not in report
    length = report.partition("grew from 2 to ")[2].split()[0]
    assert int(length.replace(",", "")) < 40_000_000


def test_the_tracer_that_was_there_before_is_put_back():
    def debugger(*_):
        return None

    earlier = sys.gettrace()
    sys.settrace(debugger)
    try:
        why_slow(ways, 90)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(earlier)


def test_a_readers_text_stays_text():
    def tags(items):
        while items != "<b>&":
            items = items + items

    page = BeautifulSoup(why_slow(tags, ["<script>x</script>"])._repr_html_(), "html.parser")
    assert 'while items != "<b>&":' in page.pre.text and not page.script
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
    program = (
        "from aoc_helpers.notebook import why_slow\n"
        "from benchmarks.slow_programs import y2021_14_polymer_string as polymer\n"
        "from benchmarks.slow_programs import y2024_19_towels_nested as towels\n"
        "for each in (polymer, towels):\n"
        "    print(ascii(why_slow(each.solve, *each.arguments())._repr_html_()))\n"
    )
    reports = {
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=HOME, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(reports) == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="`examine` reads the peak memory")
def test_it_finds_the_waste_in_programs_that_were_written_without_it():
    results = list(map(examine, PROGRAMS))
    slow = [result for result in results if result.labels]
    assert sum(result.is_found for result in slow) >= 0.8 * len(slow)
    assert sum(result.is_false for result in results) <= 0.1 * len(results)
    assert not any(result.found for result in results if not result.labels)

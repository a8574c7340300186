import io
import pydoc
import sys
from collections import deque
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module

import numpy as np
import pytest

from aoc_helpers import dice
from aoc_helpers._checks.check import Check
from aoc_helpers.notebook import compare
from tests.sample_inputs import SOLVERS
from tests.verdicts import failure, passes


@Check(dice.RECORD, [((4, 8), 2), ((4, 8), 30), ((1, 10), 10**18 + 1)], if_quick=[((2, 2), 7)])
def check(starts, factor):
    """Both starts, multiplied."""
    return starts[0] * factor, starts[1] * factor


def right(starts, factor):
    return [start * factor for start in starts]


def squared(starts, factor):
    return [start * (factor * factor // 2) for start in starts]


def test_a_right_function_gets_one_line(capsys):
    check(right)
    assert capsys.readouterr().out == "✓ Agrees with the reference on all 4 cases.\n"


@pytest.mark.parametrize("kind", [tuple, list, deque, lambda row: np.array(row, dtype=object)])
def test_any_sequence_of_the_right_values_passes(kind):
    assert passes(check, lambda *case: kind(right(*case)))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda row: row[:1],
        lambda row: [*row, 0],
        lambda row: [row],
        lambda row: np.array([row, row]),
        lambda row: np.array(row, dtype=float),
        lambda row: 10**5000,
        lambda row: list(range(10**6)),
        set,
        str,
    ],
)
def test_anything_else_fails_briefly(spoil):
    assert len(failure(check, lambda *case: spoil(right(*case)))) < 700


def test_a_wrong_function_is_shown_its_smallest_failure_as_code():
    assert failure(check, squared).split("cell:\n\n")[1] == (
        "import aoc_helpers\n"
        'failing_starts = aoc_helpers.dice.parse("""\\\n'
        "Player 1 starting position: 4\n"
        "Player 2 starting position: 8\n"
        '""")\n'
        "failing_factor = 30\n"
        "squared(failing_starts, failing_factor)\n"
        "\n"
        "expected: (120, 240)\n"
        "actual:   [1800, 3600]"
    )


def test_a_crash_shows_the_readers_own_lines_and_none_of_ours():
    def helper(starts):
        return dice.part1(starts[:1])

    def outer(starts, factor):
        return helper(starts) * factor

    report = failure(check, outer)
    assert "actual:   InputError: starts must be" in report
    assert [line.strip() for line in report.split("here:\n")[1].splitlines()[1::2]] == [
        "return helper(starts) * factor",
        "return dice.part1(starts[:1])",
    ]


def test_a_runaway_recursion_shows_its_line_once():
    def deeper(starts, factor):
        return deeper(starts, factor + 1)

    report = failure(check, deeper)
    assert "RecursionError" in report
    assert report.count("return deeper(starts, factor + 1)") == 1


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (lambda starts, factor: None, "no `return`"),
        (lambda starts, factor: starts[0] * (lambda: None)(), "no `return`"),
        (lambda starts: starts, "function(starts, factor), which should return:\nBoth"),
        (lambda starts, factor: map(str, iter(int, 1)), "tuple()"),
        (lambda starts, factor: [str(n) for n in right(starts, factor)], "they are text"),
        (lambda starts, factor: sys.exit(), "SystemExit"),
        ((8, 16), "no brackets"),
    ],
)
def test_a_beginners_slip_gets_its_own_advice(function, advice):
    assert advice in failure(check, function)


def test_a_stub_is_waited_for(capsys):
    def stub(starts, factor):
        raise NotImplementedError

    check(stub)
    assert capsys.readouterr().out.startswith("Waiting for your code")


def test_the_stop_button_still_stops_a_check():
    def interrupted(starts, factor):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check(interrupted)


def test_what_was_printed_is_shown_only_for_the_failing_case(capsys):
    assert failure(check, lambda s, n: print("by", n) or squared(s, n)).endswith(":\n  by 30")
    check(lambda s, n: print("by", n) or right(s, n))
    assert capsys.readouterr().out == "✓ Agrees with the reference on all 4 cases.\n"


@pytest.mark.parametrize(
    ("stream", "end"), [("stdout", "\n"), ("stderr", "\n"), ("stdout", "")]
)
def test_an_endless_loop_that_prints_is_stopped_and_cut_short(impatient, capsys, stream, end):
    def endless(starts, factor):
        while True:
            print("again", file=getattr(sys, stream), end=end)

    report = failure(check, endless)
    assert "stopped after 0.3 seconds" in report
    assert "in endless:" in report
    assert report.endswith("... and more") and len(report) < 2700
    assert capsys.readouterr() == ("", "")


def test_a_large_case_may_be_slow_but_not_wrong(impatient, capsys):
    def slow(starts, factor):
        while factor == 7:
            pass
        return right(starts, factor)

    check(slow)
    assert capsys.readouterr().out.endswith("on 3 cases. It is too slow for the 1 largest.\n")
    assert "factor = 7" in failure(check, lambda s, n: right(s, n if n != 7 else 0))


@pytest.mark.parametrize("puzzle", SOLVERS)
def test_help_says_briefly_what_each_check_wants(puzzle):
    checks = import_module(f"aoc_helpers.{puzzle}.checks")
    for name in checks.__all__:
        page = pydoc.render_doc(getattr(checks, name), renderer=pydoc.plaintext)
        call, _, words = page.partition(") -> None\n")  # Python 3.13 wraps a long signature
        assert "".join(call.splitlines()[2:]).replace(" ", "").startswith(f"{name}(function")
        lines = words.strip().splitlines()
        assert lines[0].startswith("This checks a function(")
        assert 2 <= len(lines) <= 5 and "None" not in lines[1].split()[:1]


def test_a_verdict_prints_where_the_output_has_no_tick():
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding="cp1252")) as output:
        check(lambda starts, factor: print("→") or right(starts, factor))
        compare(sum, sum, range)
    output.seek(0)
    assert output.read().count("Agrees with") == 2


def test_the_case_of_an_endless_loop_is_safe_to_paste(impatient):
    exec("def endless(starts, factor):\n    while True: pass", names := {})
    code = failure(check, names["endless"]).split("cell:\n")[1].split("\nexpected: ")[0]
    with pytest.raises(TimeoutError, match="endless was stopped"):
        exec(code.replace("seconds=2", "seconds=0.1"), names)


@Check(None, [(n,) for n in (0, 1, 2, 3)], oddities=lambda n: [] if n else ["a zero"])
def sign(number):
    """1 for a number above 0, and otherwise 0."""
    return min(number, 1)


def test_a_failure_on_an_odd_case_is_only_a_note_unless_we_insist(capsys):
    def by_dividing(number):
        return number // number

    sign(by_dividing)
    verdict, note = capsys.readouterr().out.split("\n\n", 1)
    assert verdict == "✓ Agrees with the reference on 3 cases."
    assert "has a zero" in note and "failing_number = 0" in note and "ZeroDivision" in note
    assert "failing_number = 0" in failure(partial(sign, insist=True), by_dividing)


def test_a_true_bug_is_shown_on_an_ordinary_case():
    assert "failing_number = 2" in failure(sign, lambda number: 1 // number)

"""The rules of the verdict, on made-up puzzles. tests/lessons tries real solutions."""

from functools import partial
from itertools import count

import pytest

from aoc_helpers._checks import scale
from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder
from aoc_helpers.notebook import Budget
from slow_to_fast.growth import timing
from tests.verdicts import failure

GIANT = 10**12
SMALL = [(0,), (1,), (2,)]


def one_more(number):
    """One more."""
    return number + 1


def at_scale(ladder):
    return partial(Check(None, SMALL, ladders=[ladder])(one_more), at_scale=True)


check = at_scale(Ladder(lambda n: (n,), [10**n for n in range(1, 22)], GIANT, "the number"))


@pytest.fixture(autouse=True)
def little_time(monkeypatch):
    monkeypatch.setattr(scale, "FEW_SECONDS", 0.4)
    monkeypatch.setattr(scale, "LONG_ENOUGH_SECONDS", 0.02)


def counting_up(number):
    return next(n for n in count() if n > number)


def test_a_function_that_cannot_do_the_giant_is_told_how_long_it_would_take():
    report = " ".join(failure(check, counting_up).split())
    assert "right on every case" in report and "1,000,000,000,000: stopped after" in report
    assert "Its time grows" in report and "the giant would take" in report


def test_a_slow_idea_that_crashes_on_the_giant_is_slow_but_a_quick_one_is_wrong():
    def with_a_list(number):
        return counting_up(number) if number < GIANT else len([0] * number**2)

    assert "too slow" in failure(check, with_a_list)
    assert "expected: " in failure(check, lambda n: n + 1 if n < GIANT else with_a_list(n))


def test_without_the_argument_slow_is_accepted(capsys):
    check(counting_up, at_scale=False)
    assert capsys.readouterr().out == "✓ Agrees with the reference on all 3 cases.\n"


def test_whoever_can_do_the_giant_passes_however_their_time_grew_before(capsys):
    check(lambda number: counting_up(number) if number < GIANT else number + 1)
    assert capsys.readouterr().out.endswith("it stays fast on large ones.\n")


def test_slowness_beyond_the_giant_does_not_count(capsys):
    check(lambda number: counting_up(number) if number > GIANT else number + 1)
    assert "stays fast" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("waste", "words"),
    [
        (lambda n: Budget(500).spend(n), "budget of 500 steps"),
        (lambda n: [0] * (n // GIANT << 60), "MemoryError"),
    ],
)
def test_running_out_of_something_is_slow_and_not_wrong(waste, words):
    report = failure(check, lambda number: [waste(number), number + 1][1])
    assert "too slow" in report and words in report and "A debugger slows" in report


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (lambda n: n + 1.0, "A float keeps"),
        (lambda n: int(n + 1.0), "through a float"),
        (lambda n: (n + 1) % 2**64, "overflow"),
    ],
)
def test_the_wrong_kind_of_number_is_named(function, advice):
    assert advice in failure(check, function)


@pytest.fixture
def costing(monkeypatch):
    """Makes right functions that take a given time, by a clock that nothing else moves."""
    now = [0.0]
    monkeypatch.setattr(timing, "processor_time", lambda: now[0])
    monkeypatch.setattr(timing, "SHORTEST_READING", 0)
    monkeypatch.setattr(timing, "FEWEST_TICKS", 0)
    return lambda cost: lambda number: now.append(now.pop() + cost(number)) or number + 1


def test_a_roundabout_way_passes_and_is_told_of_a_neater_one(costing, capsys):
    check(costing(lambda n: 0.031))
    words = " ".join(capsys.readouterr().out.split())
    assert (
        words.startswith("✓") and "31 milliseconds on the giant" in words and "neater" in words
    )


@pytest.mark.parametrize("machine", [0.3, 1, 20])
def test_a_giant_that_is_too_large_to_run_is_judged_beside_our_version(
    costing, capsys, machine
):
    def taking(setting_up, each):
        return costing(lambda n: machine * (setting_up + each * n))

    steps = [8**power for power in range(7)]
    estimated = at_scale(
        Ladder(lambda n: (n,), steps, 10**6, "the moves", ours=taking(0, 3e-6))
    )
    estimated(taking(0, 15e-6))
    estimated(taking(2, 3e-6))
    assert capsys.readouterr().out.count("stays fast") == 2
    assert "too slow" in failure(estimated, taking(0.01, 30e-6))

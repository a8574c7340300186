"""The verdicts, on a clock that counts steps. The lessons' tests try the real one."""

import pytest

from aoc_helpers._checks import growth
from aoc_helpers._checks.check import Check
from aoc_helpers._checks.scale import Ladder, Rung
from aoc_helpers.notebook import Budget
from tests.verdicts import failure

LADDER = Ladder(
    lambda: (Rung(10**n, 1, (10**n,)) for n in range(1, 22)), "the number", "the giant", 10**12
)


@Check(None, [(0,), (1,), (2,)], ladders=[LADDER])
def check(number):
    """One more."""
    return number + 1


@pytest.fixture
def costing(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(growth, "perf_counter", lambda: now[0])

    def make(cost, result=lambda number: number + 1):
        def function(number):
            now[0] += cost(number)
            return result(number)

        return function

    return make


@pytest.mark.parametrize("machine", [1e-5, 1e-3, 10])
def test_the_verdict_is_the_same_on_any_machine(costing, capsys, machine):
    check(costing(lambda n: machine * len(str(n))), at_scale=True)
    assert "stays fast" in capsys.readouterr().out
    report = failure(lambda f: check(f, at_scale=True), costing(lambda n: machine * n))
    assert "right on every case" in report and "grows as about n." in report


def test_a_slow_function_is_told_how_long_the_giant_would_take(costing):
    report = failure(lambda f: check(f, at_scale=True), costing(lambda n: 1e-6 * n))
    assert " ".join(report.split()).endswith(
        "the giant would take about 12 days on this machine."
    )


def test_without_the_argument_slow_is_accepted(costing, capsys):
    check(costing(lambda n: n))
    assert capsys.readouterr().out == "✓ Agrees with the reference on all 3 cases.\n"


def test_one_hiccup_is_not_slowness(costing, capsys):
    hiccups = {1000: 1.5}
    check(costing(lambda n: hiccups.pop(n, 1e-3)), at_scale=True)
    assert "stays fast" in capsys.readouterr().out


def test_running_out_of_budget_is_slow_and_not_wrong(costing):
    report = failure(
        lambda f: check(f, at_scale=True), costing(lambda n: Budget(500).spend(n) or 1e-3)
    )
    assert "too slow" in report and "n = 1,000: out of steps" in report


@pytest.mark.parametrize(
    ("result", "advice"),
    [
        (lambda n: n + 1.0, "A float keeps"),
        (lambda n: int(n + 1.0), "through a float"),
        (lambda n: (n + 1) % 2**64, "overflow"),
    ],
)
def test_the_wrong_kind_of_number_is_named(costing, result, advice):
    assert advice in failure(lambda f: check(f, at_scale=True), costing(lambda n: 1e-3, result))

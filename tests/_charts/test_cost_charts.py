from itertools import count

import pytest

from aoc_helpers._charts import cost_charts
from aoc_helpers._checks import growth
from aoc_helpers._running.budget import Budget
from aoc_helpers.notebook import stop_after
from tests.drawn import points


def test_a_method_leaves_the_timing_chart_when_it_runs_out_of_budget(monkeypatch):
    monkeypatch.setattr(cost_charts, "PATIENCE_SECONDS", float("inf"))
    measured = cost_charts.measure(
        lambda steps: Budget(50).spend(steps), {1: 1, 10: 10, 100: 100}
    )
    assert list(measured) == [1, 10]


def test_a_method_leaves_the_timing_chart_when_its_guard_stops_it():
    guarded = stop_after(0.2)(lambda size: all(size > 1 for _ in count()))
    assert list(cost_charts.measure(guarded, {1: 1, 2: 2})) == [1]


def test_steps_chart_carries_the_prediction_on_from_the_last_count():
    (ax,) = cost_charts.steps_chart({1: 10, 2: 40}, {4: 160, 8: 6400}, "Title", "size").axes
    lines = {line.get_label(): points(line) for line in ax.lines}
    assert lines["counted"] == [(1, 10), (2, 40)]
    assert lines["predicted"] == [(2, 40), (4, 160), (8, 6400)]
    assert (ax.texts[0].get_text(), ax.get_yscale()) == ("6,400", "log")


def test_timing_chart_gives_each_method_its_own_times_and_marks_the_crossover(monkeypatch):
    # Each "method" returns the time that it is to be charted as taking.
    monkeypatch.setattr(cost_charts, "timeit", lambda run, number: run())
    methods = {"growing": lambda n: n / 1000, "flat": lambda n: 0.005}
    inputs = {n: n for n in (1, 10, 100, 1000)}
    (ax,) = cost_charts.timing_chart(methods, inputs, "Title", "size", ("growing", "flat")).axes
    assert {line.get_label(): points(line) for line in ax.lines} == {
        "growing": [(1, 0.001), (10, 0.01), (100, 0.1)],  # and then it is too slow to go on
        "flat": [(n, 0.005) for n in inputs],
        "flat beats\ngrowing from 10": [(10, 0), (10, 1)],
    }


@pytest.mark.parametrize(
    ("cost", "size", "words"),
    [
        (lambda n: 1e-6 * n * n, 10**6, "about n²\nForecast for n = 1,000,000: about 12 days"),
        (
            lambda n: 1e-6 * 2**n,
            60,
            "by about 2 times for each 1 added to n\nForecast for n = 60: about 37,000 years",
        ),
        (
            lambda n: 1e-4,
            10**30,
            "hardly at all\nForecast for n = 1.000 × 10³⁰: about 100 microseconds",
        ),
    ],
    ids=range(3),
)
def test_growth_chart_plots_the_times_and_keeps_them_out_of_its_text(
    monkeypatch, cost, size, words
):
    now = [0.0]
    monkeypatch.setattr(growth, "perf_counter", lambda: now[0])
    picture = cost_charts.growth_chart(lambda n: now.append(now.pop() + cost(n)), int, size)
    assert picture.get_suptitle().endswith(words)
    for x, y in picture.axes[0].lines[0].get_xydata():
        assert 10**y == pytest.approx(cost(round(10**x)), rel=1e-3)
    assert not any(character.isdigit() for character in picture.alt)


def test_growth_chart_lets_the_readers_own_error_through():
    with pytest.raises(ZeroDivisionError):
        cost_charts.growth_chart(lambda n: 1 / (n - 2), int)


def test_growth_chart_makes_no_forecast_past_the_limit_on_recursion():
    def depth(n):
        return n and 1 + depth(n - 1)

    assert "limit on recursion" in cost_charts.growth_chart(depth, int, 10**6).get_suptitle()

from aoc_helpers._display import cost_charts
from aoc_helpers._feedback.budget import Budget
from tests.drawn import points


def test_a_method_leaves_the_timing_chart_when_it_runs_out_of_budget(monkeypatch):
    monkeypatch.setattr(cost_charts, "PATIENCE_SECONDS", float("inf"))
    measured = cost_charts.measure(
        lambda steps: Budget(50).spend(steps), {1: 1, 10: 10, 100: 100}
    )
    assert list(measured) == [1, 10]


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

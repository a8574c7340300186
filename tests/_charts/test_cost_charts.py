import re
from itertools import count

import pytest

from aoc_helpers import InputError
from aoc_helpers._checks import measuring, timing
from aoc_helpers.notebook import Budget, growth_chart, steps_chart, stop_after, timing_chart
from tests.drawn import points


@pytest.fixture
def spend(monkeypatch):
    """Moves the clock on by some seconds. Nothing else moves it."""
    now = [0.0]
    for module in (timing, measuring):
        monkeypatch.setattr(module, "processor_time", lambda: now[0])
    monkeypatch.setattr(timing, "SHORTEST_READING", 0)
    monkeypatch.setattr(timing, "FEWEST_TICKS", 0)
    return lambda seconds: now.append(now.pop() + seconds)


def title_of(picture):
    return " ".join(picture.get_suptitle().split())


def sizes_in(picture):
    return [round(10**x) for x in picture.axes[0].lines[0].get_xdata()]


def test_a_method_leaves_the_timing_chart_when_it_runs_out_of_budget_or_time():
    inputs = {1: 1, 10: 10, 100: 100}
    assert list(timing.times_until_slow(lambda n: Budget(50).spend(n), inputs)) == [1, 10]
    guarded = stop_after(0.1)(lambda size: all(size > 1 for _ in count()))
    assert list(timing.times_until_slow(guarded, inputs)) == [1]


def test_steps_chart_carries_the_prediction_on_from_the_last_count():
    (ax,) = steps_chart({1: 10, 2: 40}, {4: 160, 8: 6400}, "Title", "size").axes
    lines = {line.get_label(): points(line) for line in ax.lines}
    assert lines["counted"] == [(1, 10), (2, 40)]
    assert lines["predicted"] == [(2, 40), (4, 160), (8, 6400)]
    assert (ax.texts[0].get_text(), ax.get_yscale()) == ("6,400", "log")


def test_timing_chart_gives_each_method_its_own_times_and_marks_the_crossover(spend):
    methods = {"growing": lambda n: spend(n / 1000), "flat": lambda n: spend(0.005)}
    inputs = {n: n for n in (1, 10, 100, 1000)}
    (ax,) = timing_chart(methods, inputs, "Title", "size", ("growing", "flat")).axes
    assert {line.get_label(): points(line) for line in ax.lines} == {
        "growing": [(1, 0.001), (10, 0.01), (100, 0.1)],  # and then it is too slow to go on
        "flat": [(n, 0.005) for n in inputs],
        "flat beats\ngrowing from 10": [(10, 0), (10, 1)],
    }


@pytest.mark.parametrize(
    ("cost", "size", "words"),
    [
        (lambda n: 1e-6 * n * n, 10**6, "about n² Forecast for n = 1,000,000: about 12 days"),
        (lambda n: 1e-6 * 2**n, 60, r"about (2|2.0.|1.99) times .* 60: about [2-5].,000 years"),
        (
            lambda n: 1e-4,
            10**30,
            "hardly at all Forecast for n = 1.000 × 10³⁰: about 100 micro",
        ),
    ],
    ids=range(3),
)
def test_growth_chart_plots_the_times_and_keeps_them_out_of_its_text(spend, cost, size, words):
    picture = growth_chart(lambda n: spend(cost(n)), int, size)
    assert re.search(words, title_of(picture))
    for x, y in picture.axes[0].lines[0].get_xydata():
        assert 10**y == pytest.approx(cost(round(10**x)), rel=1e-3)
    assert not any(character.isdigit() for character in picture.alt)


def test_growth_chart_takes_the_readers_sizes(spend):
    picture = growth_chart(lambda n: spend(n / 1000), int, sizes=[500, 0, 5, 50, 5000])
    assert sizes_in(picture) == [5, 50, 500, 5000] and title_of(picture).endswith("as about n")


def test_growth_chart_starts_at_the_first_size_that_works(spend):
    picture = growth_chart(lambda xs: spend(len(xs) / 1000) or xs[1], lambda n: [0] * n)
    assert sizes_in(picture)[0] == 2


def test_growth_chart_makes_do_with_three_sizes(spend):
    picture = growth_chart(lambda n: Budget(3).spend(n) or spend(1e-6 * 100**n), int, 10)
    assert sizes_in(picture) == [1, 2, 3] and "exponentially" in title_of(picture)


def test_growth_chart_unpacks_a_tuple_that_fits_the_defaults(spend):
    picture = growth_chart(lambda xs, days=80: spend(days / 1000), lambda n: ([3, 4], n))
    assert title_of(picture).endswith("as about n")


def numbers_up_to(size):
    yield from range(size)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (numbers_up_to, "returns a generator"),
        (lambda n: map(abs, range(n)), "returns a generator"),
        (lambda n: Budget(2).spend(n), "finished 2"),
    ],
)
def test_growth_chart_says_why_it_has_nothing_to_chart(function, words):
    with pytest.raises(InputError, match=words):
        growth_chart(function, int)


@pytest.mark.parametrize("function", [lambda n: 1 / (n - 2), lambda n: n / 0])
def test_growth_chart_lets_the_readers_own_error_through(function):
    with pytest.raises(ZeroDivisionError):
        growth_chart(function, int)


def test_growth_chart_makes_no_forecast_past_the_limit_on_recursion():
    def depth(n):
        return n and 1 + depth(n - 1)

    assert "limit on recursion" in title_of(growth_chart(depth, int, 10**6))


@pytest.mark.parametrize(("forecast", "runs_out"), [(60, False), (256, True)])
def test_growth_chart_says_when_memory_would_run_out(spend, forecast, runs_out):
    def breed(days):
        fish = [0] * round(300 * 1.09**days)
        spend(1e-6 * len(fish))

    title = title_of(growth_chart(breed, int, forecast))
    assert "exponentially, by about 1.09" in title
    assert (
        bool(re.search(r"memory would run out first: it would need .* TB", title)) == runs_out
    )


def test_growth_chart_does_not_warn_of_memory_for_a_function_that_uses_none():
    def pairs(size):
        return sum(1 for one in range(size) for _ in range(one))

    title = title_of(growth_chart(pairs, int, 10**12))
    assert "Forecast" in title and "memory" not in title

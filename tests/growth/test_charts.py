import re
from functools import cache, reduce
from itertools import count
from threading import Lock

import pytest

from aoc_helpers.notebook import Budget, growth_chart, steps_chart, stop_after, timing_chart
from slow_to_fast.errors import ArgumentError
from slow_to_fast.growth import measuring, timing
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
    methods = {
        "counted": lambda size: Budget(50).spend(size),
        "guarded": stop_after(0.1)(lambda size: all(size > 1 for _ in count())),
    }
    (ax,) = timing_chart(methods, inputs, "Title", "size").axes
    assert [list(line.get_xdata()) for line in ax.lines] == [[1, 10], [1]]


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
    with pytest.raises(ArgumentError, match=words):
        growth_chart(function, int)


@pytest.mark.parametrize("function", [lambda n: 1 / (n - 2), lambda n: n / 0])
def test_growth_chart_lets_the_readers_own_error_through(function):
    with pytest.raises(ZeroDivisionError):
        growth_chart(function, int)


def test_growth_chart_makes_no_forecast_past_the_limit_on_recursion():
    def depth(n):
        return n and 1 + depth(n - 1)

    assert "limit on recursion" in title_of(growth_chart(depth, int, 10**6))


def emptying(spend):
    def drain(rows):
        while rows[0]:
            spend(1e-4 * rows[0].pop())

    return drain


def test_timing_chart_gives_each_call_its_own_input(spend):
    inputs = {n: [[1] * n] for n in (1, 10, 100)}
    (ax,) = timing_chart(
        {"one": emptying(spend), "two": emptying(spend)}, inputs, "T", "n"
    ).axes
    assert inputs == {n: [[1] * n] for n in inputs}
    for line in ax.lines:
        assert list(line.get_ydata()) == pytest.approx([1e-4, 1e-3, 1e-2])


def test_timing_chart_gives_each_call_the_whole_of_a_generator(spend):
    inputs = {n: (1e-4 for _ in range(n)) for n in (1, 10)}
    (ax,) = timing_chart({"sum": lambda items: spend(sum(items))}, inputs, "T", "n").axes
    assert list(ax.lines[0].get_ydata()) == pytest.approx([1e-4, 1e-3])


def test_timing_chart_says_when_it_cannot_copy_an_input():
    with pytest.raises(TypeError, match="while we were copying"):
        timing_chart({"len": len}, {1: [Lock()]}, "Title", "size")


def test_growth_chart_copies_an_input_that_the_maker_keeps(spend):
    kept = {n: [1] * n for n in (10, 100, 1000, 10_000)}
    picture = growth_chart(emptying(spend), lambda n: [kept[n]], sizes=kept)
    assert title_of(picture).endswith("as about n") and len(kept[10]) == 10


def test_an_input_that_is_too_deep_to_copy_gets_its_growth_but_no_forecast(spend):
    def nested(size):
        return size, reduce(lambda inner, _: [inner], range(size), [])

    title = title_of(growth_chart(lambda size, _: spend(1e-6 * size), nested, 10**6))
    assert "as about n No forecast" in title and "limit on recursion" in title


def test_growth_chart_goes_on_if_every_input_is_as_slow_to_make(spend):
    picture = growth_chart(lambda n: spend(1e-6 * n * n), lambda n: spend(0.5) or n)
    assert title_of(picture).endswith("as about n²")


def in_a_global(work):
    source = "def solve(n):\n    if n not in memo:\n        memo[n] = work(n)"
    exec(source, names := {"memo": {}, "work": work})
    return names["solve"]


def in_a_default(work):
    def solve(n, memo={}):  # noqa: B006
        if n not in memo:
            memo[n] = work(n)

    return solve


def in_a_hidden_cache(work):
    cached = cache(work)
    return lambda n: cached(n)


def building_on_smaller_sizes(work):
    done = []

    def solve(n):
        if n > len(done):
            work((n * n - len(done) ** 2) ** 0.5)
            done.extend(range(len(done), n))

    return solve


@pytest.mark.parametrize(
    "remembering", [in_a_global, in_a_default, in_a_hidden_cache, building_on_smaller_sizes]
)
@pytest.mark.parametrize("sizes", [None, [10, 100, 1000]])
def test_a_function_that_remembers_gets_no_forecast_however_often_it_is_charted(
    spend, remembering, sizes
):
    solve = remembering(lambda n: spend(1e-6 * n * n))
    titles = [
        title_of(growth_chart(lambda n: spend(1e-6) or solve(n), int, 10**6, sizes))
        for _ in range(4)
    ]
    for title in titles:
        assert "remembers its results" in title and "No forecast" in title
        assert "grows" not in title


def test_a_quick_function_is_charted_beyond_the_given_sizes(spend):
    picture = growth_chart(lambda n: spend(1e-7 * n), int, 10**9, [10, 100, 1000, 5000])
    assert sizes_in(picture)[:4] == [10, 100, 1000, 5000] and sizes_in(picture)[-1] > 50_000
    assert "as about n Forecast" in title_of(picture)


def test_remembered_sizes_get_no_forecast_if_no_other_size_can_be_made(spend):
    solve, kept = in_a_default(lambda n: spend(1e-6 * n * n)), {n: n for n in (10, 100, 1000)}
    for _ in range(2):
        picture = growth_chart(lambda n: spend(1e-6) or solve(n), kept.__getitem__, 10**6, kept)
        assert "remember" in title_of(picture) and "No forecast" in title_of(picture)


def test_timing_chart_shows_the_first_calls_of_a_method_that_remembers(spend):
    method = in_a_default(lambda n: spend(n / 1000))
    (ax,) = timing_chart({"memo": method}, {n: n for n in (1, 10, 100, 1000)}, "T", "n").axes
    assert points(ax.lines[0]) == [(1, 0.001), (10, 0.01), (100, 0.1)]
    assert "remembers its results" in ax.lines[0].get_label()


@pytest.mark.parametrize("slow_start", [1, 64])
def test_one_slow_start_is_not_taken_for_remembering(spend, slow_start):
    load = cache(lambda: spend(0.2))

    def solve(n):
        spend(1e-6 * n * n)
        return n >= slow_start and load()

    assert "as about n²" in title_of(growth_chart(solve, int, 10**6))


def test_a_cache_that_we_can_empty_still_gets_its_forecast(spend):
    title = title_of(growth_chart(cache(lambda n: spend(1e-6 * n * n)), int, 10**6))
    assert title.endswith("as about n² Forecast for n = 1,000,000: about 12 days")


def test_level_times_that_end_in_a_size_that_is_not_finished_are_not_called_flat(spend):
    title = title_of(growth_chart(lambda n: Budget(5000).spend(n) or spend(1e-6), int, 10**6))
    assert "cannot tell" in title and "cannot be timed" in title and "Forecast" not in title

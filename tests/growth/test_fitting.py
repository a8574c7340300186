import random
from math import log, log10

import pytest

from slow_to_fast.growth.fitting import fit
from slow_to_fast.wording import duration

DOUBLING = [2**n for n in range(14)]
STRIDING = [1, 2, 3, 5, 7, 10, 14, 20, 28, 40, 56, 80, 112]


def measured(cost, sizes, seed=0):
    """These costs, as seconds that end near a tenth, with the noise of a quiet machine."""
    rng = random.Random(seed)
    return {n: 0.1 * cost(n) / cost(sizes[-1]) * rng.uniform(0.95, 1.05) for n in sizes}


@pytest.mark.parametrize(
    ("cost", "sizes", "words"),
    [
        (lambda n: 1, DOUBLING, "hardly at all"),
        (lambda n: log(n + 1), DOUBLING, "as about log n"),
        (lambda n: n**0.5, DOUBLING, "as about √n"),
        (lambda n: 50 + n, DOUBLING, "as about n"),
        (lambda n: 1000 + n * n, DOUBLING, "as about n²"),
        (lambda n: n**3 + n * n, STRIDING, "as about n³"),
        (lambda n: 2**n, range(1, 20), "exponentially, by about 2"),
        (lambda n: 1.09**n - 1, range(4, 84, 8), "exponentially, by about 1.09"),
    ],
    ids=range(8),
)
def test_a_clear_growth_is_named_with_no_doubt(cost, sizes, words):
    for seed in range(3):
        named = fit(measured(cost, sizes, seed)).words
        assert named == f"grows {words}" or (
            "exp" in words and named.startswith(f"grows {words[:24]}")
        )


def test_an_exponential_is_given_its_rate_and_forecast():
    growth = fit({n: 1e-4 * (1.09**n - 1) for n in range(4, 84, 8)})
    assert "by about 1.09 times" in growth.words
    assert growth.curves[0].log_cost(256) == pytest.approx(log10(1e-4 * 1.09**256), abs=0.2)


def test_a_growth_between_two_kinds_gets_both_and_a_range():
    growth = fit(measured(lambda n: n**2.5, [100, 200, 400, 800]))
    assert "n²" in growth.words and "we cannot tell which" in growth.words
    assert growth.forecast(10**6, duration).startswith("between ")


def test_sizes_that_are_close_together_settle_nothing():
    assert "cannot tell" in fit(measured(lambda n: n * n, [100, 102, 104, 106])).words


def test_times_that_fit_no_kind_are_not_given_one_for_sure():
    assert (
        "unsure" in (words := fit({1: 1, 2: 9, 4: 1, 8: 30, 16: 2, 32: 60}).words)
        or "cannot" in words
    )


def test_a_forecast_may_be_too_large_for_a_float():
    growth = fit({n: 10.0**n for n in (9, 10, 11, 12)})
    assert growth.curves[0].log_cost(1000) == pytest.approx(1000, rel=0.02)

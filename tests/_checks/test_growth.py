from math import log10

import pytest

from aoc_helpers._checks.growth import fit
from aoc_helpers._wording import duration

DOUBLING = [2**n for n in range(4, 14)]


@pytest.mark.parametrize(
    ("cost", "sizes", "words"),
    [
        (lambda n: 1, DOUBLING, "hardly at all"),
        (log10, DOUBLING, "hardly at all"),
        (lambda n: n**0.5, DOUBLING, "about √n"),
        (lambda n: 50 + n, DOUBLING, "about n"),
        (lambda n: n * log10(n), DOUBLING, "about n"),
        (lambda n: 1000 + n * n, DOUBLING, "about n²"),
        (lambda n: n**3, DOUBLING, "about n³"),
        (lambda n: 2**n, range(1, 20), "exponentially, by about 2 times"),
        (lambda n: 1.3**n, range(4, 44, 4), "exponentially, by about 1.3 times"),
    ],
)
def test_growth_is_put_into_words_despite_noise(cost, sizes, words):
    seconds = {n: 1e-6 * cost(n) * (1.01 if i % 2 else 0.99) for i, n in enumerate(sizes)}
    assert fit(seconds).words.split(" for")[0] == words


def test_a_forecast_carries_the_growth_on():
    assert fit({10: 1, 100: 100}).log_seconds(10_000) == pytest.approx(6)
    assert fit({n: 10.0**n for n in (10, 11, 12)}).log_seconds(1000) == pytest.approx(1000)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (3e-7, "0.3 microseconds"),
        (0.0123, "12 milliseconds"),
        (34 * 3600, "34 hours"),
        (6.15e11, "20,000 years"),
        (10**400, "10³⁹³ years"),
    ],
    ids=range(5),
)
def test_durations_are_given_to_two_figures(seconds, words):
    assert duration(log10(seconds)) == words

from math import log10

import pytest

from slow_to_fast.wording import duration, listed, plural


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (3e-7, "0.3 microseconds"),
        (0.0123, "12 milliseconds"),
        (1, "1 second"),
        (34 * 3600, "34 hours"),
        (6.15e11, "20,000 years"),
        (10**400, "10³⁹³ years"),
    ],
    ids=range(6),
)
def test_durations_are_given_to_two_figures(seconds, words):
    assert duration(log10(seconds)) == words


def test_plurals():
    counts = [plural(1, "box"), plural(1200, "box"), plural(0, "crate")]
    assert counts == ["1 box", "1,200 boxes", "0 crates"]


def test_lists():
    assert [listed("abc"[:count]) for count in (1, 2, 3)] == ["a", "a and b", "a, b and c"]

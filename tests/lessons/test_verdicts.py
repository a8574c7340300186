"""The verdicts on honest solutions, written in the many styles that readers use."""

import pytest

from aoc_helpers._checks import scale
from benchmarks.solutions import VERDICTS
from benchmarks.verdicts import verdict

pytestmark = pytest.mark.slow

FAST = [sample for sample in VERDICTS if sample.is_fast]
SLOW = [sample for sample in VERDICTS if not sample.is_fast]
# A slow verdict comes only once the whole allowance is spent. So just the last slow solution
# of each lesson gets the allowance that readers get, and the others get a shorter one.
GIVEN_THE_FULL_TIME = {sample.check.__module__: sample for sample in SLOW}.values()


def name_of(sample):
    return f"{sample.check.__name__}-{sample.function.__name__}"


@pytest.mark.parametrize("sample", FAST, ids=name_of)
def test_a_fast_idea_passes(sample):
    assert verdict(sample) == "fast"


@pytest.mark.parametrize("sample", SLOW, ids=name_of)
def test_a_slow_idea_does_not(sample, monkeypatch):
    if sample not in GIVEN_THE_FULL_TIME:
        monkeypatch.setattr(scale, "FEW_SECONDS", 1)
    assert verdict(sample) == "slow"

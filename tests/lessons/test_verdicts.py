"""The verdicts on honest solutions, written in the many styles that readers use."""

import pytest

from benchmarks.solutions import VERDICTS
from benchmarks.verdicts import verdict


def name_of(sample):
    return f"{sample.check.__name__}-{sample.function.__name__}"


@pytest.mark.slow
@pytest.mark.parametrize("sample", VERDICTS, ids=name_of)
def test_a_fast_idea_passes_and_a_slow_one_does_not(sample):
    assert verdict(sample) == ("fast" if sample.is_fast else "slow")

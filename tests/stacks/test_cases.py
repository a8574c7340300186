import pytest

from aoc_helpers import InputError
from aoc_helpers.stacks import cases


def test_a_deal_that_would_hang_the_kernel_is_refused():
    with pytest.raises(InputError, match="50 million crates"):
        cases.deal(height=10**9)

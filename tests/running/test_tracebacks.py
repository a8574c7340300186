import copy

import IPython
import numpy as np
import pytest

from slow_to_fast.running.tracebacks import readers_lines


@pytest.mark.parametrize(
    "call",
    [
        lambda: copy.deepcopy(n for n in ()),
        lambda: np.pad([1], -1),
        lambda: np.random.choice([]),
        lambda: IPython.display.Image(),
    ],
)
def test_a_librarys_lines_are_not_quoted_as_the_readers(call):
    with pytest.raises((TypeError, ValueError)) as raised:
        call()
    own, innermost = readers_lines(raised.value)
    assert "call()" in own and "in <lambda>" in innermost

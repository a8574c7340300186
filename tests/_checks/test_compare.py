import random

import numpy as np
import pytest

from aoc_helpers.notebook import compare
from tests.verdicts import failure, passes, pasted_case


def numbers(size):
    return [random.randint(-9, 9) for _ in range(size)]


def against(slow, make_input=numbers, **options):
    return lambda fast: compare(fast, slow, make_input, **options)


def test_the_smallest_failing_input_is_shown_and_is_the_same_each_time():
    check = against(sorted, sizes=[9, 2, 5])
    report = failure(check, lambda row: list(row))
    (row,) = pasted_case(report)
    assert len(row) == 2 and row[0] > row[1]
    assert failure(check, lambda row: list(row)) == report


def test_functions_may_change_their_input():
    assert passes(against(lambda row: row.pop()), lambda row: row.pop())
    assert pasted_case(failure(against(lambda row: row.pop()), lambda row: row.clear()))[0]


def test_a_tuple_is_several_arguments_only_if_they_take_several():
    pair = lambda size: (size, random.randint(1, 9))  # noqa: E731
    assert passes(against(lambda a, b: a * b, pair), lambda a, b: sum([a] * b))
    assert passes(against(lambda both: both[0] + both[1], pair), sum)
    assert passes(against(max), lambda row: sorted(row)[-1])


def test_arrays_lists_and_rounding_make_no_difference():
    assert passes(against(lambda row: np.array(row) / 10), lambda row: [n * 0.1 for n in row])


def test_the_readers_random_numbers_are_left_alone():
    state = random.getstate()
    compare(sum, sum, numbers)
    assert random.getstate() == state


def test_neither_function_can_hang_it(impatient):
    def endless(row):
        while True:
            pass

    assert "no answer after" in failure(against(sum), endless)
    with pytest.raises(TimeoutError, match="endless was stopped"):
        compare(sum, endless, numbers)


def test_it_cannot_pass_by_trying_nothing():
    with pytest.raises(ValueError, match="nothing to compare"):
        compare(sum, max, numbers, sizes=[])

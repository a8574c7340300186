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

    assert "stopped after" in failure(against(sum), endless)
    with pytest.raises(TimeoutError, match=r"(?s)was stopped.*in endless"):
        compare(sum, endless, numbers)


def test_it_cannot_pass_by_trying_nothing():
    with pytest.raises(ValueError, match="nothing to compare"):
        compare(sum, max, numbers, sizes=[])


def verdict(capsys, *arguments, **options):
    compare(*arguments, **options)
    return capsys.readouterr().out


def test_a_tuple_fills_arguments_that_have_defaults_or_no_names():
    def slow(row, days=80):
        return sum(row) * days

    def maker(size):
        return numbers(size), size

    assert "failing_days = 1" in failure(against(slow, maker), lambda row, days=80: slow(row))
    report = failure(against(lambda *both: slow(*both), maker), lambda row, days: slow(row))
    assert pasted_case(report)[1] == 1


def test_a_tuple_of_numbers_stays_whole_even_where_its_length_happens_to_fit():
    def slow(row, start=0):
        return sum(row) + start

    assert passes(against(slow, lambda size: tuple(numbers(size))), lambda row: sum(row))


def test_two_functions_that_return_nothing_do_not_agree():
    assert "proves nothing" in failure(against(lambda row: row.sort()), lambda row: row.sort())
    assert passes(
        against(lambda row: max(row) if max(row) > 0 else None),
        lambda row: max(0, *row) or None,
    )


@pytest.mark.parametrize(
    "wrap", [float, lambda n: [float(n)], lambda n: {"total": np.array([n * 1.0])}]
)
def test_large_floats_that_differ_by_one_do_not_agree(wrap):
    check = against(lambda row: wrap(5 * 10**11), sizes=[1])
    assert "expected: " in failure(check, lambda row: wrap(5 * 10**11 + 1))
    assert passes(check, lambda row: wrap(5 * 10**11))


def after(steps):
    """A counter that comes round every 70 steps."""
    position = 0
    for _ in range(steps):
        position = (position + 1) % 70
    return position


def test_a_bug_that_shows_only_at_a_larger_size_is_found_unless_sizes_are_given():
    assert pasted_case(failure(against(after, int), lambda steps: steps)) == (80,)
    assert passes(against(after, int, sizes=range(1, 11)), lambda steps: steps)


def test_larger_sizes_end_where_the_counted_work_runs_out(capsys, monkeypatch):
    monkeypatch.setattr("aoc_helpers._checks.compare.MOST_LINES", 50_000)
    assert "sizes 1 to 50," in verdict(
        capsys, lambda n: n * n % 70, lambda n: after(n * n), int
    )


@pytest.mark.parametrize(
    ("slow", "maker"),
    [(lambda n: list(range(26))[n], int), (len, lambda n: random.sample(range(26), n))],
)
def test_larger_sizes_end_quietly_at_an_error_that_is_not_the_fast_ones(capsys, slow, maker):
    assert "sizes 1 to 24," in verdict(capsys, slow, slow, maker)


def test_the_sizes_that_agreed_are_reported_when_the_slow_one_runs_out_of_time(
    impatient, capsys
):
    def slow(size):
        while size > 6:
            pass
        return size

    words = verdict(capsys, abs, slow, int)
    assert "sizes 1 to 6, on all 120 cases" in words and "could not finish size 7" in words


def test_each_function_gets_the_whole_of_a_generator():
    def maker(size):
        return (random.randint(1, 9) for _ in range(size))

    assert passes(against(sum, maker), lambda items: sum(list(items)))
    (items,) = pasted_case(failure(against(sum, maker), lambda items: next(items)))
    assert len(list(items)) == 2


def test_a_dictionary_of_arrays_can_be_the_input_and_the_result():
    def maker(size):
        return {"x": np.array(numbers(size)), "y": np.arange(size)}

    assert passes(
        against(dict, maker), lambda arrays: {k: v.tolist() for k, v in arrays.items()}
    )
    (arrays,) = pasted_case(failure(against(lambda d: d["y"].sum(), maker), lambda d: 0))
    assert arrays["y"].tolist() == [0, 1]

import random
import subprocess
import sys
from collections import Counter, deque
from dataclasses import dataclass, field
from math import inf, nan
from threading import Lock

import numpy as np
import pytest

from slow_to_fast import compare
from slow_to_fast.comparing.difference import first_difference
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


def test_larger_sizes_end_once_the_slow_one_takes_long(monkeypatch):
    now, seen = [0.0], []
    monkeypatch.setattr("slow_to_fast.running.attempt.processor_time", lambda: now[0])
    compare(lambda n: seen.append(n) or n, lambda n: now.append(now.pop() + n / 1000) or n, int)
    assert max(seen) == 40  # three tries of that size take over a tenth of a second


@pytest.mark.parametrize(
    ("slow", "maker"),
    [(lambda n: list(range(26))[n], int), (len, lambda n: random.sample(range(26), n))],
)
def test_larger_sizes_end_quietly_at_an_error_that_is_not_the_fast_ones(capsys, slow, maker):
    calls = []
    assert "✓" in verdict(capsys, lambda x: calls.append(x) or slow(x), slow, maker)
    assert slow(calls[-1]) == 24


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


def test_functions_that_return_the_same_global_list_are_still_told_apart():
    shared = []

    def filling(arrange):
        def fill(row):
            shared[:] = arrange(row)
            return {"rows": [shared]}

        return fill

    check = against(filling(sorted), sizes=[1, 2, 3])
    assert "expected: " in failure(check, filling(list))
    assert passes(check, filling(sorted)) and passes(check, lambda row: {"rows": [sorted(row)]})


def test_an_input_maker_may_refill_one_list():
    shared, seen = [], set()

    def maker(size):
        shared[:] = numbers(size)
        return shared

    assert passes(against(len, maker, sizes=[1, 2]), lambda row: seen.add(len(row)) or len(row))
    assert seen == {1, 2}


def test_the_fast_one_is_not_blamed_when_the_slow_one_disagrees_with_itself():
    totals = []
    report = failure(
        against(lambda row: totals.append(sum(row)) or totals), lambda row: [sum(row)]
    )
    assert "slow one disagrees with itself" in report


class Plain:
    def __init__(self, value):
        self.value = value


class Slotted:
    __slots__ = ("__value", "unset")

    def __init__(self, value):
        self.__value = value


@dataclass
class Record:
    value: object
    hidden: object = field(default=None, repr=False)


def ring(value, kind=Plain):
    node = kind(None)
    node.value = [node, value]
    return node


def neighbours(value):
    nodes = [Plain(value + n) for n in range(4)]
    for node in nodes:
        node.others = set(nodes) - {node}
    return set(nodes)


def holding_itself(value):
    table = {"value": value}
    table["self"] = table
    return table


MARKERS = [object() for _ in range(99)]
HOLDERS = {
    "NaN": lambda n: (float("nan"), [n], {"x": float("nan")}, deque([float("nan")])),
    "NaN in an array": lambda n: np.array([[n, nan], [inf, 0]]),
    "NaN in a set and a key": lambda n: ({(n, float("nan"))}, {float("nan"): 1}),
    "plain": lambda n: [Plain(n), Plain(Plain(nan))],
    "slots": Slotted,
    "dataclass": lambda n: Record(np.array([nan, 1]), hidden=n),
    "instances as keys": lambda n: {Plain(n): 1, Plain(n + 50): 2},
    "ring": ring,
    "ring of dataclasses": lambda n: ring(n, Record),
    "graph": neighbours,
    "dictionary in itself": holding_itself,
    "generator": lambda n: (m for m in [1, n]),
    "nested generators": lambda n: [Plain(map(str, [1, m])) for m in [1, n]],
    "view": lambda n: {1: n}.values(),
    "marker": lambda n: [MARKERS[n]],
}


@pytest.mark.parametrize("hold", HOLDERS.values(), ids=HOLDERS)
def test_a_result_of_any_kind_agrees_with_itself_and_with_no_other(hold):
    check = against(lambda row: hold(sum(row)), sizes=[1, 2], tries=3)
    assert passes(check, lambda row: hold(sum(row)))
    assert "expected: " in failure(check, lambda row: hold(row[0]))


def test_a_class_may_say_for_itself_what_counts_as_equal():
    class Tally(Plain):
        def __eq__(self, other):
            return sum(self.value) == sum(other.value)

    assert passes(against(Tally, sizes=[3]), lambda row: Tally(sorted(row)))


def test_values_that_we_cannot_look_inside_are_not_taken_to_agree():
    assert first_difference({1: 2}.values(), {1: 3}.values())
    assert first_difference([np.float64(2**60)], [2**60 + 1])


def test_a_report_shows_what_a_plain_instance_holds():
    report = failure(against(Plain, int), lambda n: Plain(-n))
    assert "expected: Plain(value=1)\nactual:   Plain(value=-1)" in report


def pasted_here(report):
    """The first argument that a failure's code gives, in a cell that has this file's names."""
    code = report.split("cell:\n")[1].split("\nexpected: ")[0]
    exec(code, names := dict(globals()))
    return names["failing_given"]


@pytest.mark.parametrize(
    ("make", "read"),
    [
        (lambda n: [Record(n), inf, nan, Counter([n])], repr),
        (lambda n: [(n, 1), (n, 1), {"b": 1, "a": 2}], repr),
        (lambda n: np.array([[1, 2], [3, 4]]), repr),
        (lambda n: [(m for m in [n])], lambda given: list(given[0])),
    ],
    ids=range(4),
)
def test_pasted_code_gives_the_very_case_that_failed(make, read):
    seen = []
    check = against(lambda given: 0, lambda _: make(random.random()), sizes=[3], tries=1)
    report = failure(check, lambda given: seen.append(read(given)))
    assert read(pasted_here(report)) == seen[0] and " at 0x" not in report


@pytest.mark.parametrize(
    "make",
    [
        ring,
        Slotted,
        lambda n: [Plain(n)],
        lambda n: {Plain(n): 1},
        lambda n: Record(Plain(n)),
        lambda n: Record(0, hidden=n),
        lambda n: [[n]] * 2,
        lambda n: Plain({"b": 1, "a": 2}),
        lambda n: np.random.rand(2000),
        lambda n: np.array([n, 1], dtype=np.float32),
    ],
    ids=range(10),
)
def test_a_case_that_cannot_be_written_as_code_says_so(make):
    report = failure(against(lambda given: 0, make), lambda given: 1)
    assert "cannot write this case as code" in report and " at 0x" not in report
    assert pasted_here(report) is ...


def test_a_constant_in_the_input_can_be_recognised_by_is():
    wall = "a wall"
    check = against(lambda row: row.count(wall), lambda size: [wall] * size)
    assert passes(check, lambda row: sum(cell is wall for cell in row))


def test_a_result_that_cannot_be_copied_gets_no_verdict():
    lock = Lock()
    with pytest.raises(TypeError, match="while we were copying"):
        compare(lambda n: [lock], lambda n: [lock], int)


def test_numpys_random_numbers_are_seeded_and_put_back():
    check = against(sum, lambda size: np.random.randint(1, 10**6, size).tolist())
    np.random.seed(1)
    report, following = failure(check, max), np.random.rand()
    assert failure(check, max) == report
    assert following == np.random.RandomState(1).rand()


def test_numpy_is_imported_only_by_the_reader_and_is_then_seeded():
    program = """
import sys
from slow_to_fast import compare

def maker(size):
    import numpy
    return numpy.random.rand()

compare(abs, abs, int, sizes=[1])
assert "numpy" not in sys.modules
seen = set()
for _ in range(2):
    compare(lambda x: seen.add(x) or x, abs, maker, sizes=[1], tries=1)
assert len(seen) == 1
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)

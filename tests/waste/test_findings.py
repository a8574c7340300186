"""Each kind of waste is found where it is, with true evidence, and nowhere else."""

import itertools
import random
from collections import deque
from dataclasses import dataclass
from functools import cache

import pytest

from benchmarks.waste import WASTES
from tests.waste.reports import headings, report_on

FEW_KINDS, CYCLE, STRIDE, LONG_RUNS, SAME_CALL, LIST_SEARCH = WASTES
NOTHING = "We did not recognise any waste"


def ways(steps):
    if steps < 2:
        return 1
    return ways(steps - 1) + ways(steps - 2)


def test_repeated_calls_are_counted_truly():
    report = report_on(ways, 20)
    assert headings(report) == [SAME_CALL]
    assert "`ways` was called" in report and "03_dirac_dice.ipynb#" in report
    small = report_on(ways, 12)  # it finishes, so the numbers can be worked out by hand
    assert f"called {2 * ways(12) - 1} times, with 13 different arguments" in small


def test_it_says_which_part_of_an_argument_matters():
    def routes(path):
        if path[-1] >= 60:
            return 1
        return routes([*path, path[-1] + 1]) + routes([*path, path[-1] + 2])

    assert "counting only `path[-1]` of `path`" in report_on(routes, [0])


@dataclass
class Rabbit:
    age: int


def test_objects_with_equal_attributes_are_of_one_kind():
    def breed(months):
        rabbits = [Rabbit(0)]
        for _ in range(months):
            young = [Rabbit(0) for rabbit in rabbits if rabbit.age > 0]
            rabbits = [Rabbit(1) for _ in rabbits] + young
        return len(rabbits)

    report = report_on(breed, 200)
    assert headings(report) == [FEW_KINDS]
    assert "`rabbits` grew from 1 to" in report and "only 2 different values" in report


def scramble(number, rounds):
    for _ in range(rounds):
        number = (number * number + 1) % 1009
    return number


@pytest.mark.parametrize("start", [2, 3, 11, 500])
def test_a_cycle_has_its_true_lead_in_and_period(start):
    seen = [start]
    while (number := scramble(seen[-1], 1)) not in seen:
        seen.append(number)
    lead_in = seen.index(number)
    report = report_on(scramble, start, 10**12)
    assert headings(report) == [CYCLE]
    assert f"every {len(seen) - lead_in} rounds" in report
    assert (f"After {lead_in} rounds" if lead_in > 1 else "From its first rounds") in report


def test_a_total_and_a_history_do_not_hide_a_cycle():
    def score(rounds):
        square, total, history = 1, 0, []
        for _ in range(rounds):
            square = square * 3 % 7
            total += square
            history.append(total)
        return total

    report = report_on(score, 10**12)
    assert "same `square` every 6 rounds" in report and "same changes to `total`" in report


def test_parts_that_repeat_separately_are_named():
    def orbit():
        x, y, rounds = 1, 1, 0
        while x + y > 0:
            x, y = x * 2 % 11, y * 3 % 7
            rounds += 1
        return rounds

    assert "repeat separately, every 6 and 10 rounds" in report_on(orbit)


@pytest.mark.slow
def test_the_wheels_of_a_counter_are_no_cycle():
    def count_up():
        bits = [0] * 40
        while not bits[-1]:
            carry = 1
            for n in range(40):
                carry, bits[n] = divmod(bits[n] + carry, 2)

    assert CYCLE not in report_on(count_up)


def search_with_a_loop(sizes):
    time = 0
    while True:
        for offset, size in enumerate(sizes):
            if (time + offset) % size:
                break
        else:
            return time
        time += 1


def search_in_one_line(sizes):
    times = itertools.count()
    for time in times:
        if all((time + offset) % size == 0 for offset, size in enumerate(sizes)):
            return time


@pytest.mark.parametrize("search", [search_with_a_loop, search_in_one_line])
def test_a_test_that_passes_regularly_has_its_interval(search):
    report = report_on(search, [17, 19, 23, 29, 31, 37, 41, 43])
    assert headings(report) == [STRIDE]
    assert "exactly 1 in every 17" in report


def count_with_a_loop(low, high):
    inside = 0
    for number in range(10**12):
        if low <= number <= high:
            inside += 1
    return inside


def count_in_one_line(low, high):
    return len([number for number in range(10**12) if low <= number <= high])


@pytest.mark.parametrize("count", [count_with_a_loop, count_in_one_line])
def test_long_runs_are_found_in_a_huge_range(count):
    report = report_on(count, 500, 10**10)
    assert headings(report) == [LONG_RUNS]
    assert "1,000,000,000,000 values of `number`" in report
    assert "changed only 1 time" in report


def first_repeat(container, add):
    seen, number = container(), 1
    while number not in seen:
        add(seen, number)
        number = number * 48271 % 2147483647
    return number


def empty_a_list(size):
    queue = list(range(size))
    while queue:
        queue.pop(0)


def empty_a_deque(size):
    queue = deque(range(size))
    while queue:
        queue.popleft()


def test_a_search_of_a_list_is_quoted():
    report = report_on(first_repeat, list, list.append)
    assert headings(report) == [LIST_SEARCH]
    assert "`number not in seen` ran" in report


@pytest.mark.parametrize("size", [100_000, 3_000_000])
def test_taking_from_the_front_of_a_list_is_found_however_long_it_is(size):
    assert "has to shift every later item" in report_on(empty_a_list, size)


def cached_ways(steps):
    @cache
    def count(left):
        return 1 if left < 2 else count(left - 1) + count(left - 2)

    return count(steps)


def merge_sort(items):
    if len(items) < 2:
        return items
    left, right = merge_sort(items[::2]), merge_sort(items[1::2])
    merged = []
    while left and right:
        merged.append((left if left[-1] > right[-1] else right).pop())
    return left + right + merged[::-1]


def cheap_helper_in_a_double_loop(size):
    def square(number):
        return number * number

    total = 0
    for row in range(size):
        for column in range(size):
            total ^= square(row % 10) * column + row
    return total


def rolls_of_a_die(times):
    generator = random.Random(1)

    def roll(sides):
        total = 0
        for _ in range(10):
            total += generator.randrange(sides)
        return total

    return sum([roll(6) for _ in range(times)])


SOUND = [
    (cached_ways, 200),
    (merge_sort, random.Random(1).sample(range(10**6), 3000)),
    (first_repeat, set, set.add),
    (empty_a_deque, 20_000),
    (cheap_helper_in_a_double_loop, 150),
    (rolls_of_a_die, 1000),
]


@pytest.mark.slow
@pytest.mark.parametrize("call", SOUND, ids=lambda call: call[0].__name__)
def test_a_sound_program_gets_no_finding(call):
    report = report_on(*call)
    assert headings(report) == []
    assert NOTHING in report and "The busiest lines were line" in report
    assert "work backwards?" in report and "01_supply_stacks.ipynb#" in report

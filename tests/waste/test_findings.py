"""Each kind of waste is found where it is, with true evidence, and nowhere else."""

import copy
import itertools
import random
import re
from collections import deque
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from hashlib import md5

import numpy as np
import pytest

from tests.waste.reports import headings, report_on

pytestmark = pytest.mark.slow  # each takes a second or two

FEW_KINDS, CYCLE = "Many items, few kinds", "The state comes round again"
STRIDE, LONG_RUNS = "A test passes at regular intervals", "Long runs go the same way"
SAME_CALL, LIST_SEARCH = "The same call, again and again", "It searches a list"
COMBINATIONS, RESTARTS = "It tries every combination", "It starts again after a small change"
ARITHMETIC, COPYING = "A loop does what arithmetic could", "Everything is copied at each step"
HUGE_NUMBERS = "The numbers grow huge"
BACKWARDS = "Could you work backwards?"


def ways(steps):
    if steps < 2:
        return 1
    return ways(steps - 1) + ways(steps - 2)


def test_repeated_calls_are_counted_truly():
    report = report_on(ways, 12)  # it finishes, so the numbers can be worked out by hand
    assert headings(report) == [SAME_CALL] and "@functools.cache" in report
    assert f"{2 * ways(12) - 1} calls of `ways`, and they had only 13 different" in report


def test_a_recursion_keeps_its_finding_after_our_record_of_it_has_ended():
    assert headings(report_on(ways, 26)) == [SAME_CALL]


def busy(value):
    for _ in range(30):
        pass
    return 1


@pytest.mark.parametrize("make", [Fraction, lambda n: np.array([n, 0]), lambda n: iter([n])])
def test_arguments_of_any_type_are_told_apart(make):
    def call_with(different):
        return sum([busy(make(n % different)) for n in range(500)])

    assert SAME_CALL not in report_on(call_with, 500)
    if make is Fraction:
        assert "only 7 different arguments" in report_on(call_with, 7)


def test_a_large_list_that_changes_in_place_is_not_one_argument():
    def change(step):
        items = [0] * 20_000
        for n in range(500):
            items[n] += step
            busy(items)

    assert SAME_CALL not in report_on(change, 1)
    assert "only 1 different argument" in report_on(change, 0)


def test_it_says_which_part_of_an_argument_matters():
    def routes(path):
        if path[-1] >= 60:
            return 1
        return routes([*path, path[-1] + 1]) + routes([*path, path[-1] + 2])

    assert "counting only the last item of `path`" in report_on(routes, [0])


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
    assert "`rabbits` has grown faster" in report and "only 2 different values" in report


def test_a_look_and_say_is_not_told_to_keep_counts():
    def look_and_say(digits, rounds):
        for _ in range(rounds):
            runs = [(len(list(run)), digit) for digit, run in itertools.groupby(digits)]
            digits = "".join([f"{length}{digit}" for length, digit in runs])
        return len(digits)

    def grow(text, rounds):
        for _ in range(rounds):
            text = "".join([a + "ab"[a == b] for a, b in itertools.pairwise(text)]) + text[-1]
        return len(text)

    assert FEW_KINDS not in report_on(look_and_say, "1113", 45)
    assert headings(report_on(grow, "abba", 45)) == [FEW_KINDS]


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
    assert f"with a period of {len(seen) - lead_in}." in report
    assert f"From round {max(2, lead_in + 1)} on" in report


def test_a_period_that_breaks_later_is_not_reported():
    def drift(rounds):
        number = 1
        for n in range(rounds):
            number = number * 3 % 7 if n < 9000 else (number * 48271 + 1) % 2147483647
        return number

    assert CYCLE not in report_on(drift, 1_000_000)


def test_a_total_and_a_history_do_not_hide_a_cycle():
    def score(rounds):
        square, total, history = 1, 0, []
        for _ in range(rounds):
            square = square * 3 % 7
            total += square
            history.append(total)
        return total

    report = report_on(score, 10**12)
    assert (
        "`square` came back with a period of 6" in report and "leaves out `history`" in report
    )


def test_parts_that_repeat_separately_are_named():
    def orbit():
        x, y, rounds = 1, 1, 0
        while x + y > 0:
            x, y = x * 2 % 11, y * 3 % 7
            rounds += 1
        return rounds

    assert "with periods of 6 and 10. A part that has not changed" in report_on(orbit)


def test_the_wheels_of_a_counter_are_no_cycle():
    def count_up():
        bits = [0] * 15
        while not bits[-1]:
            carry = 1
            for n in range(15):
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


def test_the_variable_of_a_loop_of_tests_is_no_state():
    def search(tests):
        time = 0
        while True:
            for test in tests:
                if (time + test[0]) % test[1]:
                    break
            else:
                return time
            time += 1

    assert headings(report_on(search, [(0, 17), (1, 41), (2, 1009), (3, 1013), (4, 997)])) == [
        STRIDE
    ]


def test_remainders_that_go_into_a_set_are_found():
    def search(sizes):
        time = 0
        while {(time + offset) % size for offset, size in enumerate(sizes)} != {0}:
            time += 1

    assert "every 17, 19, 23, 29, 31 and 37 tries. There may be more" in report_on(
        search, [17, 19, 23, 29, 31, 37, 41, 43]
    )


def count_with_a_loop(low, high):
    inside = 0
    for number in range(10**12):
        if low <= number <= high:
            inside += 1
    return inside


def count_in_one_line(low, high):
    return len([number for number in range(10**12) if low <= number <= high])


def count_with_other_names(low, high):
    def in_shadow(hash_rand):
        return low <= hash_rand <= high

    everything = range(10**12)
    return sum(in_shadow(number) for number in everything)


@pytest.mark.parametrize(
    "count", [count_with_a_loop, count_in_one_line, count_with_other_names]
)
def test_long_runs_are_found_in_a_huge_range(count):
    report = report_on(count, 500, 10**10)
    assert headings(report) == [LONG_RUNS]
    assert re.search(r"round [\d,]+ of 1,000,000,000,000, on line \d+; at this rate", report)
    assert (
        "changed 0 times" if count is count_with_other_names else "changed 1 time"
    ) in report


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
    assert "`number not in seen` looks like one step" in report


@pytest.mark.parametrize("size", [100_000, 3_000_000])
def test_taking_from_the_front_of_a_list_is_found_however_long_it_is(size):
    report = report_on(empty_a_list, size)
    assert "it shifted" in report and "rotate" in report


def scan_by_hand(count):
    seen = []
    for n in range(count):
        for earlier in seen:
            if earlier[0] == n:
                break
        else:
            seen.append((n, 0))


def smallest_by_hand(waiting):
    while waiting:
        best = waiting[0]
        for item in waiting:
            if item < best:
                best = item
        waiting[waiting.index(best)] = best + 10**9


def smallest_with_min(waiting):
    while waiting:
        waiting.append(min(waiting) + 1)


def every_order(weights):
    for order in itertools.permutations(weights):
        if all(a % b for a, b in itertools.pairwise(order)):
            return order


def every_sign(count):
    signs = list(itertools.product((1, -1), repeat=count))
    for choice in signs:
        total = 0
        for place, sign in enumerate(choice):
            total += place * sign


def routes_from_a_list(distance):
    unfinished = [[]]
    while unfinished:
        route = unfinished.pop()
        unfinished += [[*route, hop] for hop in (1, 2) if len(route) < distance]


def reach(blocked):
    seen, waiting = {0}, [0]
    while waiting:
        place = waiting.pop()
        for new in (place + 1, place + 2, place + 3):
            if new < 1500 and new not in blocked and new not in seen:
                seen.add(new)
                waiting.append(new)
    return 1499 in seen


def first_to_block(places):
    blocked = set(range(1, 200, 2))
    for place in places:
        blocked.add(place)
        if not reach(blocked):
            return place


def triangles(count):
    for n in range(count):
        total = 0
        for step in range(n):
            total += step + 1


def divisors(count):
    for n in range(1, count):
        sum(d for d in range(1, n + 1) if n % d == 0)


def eat(text):
    while text:
        text = text[1:]


def try_each_change(grid):
    for n in range(10**6):
        changed = copy.deepcopy(grid)
        changed[n % 50][0] = n


def square(number):
    while number % 7:
        number = number * 1000003 + 7


SHUFFLED = random.Random(1).sample(range(10**6), 3000)
SLOW = [
    (LIST_SEARCH, "seen = set()", scan_by_hand, 10**6),
    (LIST_SEARCH, "heappop", smallest_by_hand, SHUFFLED),
    (LIST_SEARCH, "heappop", smallest_with_min, SHUFFLED),
    (COMBINATIONS, "made of 14 choices", every_order, [2] * 14),
    (COMBINATIONS, "made of 13 choices", every_sign, 13),
    (COMBINATIONS, "from `unfinished`", routes_from_a_list, 60),
    (RESTARTS, "`blocked` changed by only a few", first_to_block, range(201, 10**5, 2)),
    (ARITHMETIC, "only adds to a total", triangles, 10**6),
    (ARITHMETIC, "only tests for a divisor", divisors, 10**6),
    (COPYING, "`text[1:]`", eat, "x" * 10**6),
    (COPYING, "about 2,550 items each time", try_each_change, [[0] * 50 for _ in range(50)]),
    (HUGE_NUMBERS, "have grown from 9", square, 1),
]


@pytest.mark.parametrize("case", SLOW, ids=lambda case: case[2].__name__)
def test_a_waste_is_found_however_it_is_written(case):
    heading, words, *call = case
    report = report_on(*call)
    assert headings(report)[0] == heading and words in report


def test_it_asks_about_working_backwards_only_if_few_places_are_read():
    def one_card(deck):
        for cut in range(30):
            deck = deck[cut:] + deck[:cut]
            1 / (cut - 1)
        return deck[7]

    def every_card(deck):
        for cut in range(30):
            deck = deck[cut:] + deck[:cut]
            1 / (cut - 1)
        return deck[7] + sum(deck)

    assert BACKWARDS in report_on(one_card, list(range(20_000)))
    assert BACKWARDS not in report_on(every_card, list(range(20_000)))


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


def mine_a_hash(tries):
    for n in itertools.count():
        if md5(str(n).encode()).hexdigest().startswith("000000") or n > tries:
            return n


SOUND = [
    (cached_ways, 200),
    (merge_sort, random.Random(1).sample(range(10**6), 3000)),
    (mine_a_hash, 30_000),
    (empty_a_deque, 20_000),
    (cheap_helper_in_a_double_loop, 150),
    (rolls_of_a_die, 1000),
]


@pytest.mark.parametrize("call", SOUND, ids=lambda call: call[0].__name__)
def test_a_sound_program_gets_no_finding(call):
    report = report_on(*call)
    assert headings(report) == []
    assert "times run" in report and BACKWARDS not in report

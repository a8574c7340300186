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

from aoc_helpers.practice import cases
from tests.lesson_runner import DICE, PRACTICE, names_in
from tests.waste.reports import headings, report_on, write

pytestmark = pytest.mark.slow  # each takes a second or two

FEW_KINDS, CYCLE = "Many items, few kinds", "The state comes round again"
STRIDE, LONG_RUNS = "A test passes at regular intervals", "Long runs go the same way"
SAME_CALL, LIST_SEARCH = "The same call, again and again", "It searches a list"
COMBINATIONS, RESTARTS = "It tries every combination", "It starts again after a small change"
ARITHMETIC, COPYING = "A loop does what arithmetic could", "Everything is copied at each step"
HUGE_NUMBERS = "The numbers grow huge"
BACKWARDS, MAY_REPEAT = "Could you work backwards?", "Could the state come round again?"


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


def along_a_text(rounds):
    row = "#.##..#.###"
    for _ in range(rounds):
        row = "".join([".", *[pot for pot in row], "."])  # noqa: C416


def along_a_set(rounds):
    places = {0, 2, 3, 7, 9, 10, 15}
    for _ in range(rounds):
        places = {place + 1 for place in places}


def along_a_dictionary(rounds):
    row = dict(enumerate(".#.##..#.###."))
    for _ in range(rounds):
        row = {place: row.get(place - 1, ".") for place in range(len(row) + 1)}


@pytest.mark.parametrize("move", [along_a_text, along_a_set, along_a_dictionary])
def test_a_pattern_that_moves_along_is_a_cycle(move):
    report = report_on(move, 10**12)
    assert headings(report)[0] == CYCLE and "stayed the same, but for its place" in report


def stir(numbers):
    """It crashes at its thirtieth call, and so ends the run at a known point."""
    1 / (30 - numbers[0])
    return [numbers[0] + 1, *[(n * n + 1) % 100_003 for n in numbers[1:]]]


def test_it_asks_about_a_cycle_that_it_has_not_seen_only_where_one_is_likely():
    def stir_alike(rounds):
        numbers = list(range(50))
        for n in range(rounds):  # noqa: B007
            numbers = stir(numbers)

    def stir_differently(rounds):
        numbers = list(range(50))
        for n in range(rounds):
            numbers = stir([*numbers, n])

    report = report_on(stir_alike, 10**9)
    assert MAY_REPEAT in report and "we saw only 31 rounds" in report and not headings(report)
    assert MAY_REPEAT not in report_on(stir_alike, 10**6)
    assert MAY_REPEAT not in report_on(stir_differently, 10**9)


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


class Scanner:
    def __init__(self):
        self.row = 0

    def is_covered(self):
        return abs(self.row - 300) < 10**9

    def scan(self):
        for _ in range(10**12):
            if not self.is_covered():
                break
            self.row += 1


def test_the_number_may_be_an_attribute():
    assert "one value of `self.row` after another" in report_on(Scanner().scan)


def test_a_count_of_rounds_is_not_taken_for_its_namesake_in_another_function():
    def first_free(taken):
        for n in range(4):
            if n not in taken:
                return n

    def play(rounds):
        for n in range(rounds):
            first_free([0])
            if rounds < 0:
                print(n)
            1 / (20_000 - next(played))

    played = itertools.count()
    assert LONG_RUNS not in report_on(play, 10**7)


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


@dataclass
class Cost:
    amount: int

    def __lt__(self, other):
        return self.amount < other.amount

    def __add__(self, more):
        return Cost(self.amount + more)

    def matches(self, other):
        return self.amount == other.amount


def smallest_of_pairs(costs):
    while True:
        cost, place = min((costs[each], each) for each in costs)
        costs[place] = 3 * cost + 1


def scan_one_part(count):
    seen = []
    for n in range(count):
        if n not in [earlier[0] for earlier in seen]:
            seen.append((n, 0))


def scan_with_a_method(count):
    seen = []
    for new in map(Cost, range(count)):
        if not [earlier for earlier in seen if earlier.matches(new)]:
            seen.append(new)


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


def every_sign_in_binary(counts):
    for count in counts:
        for signs in range(2**count):
            sum([place if signs >> place & 1 else -place for place in range(count)])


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


def try_each_trap(places):
    for trap in range(places):
        place = 7
        while place not in (1, 5 * trap):
            place = place * 7 % 100_003 if place % 400 else 1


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


def move_to_the_back(items):
    for item in items * 100:
        start = items.index(item) + 1
        items = [items[(start + n) % len(items)] for n in range(len(items))]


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
    (LIST_SEARCH, "heappop", smallest_with_min, [Cost(n) for n in SHUFFLED]),
    (LIST_SEARCH, "heappop", smallest_of_pairs, dict(enumerate(SHUFFLED))),
    (LIST_SEARCH, "seen = set()", scan_one_part, 10**6),
    (LIST_SEARCH, "seen = set()", scan_with_a_method, 10**6),
    (COMBINATIONS, "made of 14 choices", every_order, [2] * 14),
    (COMBINATIONS, "made of 13 choices", every_sign, 13),
    (COMBINATIONS, "up to `2**40` candidates", every_sign_in_binary, [5, 40]),
    (RESTARTS, "were about as long as", first_to_block, range(201, 10**5, 2)),
    (RESTARTS, "in both `place` began with", try_each_trap, 10**6),
    (ARITHMETIC, "only adds to a total", triangles, 10**6),
    (ARITHMETIC, "only tests for a divisor", divisors, 10**6),
    (COPYING, "`text[1:]`", eat, "x" * 10**6),
    (COPYING, "about 2,550 items each time", try_each_change, [[0] * 50 for _ in range(50)]),
    (COPYING, "for n in range(len(item", move_to_the_back, SHUFFLED),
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

    def some_cards(deck):
        for cut in range(30):
            deck = deck[cut:] + deck[:cut]
            1 / (cut - 1)
        return deck[7:]

    assert BACKWARDS not in report_on(some_cards, list(range(20_000)))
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


def test_a_list_that_multiplies_is_found_after_some_small_examples():
    def grow(rounds):
        items = [0]
        for _ in range(rounds):
            items = [(item + n) % 5 for item in items for n in (1, 2)]

    assert headings(report_on(lambda: [grow(3), grow(4), grow(99)]))[0] == FEW_KINDS


A_SEARCH = """
import functools, itertools
calls, memo, best = itertools.count(), {{}}, 0
{decorator}
def search(left, total):
    global best
    1 / (220_000 - next(calls))  # it stops here on any machine
    {first}
    if left == 0:
        best = max(best, total)
        return
    for gain in (0, 3**left, 2 * 3**left):
        {test}
        {call}
{start}
"""
EXHAUSTIVE = {"decorator": "", "first": "", "test": ""}
EXHAUSTIVE |= {"call": "search(left - 1, total + gain)", "start": "search(30, 0)"}
GENERATOR = {"call": f"yield from {EXHAUSTIVE['call']}", "start": "list(search(30, 0))"}


@pytest.mark.parametrize(
    ("changes", "is_accused"),
    [
        ({}, True),
        (GENERATOR, True),
        ({"decorator": "@functools.cache"}, False),
        ({"first": "if memo.setdefault((left, total // 18), total) != total: return"}, False),
        ({"first": "if left == 2 and total % 2: return"}, False),
        ({"test": "if total + gain + 3**left < best: continue"}, False),
    ],
    ids=["plain", "generator", "cached", "with a memo", "pruned", "bounded"],
)
def test_a_deep_search_is_accused_only_if_it_never_skips_a_branch(
    tmp_path, changes, is_accused
):
    report = report_on(write(tmp_path, A_SEARCH.format(**EXHAUSTIVE | changes)), seconds=300)
    assert "ZeroDivisionError" in report
    assert (COMBINATIONS in report) == is_accused
    assert ("About 67% of the calls were at the end" in report) == is_accused


def test_a_generator_may_end_a_branch_by_yielding():
    def splits(items, chosen):
        if not items:
            yield chosen
        else:
            yield from splits(items[1:], chosen)
            yield from splits(items[1:], [*chosen, items[0]])

    def search(items):
        for count, _ in enumerate(splits(items, [])):
            1 / (110_000 - count)

    assert "About 50% of the calls were at the end" in report_on(search, list(range(30)))


@pytest.mark.parametrize(
    ("puzzle", "heading"),
    [
        ("count_routes", ARITHMETIC),
        ("card_at", BACKWARDS),
        ("display_after", CYCLE),
        ("count_snowballs", FEW_KINDS),
        ("letter_at", BACKWARDS),
        ("fewest_dances", CYCLE),
        ("lamps_lit", LONG_RUNS),
    ],
)
def test_each_practice_puzzle_is_given_a_way_out(puzzle, heading, monkeypatch):
    if heading == BACKWARDS:  # a question never stops the run, so it would fill the memory
        monkeypatch.setattr("slow_to_fast.waste.watcher.MOST_BYTES", 50_000_000)
    report = report_on(names_in(PRACTICE)[f"slow_{puzzle}"], *cases.giant(puzzle))
    assert heading in report and headings(report) in ([], [heading])


def test_the_third_lessons_grouped_recursion_repeats_its_calls():
    assert headings(report_on(names_in(DICE)["grouped"], (4, 8), 21)) == [SAME_CALL]

import re
from functools import cache
from math import lcm, prod

import numpy as np
import pytest

from aoc_helpers.discs import checks
from tests.verdicts import assert_failures_can_be_pasted, failure, insisting, note, passes

NUMBER, DIGIT, TWO_DIGITS = r"(\d+)", r"(\d)\d*", r"(\d\d?)\d*"


def parse(text, depth=NUMBER, size=NUMBER, start=NUMBER, end=""):
    found = re.findall(rf"#{depth} has {size} .* position {start}\.{end}", text)
    return [list(map(int, numbers)) for numbers in found]


@cache
def geared(discs, speeds):
    press, period = 0, 1
    for (depth, size, start), speed in zip(discs, speeds):
        tries = (press + n * period for n in range(size))
        press = next((t for t in tries if (start + speed * (t + depth)) % size == 0), None)
        if press is None:
            return None
        period = lcm(period, lcm(size, speed) // speed)
    return press


def first(discs):
    return geared(tuple(map(tuple, discs)), (1,) * len(discs))


def slow_fall(discs, delay):
    return first([(depth * delay, size, start) for depth, size, start in discs])


def count_presses(discs, limit, period_of=lambda sizes: lcm(*sizes)):
    return max(0, -((first(discs) - limit) // period_of([disc.size for disc in discs])))


RIGHT = {
    "parse": parse,
    "part1": first,
    "part2": lambda discs: first([*discs, (len(discs) + 1, 11, 0)]),
    "any_sizes": first,
    "slow_fall": slow_fall,
    "count_presses": count_presses,
    "geared": geared,
    "merge": lambda a, b: (first([(0, n, -r % n) for r, n in (a, b)]), a[1] * b[1]),
}
WRONG = {
    "parse": [
        *(
            lambda text, field=field, short=short: parse(text, **{field: short})
            for field in ("depth", "size", "start")
            for short in (DIGIT, TWO_DIGITS)
        ),
        lambda text: parse(text, end="\n"),
        lambda text: [(n, *rest) for n, (_, *rest) in enumerate(parse(text), 1)],
        lambda text: parse(text)[:7],
    ],
    "part1": [lambda discs: first(discs) % 100_000],
    "part2": [
        lambda discs: first([*discs, (7, 11, 0)]),
        lambda discs: RIGHT["part2"](discs) % 100_000,
    ],
    "any_sizes": [
        lambda discs: first(discs) or 0,
        lambda discs: first(discs) or None,
        lambda discs: first(discs) if first(discs) is not None else first(discs[:2]),
        lambda discs: first(discs) if (first(discs) or 0) < 100_000 else None,
    ],
    "slow_fall": [
        lambda discs, delay: slow_fall(discs, min(delay, 5)),
        lambda discs, delay: slow_fall(discs, 1 if delay == 3 else delay),
    ],
    "count_presses": [
        lambda discs, limit: count_presses(discs, limit + 1),
        lambda discs, limit: count_presses(discs, limit, prod),
        lambda discs, limit: int(float(count_presses(discs, limit))),
        lambda discs, limit: count_presses(discs, limit or 100),
    ],
    "geared": [
        lambda discs, speeds: geared(discs, tuple(min(speed, 3) for speed in speeds)),
        lambda discs, speeds: geared(discs, speeds[:1] * len(discs)),
        lambda discs, speeds: geared(discs, tuple(map(min, speeds, [d.size for d in discs]))),
    ],
}
MISREADINGS = {
    "seven discs": lambda discs: discs[:7],
    "small sizes": lambda discs: tuple(disc for disc in discs if disc.size < 100),
    "small starts": lambda discs: tuple(d._replace(start=d.start % 10) for d in discs),
}


@pytest.mark.parametrize("name", checks.__all__)
def test_a_right_function_passes(name):
    assert passes(getattr(checks, name), RIGHT[name])


@pytest.mark.slow
@pytest.mark.parametrize("name", checks.__all__)
def test_a_failing_case_can_be_pasted(name):
    assert_failures_can_be_pasted(getattr(checks, name), RIGHT[name])


@pytest.mark.parametrize(("name", "wrong"), [(n, f) for n in WRONG for f in WRONG[n]])
def test_a_wrong_function_fails(name, wrong):
    assert "expected: " in failure(insisting(getattr(checks, name)), wrong)


@pytest.mark.parametrize("name", sorted(RIGHT.keys() - {"parse", "merge"}))
@pytest.mark.parametrize("assumption", MISREADINGS)
def test_a_solver_that_assumes_too_much_fails(name, assumption):
    def assuming(discs, *rest):
        return RIGHT[name](MISREADINGS[assumption](discs), *rest)

    assert "expected: " in failure(insisting(getattr(checks, name)), assuming)


def test_arrays_and_numpy_integers_pass():
    assert passes(checks.parse, lambda text: np.array(parse(text)))
    assert passes(checks.part1, lambda discs: np.int64(first(discs)))


def test_both_ways_of_placing_part_2s_disc_pass():
    assert passes(checks.part2, lambda discs: first([*discs, (discs[-1].depth + 1, 11, 0)]))


@pytest.mark.parametrize("name", ["part1", "part2", "any_sizes", "slow_fall", "geared"])
def test_none_is_a_missing_return_and_no_other_mistake(name):
    report = failure(getattr(checks, name), lambda *case: None)
    assert "no `return`" in report
    assert "behaves like" not in report
    assert ("a time does exist" in report) == (name in ("any_sizes", "geared"))


def test_a_known_bug_is_named():
    report = failure(checks.part1, lambda discs: first([(d - 1, *r) for d, *r in discs]))
    assert re.findall(r"^- (.*?)\.", report, re.MULTILINE) == [
        "Forgetting the first second of the fall",
        "Counting positions from 1",  # these two have the very same effect
        "Taking 1 from each position as it is read",
    ]


def counting_the_discs(discs):
    return first([(depth, size, start) for depth, (_, size, start) in enumerate(discs, 1)])


def by_fermats_inverse(discs):
    product = prod(disc.size for disc in discs)
    terms = (
        -(start + depth) * (product // size) * pow(product // size, abs(size - 2), size)
        for depth, size, start in discs
    )
    return sum(terms) % product


@pytest.mark.parametrize(
    ("function", "oddity"), [(counting_the_discs, "a gap"), (by_fermats_inverse, "not a prime")]
)
def test_a_solver_that_is_right_for_every_real_input_passes_with_a_note(function, oddity):
    words = note(checks.part1, function)
    assert oddity in words and "failing_discs = " in words


@pytest.mark.parametrize("assumption", ["small sizes", "small starts"])
def test_an_assumption_about_an_input_of_the_real_kind_still_fails(assumption):
    assert "expected: " in failure(checks.part1, lambda d: first(MISREADINGS[assumption](d)))

import pytest

from aoc_helpers.discs import cases, mistakes
from aoc_helpers.discs.parsing import Disc
from tests.wrong_programs import Bugs

# This is a sieve: it tests only the times that suit the discs so far, and so it is quick.
PROGRAM = r"""
import re
from math import lcm, prod

def search(discs):
    press, stride = 0, 1
    for n, (depth, size, start) in enumerate(discs):
        tries = range(press, press + abs(size) * stride, stride)
        press = next(t for t in tries if (start + t + depth) % size == 0)
        stride = lcm(stride, size)
    return press, stride

def number(discs):
    return [(n, size, start) for n, (_, size, start) in enumerate(discs, 1)]

def solve(text, part):
    discs = []
    for line in text.splitlines():
        depth, size, _, start = re.findall(r"\d+", line)
        discs.append((int(depth), int(size), int(start)))
    if part == 2:
        pass
        discs.append((discs[-1][0] + 1, 11, 0))
    press, period = search(discs)
    return press
"""
TEST, RESULT = "+ depth) %", "    return press\n"
EXTRA, LINES = "discs[-1][0] + 1, 11", "in text.splitlines()"


def result(code):
    return RESULT, f"    return {code}\n"


def stored(code):
    return "def solve(", f"solve = lambda *a: (lambda n: {code})(exact(*a))\ndef exact("


def turned(by):
    return "pass", f"t = search(discs)[0]; discs = [(d, z, s + {by}) for d, z, s in discs]"


SLIPS = {
    "reading the worked example": (
        "    discs = []",
        f"    discs, text = [], {mistakes.RECORD.to_text(cases.EXAMPLE)!r}",
    ),
    "answer to part 1": ("if part == 2", "if False"),
    "answer to part 2": ("if part == 2", "if True"),
    "last digit of a position": ("int(start)", "int(start[-1])"),
    "first digit of a position": ("int(start)", "int(start[0])"),
    "last digit of a size": ("int(size)", "int(size[-1])"),
    "first digit of a size": ("int(size)", "int(size[0])"),
    '"time=0"': ("int(start)", "int(_)"),
    "as it is read": ("int(start)", "int(start) - 1"),
    "was through": turned("t + len(discs)"),
    "when part 1 ends": (" 0))", " -search(discs)[0]))"),
    "the last line": (LINES, f"{LINES}[:-1]"),
    "the first line": (LINES, f"{LINES}[1:]", "int(depth)", "len(discs) + 1"),
    "position has two digits": (LINES, r'in re.findall(r".*position \d\.", text)'),
    "size has two digits": (LINES, r'in re.findall(r".*has \d .*", text)'),
    "first second": (TEST, "+ depth - 1) %"),
    "a second too many": (TEST, "+ depth + 1) %"),
    "same moment": (TEST, ") %"),
    "after one second": (TEST, "+ 1) %"),
    "subtracting the fall": (TEST, "- depth) %"),
    "wrong sign": ("(start + t + depth)", "(start + depth - t)"),
    "backwards": ("(start + t", "(-start + t"),
    "position too many": ("        tries =", "        size += 1\n        tries ="),
    "position too few": ("        tries =", "        size -= 1\n        tries ="),
    "positions from 1": ("size == 0", "size == 1 % size"),
    "at the last position": ("size == 0", "size == size - 1"),
    "testing the first": ("enumerate(discs):", "enumerate(discs[1:]):"),
    "testing the last": ("enumerate(discs):", "enumerate(discs[:-1]):"),
    "last disc alone": ("enumerate(discs):", "enumerate(discs[-1:]):"),
    "first disc alone": ("enumerate(discs):", "enumerate(discs[:1]):"),
    "any one disc": ("= search(discs)\n", "= min(search([disc]) for disc in discs)\n"),
    "at time 1": ("stride = 0, 1", "stride = 1, 1"),
    "product of the sizes": ("lcm(stride, size)", "stride * size"),
    "last disc's size": ("lcm(stride, size)", "size"),
    "wrong depth": (EXTRA, "discs[-1][0], 11"),
    "too deep": (EXTRA, "discs[-1][0] + 2, 11"),
    "no fall": (EXTRA, "0, 11"),
    "on top": (f"discs.append(({EXTRA}, 0))", "discs = number([(0, 11, 0), *discs])"),
    "10 or": (", 11,", ", 10,"),
    "12 positions": (", 11,", ", 12,"),
    "at position 1": (" 0))", " 1))"),
    "at its press": turned("t"),
    "after its press": turned("t + 1"),
    "passed each": turned("t + d"),
    "again in part 2": turned("d"),
    "second after part 1's": result("press + period * (part == 2 and press == solve(text, 1))"),
    "time from part 1's": result("press - (part == 2 and search(discs[:-1])[0])"),
    "example's discs": (
        *("    discs = []", "    discs = [(1, 5, 4), (2, 2, 1)]"),
        *("int(depth)", "len(discs) + 1"),
    ),
    "resetting the clock": result("press + search([(1, 5, 4), (2, 2, 1)])[0]"),
    "the period, not": result("period"),
    "second time": result("press + period"),
    "too late": result("press + 1"),
    "too early": result("press - 1"),
    "at the last disc": result("press + discs[-1][0]"),
    "has left the last": result("press + discs[-1][0] + 1"),
    "stays negative": result("press - period"),
    "16-bit": stored("n & 0xFFFF"),
    "32-bit integers": stored("(n + 2**31) % 2**32 - 2**31"),
    "64-bit": stored("n % 2**64"),
    "in floats": stored("int(float(n))"),
}
BUGS = Bugs(mistakes, PROGRAM, SLIPS)
FULL = (
    Disc(1, 13, 12),
    Disc(2, 19, 14),
    Disc(3, 3, 1),
    Disc(4, 5, 2),
    Disc(5, 7, 4),
    Disc(6, 17, 6),
)
SHARED = (Disc(1, 6, 5), Disc(2, 4, 2), Disc(3, 5, 0))
TEENS = (Disc(1, 13, 4), Disc(2, 17, 9))
HUGE = cases.deal(cases.primes(14, at_least=30))
CASES = [
    (puzzle, part)
    for puzzle in (FULL, cases.full_size(), *mistakes.CLUES.tiny_inputs(FULL, 1), SHARED, TEENS)
    for part in (1, 2)
]
WIDE = ["32-bit integers", "64-bit", "in floats"]


def test_each_mistake_has_a_slip():
    BUGS.assert_each_mistake_has_a_slip()


@pytest.mark.parametrize("name", [name for name in SLIPS if name not in WIDE])
def test_a_slip_is_named_and_the_tiny_inputs_expose_it(name):
    BUGS.assert_named(name, CASES)
    for case in CASES:
        BUGS.assert_exposed(name, *case)


@pytest.mark.slow
@pytest.mark.parametrize("name", WIDE)
def test_a_slip_that_needs_a_huge_answer_is_named_and_the_tiny_inputs_expose_it(name):
    BUGS.assert_named(name, [(HUGE, 1)])
    BUGS.assert_exposed(name, HUGE, 1)


@pytest.mark.slow
@pytest.mark.parametrize("part", [1, 2])
def test_two_slips_together_are_explained(part):
    BUGS.assert_pairs_explained(FULL, part, tries=90)

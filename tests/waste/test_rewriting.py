"""A rewritten program does just what the original does, and its counts are true."""

import ast
import io
import re
import sys
from collections import Counter
from contextlib import redirect_stdout
from math import inf
from pathlib import Path

import pytest

from benchmarks.waste import PROGRAMS, load
from slow_to_fast.waste.places import File
from slow_to_fast.waste.probes import _STEPS_TO_COPY
from slow_to_fast.waste.rewriting import compile_watched
from slow_to_fast.waste.watcher import Watcher
from tests.waste.reports import report_on

EVERY_KIND_OF_SYNTAX = '''
"""A docstring."""
from __future__ import annotations
import asyncio, collections, copy, dataclasses, enum, functools, itertools

class Colour(enum.Enum):
    "Another docstring."
    RED = 1 + 1
    BLUE = [n * 2 for n in range(3)][1:][0] + 7

@dataclasses.dataclass
class Point:
    x: int = 0
    def moved(self, by: int = 1) -> Point:
        "A third."
        return Point(self.x + by)

class Loud(Point):
    def __eq__(self, other):
        print("comparing", self.x)
        return super().__eq__(other)
    def __len__(self):
        print("measuring")
        return 1

def pairs(items):
    yield from zip(items, items[1:])
    sent = yield 5 % 3
    return sent

async def ticks():
    for n in range(2):
        yield n * 2
    return

async def later():
    return [n async for n in ticks()] + [await asyncio.sleep(0, 7)]

def everything(first, /, *rest, **named):
    global made
    made = table = collections.defaultdict(list)
    for n in range(400):
        if n > 500 and n in table[n]:
            print("never")
        elif n % 2:
            continue
    else:
        print(sorted(locals()))
    while (n := n - 100) > 0:
        try:
            [1, 2].index(n)
        except ValueError as error:
            print(type(error).__name__, "%d%%" % n, f"{n * 2!r:>{n % 7}}")
        finally:
            rest += (n,)
    match rest:
        case [one, *others] if one in others:
            return
        case [_, *others]:
            del others[0], named["key"]
            del others[-1:]
            print(others, {k: v for k, v in enumerate(others) if k}, *map(lambda x: -x, others))

print(everything(1, 2, 3, key=4), made, __doc__, Colour.__doc__, Point.moved.__doc__)
print(Loud(2) in [Loud(1), Loud(2), Loud(3)], Point().moved(), list(Colour), list(pairs("abc")))
print(asyncio.run(later()), copy.deepcopy([Loud(4)]), min([3, 1], default=0), [0] * -1)
print(len(list(itertools.permutations(range(4), r=2))), sum(range(5), 10), "ab".index("b"))
print(functools.reduce(lambda a, b: a * b, range(1, 2000)) % 1009, sorted(globals()))
'''


def run(source, is_watched):
    """What a program prints, its globals, and its watcher."""
    watcher, names = Watcher(inf, inf, lambda _: None), {"__name__": __name__}
    with redirect_stdout(io.StringIO()) as printed:
        if is_watched:
            code = compile_watched(source, "<program>", watcher.program)
            evidence = watcher.watch(lambda: exec(code, names))
            assert evidence.error is None and not evidence.unseen
        else:
            exec(compile(source, "<program>", "exec"), names)
    return re.sub(r" at 0x\w+", "", printed.getvalue()), names, watcher


def test_every_kind_of_syntax_prints_the_same():
    plain = run(EVERY_KIND_OF_SYNTAX, is_watched=False)[0]
    assert run(EVERY_KIND_OF_SYNTAX, is_watched=True)[0] == plain
    assert plain.count("comparing") == 2 and "measuring" not in plain


WITH_FUEL = """
import sys
class OutOfFuel(Exception): pass
fuel = [10**12]
def burn():
    fuel[0] -= 1
    if fuel[0] < 0:
        frame = sys._getframe(1)
        raise OutOfFuel(frame.f_lineno, sorted(frame.f_locals.items()))
{}
given = [min(each, 20_000) if type(each) is int else each for each in arguments()]
fuel[0] = 5000
try:
    outcome = solve(*given)
except OutOfFuel as error:
    outcome = error.args
print(hash(re.sub(r" at 0x\\w+", "", repr(outcome))))
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_sample_program_prints_and_returns_the_same(name):
    """Most never finish, so we compare all their variables after 5,000 rounds and calls."""
    tree = ast.parse(Path(load(name).__file__).read_bytes())
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.parse("burn()").body[0])
    source = "import re" + WITH_FUEL.format(ast.unparse(tree))
    assert run(source, is_watched=True)[0] == run(source, is_watched=False)[0] != ""


COUNTED = """
def collatz(n):
    steps = 0
    while n != 1:
        if n % 2:
            n = 3 * n + 1
            continue
        try:
            steps += 1 // (n % 8)
        except ZeroDivisionError:
            steps += 2
        n //= 2
    return steps

for start in range(1, 500):
    collatz(start)
"""


def test_each_statement_is_counted_as_often_as_a_tracer_sees_it():
    seen, earlier = Counter(), sys.gettrace()

    def trace(frame, event, _):
        if frame.f_code.co_filename == "<program>":
            seen[event, frame.f_lineno] += 1
            return trace

    sys.settrace(trace)
    try:
        run(COUNTED, is_watched=False)
    finally:
        sys.settrace(earlier)
    places = run(COUNTED, is_watched=True)[2].program.places
    counts = {place.line: place.count for place in places if not isinstance(place, File)}
    assert counts.pop(2) == seen["call", 2] == counts.pop(15) == 499
    assert counts.pop(4) == seen["line", 5]  # a loop counts its rounds
    assert counts == {line: seen["line", line] for line in (3, 5, 6, 7, 8, 9, 11, 12, 13, 16)}


class Item:
    """Counts how often it is compared, whoever compares it."""

    comparisons = 0

    def __eq__(self, other):
        Item.comparisons += 1
        return False


@pytest.mark.parametrize(
    ("line", "times", "items"),
    [
        ("wanted in items", 20, 20 * 700),
        ("n > 14 and wanted in items", 5, 5 * 700),
        ("items[n] in items", 20, sum(range(1, 21))),
        ("items.count(wanted)", 20, 20 * 700),
        ("del items[:3]", 20, sum(range(697, 637, -3))),
        ("del items[-5]", 20, 20 * 4),
        ("items[100:]", 20, 20 * 600),
        ("items.insert(0, items.pop())", 20, 20 * 699),
    ],
)
def test_the_items_in_a_built_in_are_counted_truly(line, times, items):
    source = f"""
from tests.waste.test_rewriting import Item
wanted, items = Item(), [Item() for _ in range(700)]
Item.comparisons = 0
for n in range(20):
    {line}
"""
    _, names, watcher = run(source, is_watched=True)
    (place,) = [each for each in watcher.program.places if each.line == 6]
    probe = max(place.probes, key=lambda each: each.items)
    assert (probe.times, probe.items) == (times, items)
    if probe.action == "search":  # an item is never compared with itself
        assert names["Item"].comparisons == items - 20 * line.startswith("items[n]")


@pytest.mark.parametrize(
    "line",
    [
        "items[1:]",
        "for item in items[1:]: pass",
        "[items[1:] for n in range(5) if n == 0]",
    ],
)
def test_a_sample_of_the_runs_stands_for_all_of_them(line):
    source = f"items = [0] * 11\nfor _ in range(30_000):\n    {line}"
    places = run(source, is_watched=True)[2].program.places
    (probe,) = [each for place in places for each in place.probes if each.action == "copy"]
    assert probe.times < 3000
    assert probe.work == pytest.approx(30_000 * 10 * _STEPS_TO_COPY[list], rel=0.1)


def test_a_line_that_copies_a_lot_outranks_one_that_merely_runs_often():
    def shorten(items):
        for _ in range(50):
            items = items[1:]
            for n in range(200):
                n += 1

    rows = report_on(shorten, list(range(100_000))).partition("times run")[2]
    assert rows.index("items = items[1:]") < rows.index("n += 1")
    assert re.search(r" 50 line \d+: items = items", rows) and " 10,000 line" in rows

"""A search that tries every number, though a test passes only at fixed intervals."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from math import gcd

from slow_to_fast.drawing.shapes import Diagram
from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import LESSON_2, Finding, Waste, strip
from slow_to_fast.waste.periods import gains
from slow_to_fast.waste.places import Loop, Place
from slow_to_fast.waste.recording import Rounds
from slow_to_fast.waste.syntax import has_part
from slow_to_fast.wording import listed

WASTE = Waste(
    "A test passes at regular intervals",
    "Once a value passes one test, stride from it by that test's period, so that the test keeps"
    " passing. Then do the same for the next test.",
    """\
for period, passes in tests:
    while not passes(number):
        number += stride
    stride = math.lcm(stride, period)""",
    LESSON_2,
    "The optimised solution",
)


def find(evidence: Evidence) -> Iterator[Finding]:
    for loop, share in evidence.costly(Loop).items():
        is_a_search = loop.can_end_early() or not isinstance(loop.node, ast.For)
        rounds = loop.longest_recording()
        if is_a_search and len(rounds.paths) >= 60 and (counters := rounds.counters()):
            opening = f"This loop tries one value of `{next(iter(counters))}` after another."
            for words, picture in [*_in_paths(evidence, rounds), *_in_remainders(rounds)]:
                yield Finding(WASTE, loop, share, f"{opening} {words}", picture)


def _in_paths(evidence: Evidence, rounds: Rounds) -> Iterator[tuple[str, Diagram]]:
    """Evenly spaced rounds get further through a loop of tests, or nearer to a way out."""
    for place in filter(_is_a_test, rounds.program.places):
        times = rounds.times(place)
        least = min(times)
        further = [count > least for count in times]
        is_rare = 2 * sum(further) <= len(further)
        odd_ones = [n for n, each in enumerate(further) if each == is_rare]
        gaps = set(gains(odd_ones))
        if len(gaps) != 1 or len(odd_ones) < 3 or (period := gaps.pop()) < 2:
            continue
        if odd_ones[0] <= period and len(times) - odd_ones[-1] <= period:
            words = (
                f"Of {len(times):,} tries, exactly {1 if is_rare else period - 1:,} in every"
                f" {period:,} got further than the rest on {evidence.name_of(place)}."
            )
            title = "The first tries, in order. Those of one colour got further."
            yield words, strip(title, further[: max(60, 3 * period)])


def _is_a_test(place: Place) -> bool:
    if isinstance(place, Loop):
        return isinstance(place.node, ast.GeneratorExp) or place.can_end_early()
    return type(place.node) is ast.If and has_part(ast.Break | ast.Return, place.node)


def _in_remainders(rounds: Rounds) -> Iterator[tuple[str, None]]:
    """It takes several remainders of numbers that rise evenly, whatever it does with them."""
    dividends = defaultdict(list)
    for probe in (probe for place in rounds.usual_places() for probe in place.probes):
        for left, right in probe.remainders:
            dividends[probe, right].append(left)
    periods = set()
    for (_, divisor), numbers in dividends.items():
        if len(numbers) >= 20 and len(steps := set(gains(numbers))) == 1:
            periods.add(abs(divisor) // gcd(divisor, steps.pop()))
    if len(shortest := [f"{period:,}" for period in sorted(periods - {1})[:6]]) >= 3:
        yield f"Its remainders repeat every {listed(shortest)} tries. There may be more.", None

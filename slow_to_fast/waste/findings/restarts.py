"""A long inner loop that starts from the beginning, and goes much the same way each time."""

import ast
from collections.abc import Iterator
from itertools import pairwise, permutations

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.periods import gains
from slow_to_fast.waste.places import Loop

WASTE = Waste(
    "It starts again after a small change",
    "If the result flips only once, halve the search for where it does. Otherwise keep the last"
    " result, and work it out again only if the change touches it.",
    """\
while low + 1 < high:  # it works at `low`, and not at `high`
    middle = (low + high) // 2
    low, high = (middle, high) if works(middle) else (low, middle)""",
    NOTEBOOK_5,
    "Halve the search",
)
LONG, FEWEST, FIRST_VALUES = 100, 12, 8


def find(evidence: Evidence) -> Iterator[Finding]:
    for outer, inner in permutations(shares := evidence.costly(Loop, 0.3), 2):
        lengths = [n for n in outer.longest_recording().times(inner) if n >= LONG]
        alike = sum(abs(one - other) <= one / 100 for one, other in pairwise(lengths))
        is_repeated = inner.runs <= outer.count and alike >= max(FEWEST, 0.6 * len(lengths))
        # A `for` loop often goes over all of the same data, for a good reason.
        has_one_more = outer.can_end_early() and set(gains(lengths)) == {1}
        is_suspect = isinstance(inner.node, ast.While) or has_one_more
        if is_repeated and is_suspect and (name := _retraced(inner)):
            words = (
                f"The loop on {evidence.name_of(outer)} keeps starting this one afresh. Of"
                f" {len(lengths):,} long runs, {alike:,} were about as long as the one before."
                f" We studied two, and in both `{name}` began with the same values."
            )
            yield Finding(WASTE, inner, shares[inner], words)


def _retraced(loop: Loop) -> str | None:
    """A variable that starts in the same way in two runs, and is no mere count of rounds."""
    newer, older = loop.recordings
    for name in sorted(newer.series.keys() - {*newer.counters(), *newer.snapshots.large}):
        start = newer.series[name][:FIRST_VALUES]
        if len(set(start)) > 2 and start == older.series.get(name, [])[:FIRST_VALUES]:
            return name
    return None

"""A costly call that is repeated on almost the same data."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import Any

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Function
from slow_to_fast.waste.recording import State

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
COSTLY, FEWEST, LARGE, SMALL_CHANGE = 2000, 12, 30, 4


def find(evidence: Evidence) -> Iterator[Finding]:
    for function, share in evidence.costly(Function).items():
        calls = [call for each in function.recordings[:1] for call in each.calls if call.work]
        if function.depth > 1 or len(calls) < FEWEST or calls[-1].work < COSTLY:
            continue
        same = sum(one.result == other.result for one, other in pairwise(calls))
        name = _changes_a_little([call.arguments for call in calls])
        if name and same >= 0.7 * len(calls):
            words = (
                f"We compared {len(calls):,} costly calls of `{function.name}`. From one to the"
                f" next, `{name}` changed by only a few items, and the result stayed the same"
                f" {same:,} times."
            )
            yield Finding(WASTE, function, share, words)


def _changes_a_little(states: list[State]) -> str:
    """The name of a large container that changes by a few items, if none changes by many."""
    pairs, found = list(pairwise(states[-FEWEST:])), ""
    for name, last in states[-1].items():
        if isinstance(last, tuple | frozenset | str) and len(last) >= LARGE:
            usual = median(_differences(one.get(name), two.get(name)) for one, two in pairs)
            if usual > max(SMALL_CHANGE, len(last) / 20):
                return ""
            found = found or (name if 0 < usual <= SMALL_CHANGE else "")
    return found


def _differences(one: Any, other: Any) -> int:
    """In how many items two frozen values differ."""
    if one == other:
        return 0
    if isinstance(one, frozenset) and isinstance(other, frozenset):
        return len(one ^ other)
    if isinstance(one, tuple | str) and isinstance(other, tuple | str) and len(one) > 2:
        return sum(map(_differences, one, other)) + abs(len(one) - len(other))
    return 1

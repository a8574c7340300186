"""Each file here looks through the notes of a run for one kind of waste."""

from slow_to_fast.waste.findings import (
    cycles,
    few_kinds,
    list_searches,
    long_runs,
    repeated_calls,
    strides,
)
from slow_to_fast.waste.findings.finding import Finding
from slow_to_fast.waste.notes import Notes

_TOO_MANY_ROUNDS = (few_kinds, cycles, strides, long_runs)
KINDS = (*_TOO_MANY_ROUNDS, repeated_calls, list_searches)


def findings_in(notes: Notes) -> list[Finding]:
    """The most costly finding of each kind, with the most costly of those first."""
    if not notes.trail:
        return []
    found = {kind: max(kind.find(notes), key=_cost, default=None) for kind in KINDS}
    calls = found[repeated_calls]
    if calls and not calls.is_enough and any(found[kind] for kind in _TOO_MANY_ROUNDS):
        del found[repeated_calls]  # a cache on the loop's helper would leave every round to run
    return sorted(filter(None, found.values()), key=_cost, reverse=True)


def _cost(finding: Finding) -> float:
    # Rounding lets an outer loop come before an inner one that does nearly all of its work.
    return round(finding.share, 1)

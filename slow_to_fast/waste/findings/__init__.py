"""Each file here looks through the evidence of a run for one kind of waste."""

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings import (
    arithmetic,
    combinations,
    copying,
    cycles,
    few_kinds,
    huge_numbers,
    list_searches,
    long_runs,
    regular_tests,
    repeated_calls,
    restarts,
)
from slow_to_fast.waste.findings.finding import Finding

# The cures for the first kinds do away with most rounds, where later ones only make a round
# cheaper. So if we find several, we give them in this order.
KINDS = (
    *(few_kinds, cycles, huge_numbers, repeated_calls, combinations, arithmetic),
    *(regular_tests, long_runs, list_searches, restarts, copying),
)
# Once we have found the first of each pair, the second would only distract from it.
_OVERSHADOWS = {
    few_kinds: (repeated_calls, copying, combinations),
    cycles: (repeated_calls, restarts, regular_tests, long_runs, copying),
    combinations: (arithmetic, long_runs, restarts),
    repeated_calls: (combinations, restarts),
    arithmetic: (regular_tests, long_runs),
    regular_tests: (long_runs,),
    list_searches: (restarts,),
}


def findings_in(evidence: Evidence) -> list[Finding]:
    """The most costly finding of each kind."""
    findings, overshadowed = [], set[object]()
    for kind in KINDS:
        with evidence.without_blaming_the_reader():
            if kind not in overshadowed and (found := list(kind.find(evidence))):
                # Rounding lets an outer loop come before an inner one with nearly all its work.
                findings.append(max(found, key=lambda finding: round(finding.share, 1)))
                overshadowed.update(_OVERSHADOWS.get(kind, ()))
    return findings

"""Each file here looks through the evidence of a run for one kind of waste."""

from importlib import import_module

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import Finding

# The cures for the first kinds do away with most rounds, where later ones only make a round
# cheaper. So if we find several, we give them in this order. Beside each kind are those that
# would only distract from it.
_ORDER = {
    "few_kinds": ["repeated_calls", "combinations", "copying"],
    "cycles": ["repeated_calls", "regular_tests", "long_runs", "restarts", "copying"],
    "huge_numbers": [],
    "repeated_calls": ["combinations", "restarts"],
    "combinations": ["arithmetic", "long_runs", "restarts"],
    "arithmetic": ["regular_tests", "long_runs"],
    "regular_tests": ["long_runs"],
    "long_runs": [],
    "list_searches": ["restarts"],
    "restarts": [],
    "copying": [],
}
KINDS = [import_module(f"{__name__}.{name}") for name in _ORDER]


def findings_in(evidence: Evidence) -> list[Finding]:
    """The most costly finding of each kind."""
    findings, overshadowed = [], set[str]()
    for kind, (name, distracting) in zip(KINDS, _ORDER.items()):
        with evidence.without_blaming_the_reader():
            if name not in overshadowed and (found := list(kind.find(evidence))):
                # Rounding lets an outer loop come before an inner one with nearly all its work.
                findings.append(max(found, key=lambda finding: round(finding.share, 1)))
                overshadowed.update(distracting)
    return findings

"""Integers that have grown to thousands of digits, and are still growing."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste

WASTE = Waste(
    "The numbers grow huge",
    "If you only ever test the remainders of these numbers, keep only a remainder.",
    """\
modulus = math.lcm(*divisors)  # every number that comes after a %
number = number * number % modulus""",
    NOTEBOOK_5,
    "Keep numbers small",
)


def find(evidence: Evidence) -> Iterator[Finding]:
    shares = evidence.probes("calculate")
    growing = [probe for probe in shares if len(probe.digits) >= 3]
    if growing and (share := sum(shares.values())) >= 0.3:
        probe = max(growing, key=lambda probe: type(probe.node.op) is not ast.Mod)
        words = (
            f"The numbers here have grown from {probe.digits[0]:,} digits to at least"
            f" {probe.digits[-1]:,}. Each sum or product takes longer as they grow."
        )
        yield Finding(WASTE, probe.place, share, words)

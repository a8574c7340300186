"""A long loop over numbers that only adds them up, counts, or tests for a divisor."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.syntax import as_code, has_part, names_in, parts_of

WASTE = Waste(
    "A loop does what arithmetic could",
    "A sum of evenly spaced numbers has a formula. For parts of a list, keep running totals.",
    """\
total = n * (n + 1) // 2  # 1 + 2 + ... + n
before = [0, *itertools.accumulate(items)]  # or, for a list:
total = before[end] - before[start]  # sum(items[start:end])""",
    NOTEBOOK_5,
    "Do the arithmetic",
)
_FOR_DIVISORS = WASTE._replace(
    cure="One remainder tells you whether a number divides another. To get the divisors of many"
    " numbers, use a sieve: let each divisor visit its own multiples.",
    example="""\
for divisor in range(1, limit):
    for multiple in range(divisor, limit, divisor):
        totals[multiple] += divisor""",
)
LONG = 50


def find(evidence: Evidence) -> Iterator[Finding]:
    for probe, share in evidence.probes("add").items():
        if share >= 0.5 and probe.items >= LONG * probe.times >= 10 * LONG:
            words = f"{as_code(probe.node)} adds up {probe.items // probe.times:,} numbers."
            yield Finding(WASTE, probe.place, share, words)
    for loop, share in evidence.costly(Loop).items():
        if loop.count >= LONG * loop.runs and (waste := _what_it_does(loop)):
            does = "adds to a total" if waste is WASTE else "tests for a divisor"
            words = (
                f"This loop makes {loop.count // loop.runs:,} rounds on average each time"
                f" that it runs, and nearly every round only {does}."
            )
            yield Finding(waste, loop, share, words)


def _what_it_does(loop: Loop) -> Waste | None:
    usual = [place.node for place in loop.members if place.count > loop.count / 3]
    updates = [node for node in usual if type(getattr(node, "op", 0)) in (ast.Add, ast.Sub)]
    tests = [node.test for node in usual if isinstance(node, ast.If)]
    counters = names_in(*(n.target for n in updates if isinstance(n.value, ast.Constant)))
    if len(usual) > len(updates) + len(tests):
        return None
    if type(loop.source) is range:
        counters |= names_in(loop.header.target)
    elif not isinstance(loop.node, ast.While) or has_part(ast.Mod | ast.Call, loop.node.test):
        return None
    tests += getattr(loop.header, "ifs", [])
    if any(_tests_a_divisor(part, counters) for part in parts_of(*tests)):
        return _FOR_DIVISORS if loop.runs > 1 else None
    totals = names_in(*(node.target for node in updates)) - counters
    terms = loop.body if loop.taker() == "sum" else [node.value for node in updates]
    are_plain = all(_is_polynomial(n, counters) and not names_in(n) & totals for n in terms)
    is_a_stretch = loop.runs >= LONG and all(isinstance(term, ast.Subscript) for term in terms)
    return WASTE if terms and not tests and (are_plain or is_a_stretch) else None


def _tests_a_divisor(node: ast.AST, counters: set[str]) -> bool:
    """Is it like `n % d`, or `a * d == n`, where `d` counts the rounds?"""
    match node:
        case ast.BinOp(op=ast.Mod(), right=ast.Name(id=name)):
            return name in counters
        case ast.Compare(left=ast.BinOp(op=ast.Mult()) as product, ops=[ast.Eq()]):
            return bool(names_in(product) & counters)
    return False


def _is_polynomial(term: ast.expr, counters: set[str]) -> bool:
    match term:
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
            return _is_polynomial(term.left, counters) and _is_polynomial(term.right, counters)
        case ast.Call(func=ast.Name(id="abs" | "len" | "max" | "min")) | ast.Subscript():
            return not names_in(term) & counters
    return isinstance(term, ast.Name | ast.Constant)

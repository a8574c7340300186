"""A long loop over numbers that only adds them up, counts, or tests for a divisor."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.syntax import as_code, names_in

WASTE = Waste(
    "A loop does what arithmetic could",
    "A sum of evenly spaced numbers has a formula. For stretches of a list, keep running totals.",
    """\
total = n * (n + 1) // 2  # 1 + 2 + ... + n
before = [0, *itertools.accumulate(items)]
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
_PLAIN_SUMS = (ast.Name, ast.Constant, ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Load)


def find(evidence: Evidence) -> Iterator[Finding]:
    for probe, share in evidence.probes("add").items():
        if share >= 0.5 and probe.items >= LONG * probe.times >= 10 * LONG:
            words = f"{as_code(probe.node)} adds up {probe.items // probe.times:,} numbers at a time."
            yield Finding(WASTE, probe.place, share, words)
    for loop, share in evidence.costly(Loop).items():
        if loop.count >= LONG * loop.runs and (waste := _what_it_does(loop)):
            does = "adds to a total" if waste is WASTE else "tests for a divisor"
            words = (
                f"This loop makes {loop.count // loop.runs:,} rounds on average each time that it"
                f" runs, and nearly every round only {does}."
            )
            yield Finding(waste, loop, share, words)


def _what_it_does(loop: Loop) -> Waste | None:
    usual = [place.node for place in loop.members if place.count > loop.count / 3]
    updates = [node for node in usual if isinstance(node, ast.AugAssign)]
    counters = names_in(*(n.target for n in updates if isinstance(n.value, ast.Constant)))
    if type(loop.source) is range:
        counters |= names_in(loop.header.target)
    elif not isinstance(loop.node, ast.While):
        return None
    tests = [node.test for node in usual if isinstance(node, ast.If)]
    tests += getattr(loop.header, "ifs", [])
    if len(usual) > len(updates) + len(tests) or any(
        type(n.op) not in (ast.Add, ast.Sub) for n in updates
    ):
        return None
    terms = [node.value for node in updates] + (loop.body if loop.is_comprehension else [])
    if divisions := [
        n for part in tests or terms for n in ast.walk(part) if _divides(n, counters)
    ]:
        return _FOR_DIVISORS if len(tests) <= len(divisions) and loop.runs > 1 else None
    totals = names_in(*(node.target for node in updates)) - counters
    is_summed = (
        bool(updates)
        or isinstance(loop.node, ast.GeneratorExp | ast.ListComp)
        and _in_sum(loop)
    )
    is_plain = all(_is_plain(term, loop) and not names_in(term) & totals for term in terms)
    ends_simply = not isinstance(loop.node, ast.While) or _is_a_bound(loop.node.test)
    return WASTE if is_summed and is_plain and ends_simply and not tests else None


def _divides(node: ast.AST, counters: set[str]) -> bool:
    """Is it like `n % d == 0` or `a * d == n`, where `d` counts the rounds?"""
    match node:
        case ast.BinOp(op=ast.Mod(), right=ast.Name(id=name)):
            return name in counters
        case ast.Compare(left=ast.BinOp(op=ast.Mult()) as product, ops=[ast.Eq()]):
            return bool(names_in(product) & counters)
    return False


def _in_sum(loop: Loop) -> bool:
    probes = (probe for place in loop.scope.members for probe in place.probes)
    return any(probe.callee == "sum" and loop.node in probe.node.args for probe in probes)


def _is_plain(term: ast.expr, loop: Loop) -> bool:
    """Is it a polynomial, or one item of a list that is added up again and again?"""
    if isinstance(term, ast.Subscript):
        return loop.runs >= LONG
    return all(isinstance(node, _PLAIN_SUMS) for node in ast.walk(term))


def _is_a_bound(test: ast.expr) -> bool:
    return isinstance(test, ast.Compare) and not any(
        isinstance(node, ast.Mod | ast.Call | ast.Subscript | ast.In | ast.NotIn)
        for node in ast.walk(test)
    )

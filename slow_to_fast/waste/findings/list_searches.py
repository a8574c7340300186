"""Walking along a long list, over and over, to find one item or to make room for one."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Function, Loop
from slow_to_fast.waste.syntax import as_code, has_part, names_in, parts_of

WASTE = Waste(
    "It searches a list",
    "A set or a dictionary finds an item without looking at the others.",
    """\
seen = set()  # then `item in seen` is one step
by_key = {item[0]: item for item in items}  # or, to find one by a part""",
    NOTEBOOK_4,
    "Choose the container",
)
_FOR_THE_SMALLEST = WASTE._replace(
    cure="If you take the smallest or largest item each time, a heap hands it over at once.",
    example="heapq.heappush(waiting, (cost, item))\ncost, item = heapq.heappop(waiting)",
    notebook=NOTEBOOK_5,
    section="Take the nearest first",
)
_FOR_SHIFTING = WASTE._replace(
    cure="A deque gains or loses an item at either end in one step. It is no faster in its"
    " middle, so turn it until the place that you want is at an end.",
    example="ring = collections.deque(items)\nring.rotate(-steps)\nring.popleft()",
    notebook=NOTEBOOK_5,
    section="Change it in place",
)
_WASTE_OF = {"search": WASTE, "choose": _FOR_THE_SMALLEST, "shift": _FOR_SHIFTING}
_WASTE_OF_TAKER = {"in": WASTE, "min": _FOR_THE_SMALLEST}
_COMPARISONS = {"__eq__", "__lt__", "__gt__"}
LONG, OFTEN = 50, 5


def find(evidence: Evidence) -> Iterator[Finding]:
    probes = evidence.probes(*_WASTE_OF).items()
    long = {n: share for n, share in probes if n.items >= LONG * n.times >= LONG * OFTEN}
    # A built-in may call the reader's own code to compare items, at up to ten times its cost.
    comparing = [n for f, n in evidence.costly(Function, 0).items() if f.name in _COMPARISONS]
    total = min(sum([*long.values(), *comparing]), 10 * sum(long.values()))
    if total >= 0.4:
        probe = max(long, key=long.__getitem__)
        does = "shifted" if probe.action == "shift" else "went through"
        words = (
            f"{as_code(probe.node)} looks like one step. But we measured it {probe.times:,}"
            f" times, and it {does} {probe.items // probe.times:,} items on average."
        )
        yield Finding(_WASTE_OF[probe.action], probe.place, total, words)
    for loop, share in evidence.costly(Loop, 0.4).items():
        if loop.count >= LONG * loop.runs >= LONG * 4 * OFTEN and (waste := _looks_for(loop)):
            words = (
                f"This loop has run {loop.runs:,} times, and tested {loop.count // loop.runs:,}"
                " items on average each time. It did nothing more with nearly all of them."
            )
            yield Finding(waste, loop, share, words)


def _looks_for(loop: Loop) -> Waste | None:
    """If the loop only looks for an equal item, or for the smallest, the waste that this is."""
    taker = loop.taker()
    if taker in _WASTE_OF_TAKER and not has_part(ast.BinOp | ast.Call, *loop.body):
        return _WASTE_OF_TAKER[taker]
    usual = [place.node for place in loop.members if place.count > loop.count / 5]
    tests: list[ast.AST] = [node.test for node in usual if isinstance(node, ast.If)]
    if loop.is_comprehension and not usual:  # so it keeps few items, or has no `if`
        tests = list(loop.header.ifs or loop.body)
    if has_part(ast.Call, *tests):  # the comparison may be in a function of the reader's
        tests += [n for n in loop.longest_recording().usual_code() if type(n) is ast.Return]
    by_index = type(loop.source) is range and has_part(ast.Subscript, *tests)
    is_over_items = type(loop.source) in (list, tuple, set, dict, enumerate) or by_index
    only_tests = all(isinstance(node, ast.If | ast.Assign | ast.Continue) for node in usual)
    if not (is_over_items and only_tests) or has_part(ast.BinOp, *tests):
        return None
    if has_part(ast.Lt | ast.LtE | ast.Gt | ast.GtE, *tests):
        seldom = [place.node for place in loop.statements() if place.node not in usual]
        keeps_the_best = names_in(*tests) & names_in(*seldom, context=ast.Store)
        return _FOR_THE_SMALLEST if keeps_the_best else None
    return WASTE if any(map(_compares_two_things, parts_of(*tests))) else None


def _compares_two_things(node: ast.AST) -> bool:
    """Is it like `a == b` or `np.array_equal(a, b)`, and not a test for a constant?"""
    match node:
        case ast.Compare(ops=[ast.Eq()], comparators=[other]):
            return not isinstance(other, ast.Constant)
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith("array_equal")

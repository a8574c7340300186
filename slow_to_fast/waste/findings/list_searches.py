"""Walking along a long list, over and over, to find one item or to make room for one."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.syntax import as_code

WASTE = Waste(
    "It searches a list",
    "A set or a dictionary finds an item without looking at the others.",
    """\
seen = set()  # then `item in seen` is one step
place_of = {item: n for n, item in enumerate(items)}  # for .index()""",
    NOTEBOOK_4,
    "Choose the container",
)
_FOR_THE_SMALLEST = WASTE._replace(
    cure="If you take the smallest or the largest item each time, a heap hands it over at once.",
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
LONG, OFTEN = 100, 5


def find(evidence: Evidence) -> Iterator[Finding]:
    probes = evidence.probes(*_WASTE_OF).items()
    long = {n: share for n, share in probes if n.items >= LONG * n.times >= LONG * OFTEN}
    if (total := sum(long.values())) >= 0.4:
        probe = max(long, key=long.__getitem__)
        does = "shifted" if probe.action == "shift" else "went through"
        words = (
            f"{as_code(probe.node)} looks like one step. But we measured it {probe.times:,} times,"
            f" and it {does} {probe.items // probe.times:,} items on average."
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
    usual = [place.node for place in loop.members if place.count > loop.count / 5]
    tests = [node.test for node in usual if isinstance(node, ast.If)]
    if loop.is_comprehension:  # what it keeps is a place of its own, unless it has no `if`
        tests = [] if usual else loop.header.ifs or loop.body
    elif not all(isinstance(node, ast.If | ast.Assign | ast.Continue) for node in usual):
        return None
    parts = [part for test in tests for part in ast.walk(test)]
    indexes = type(loop.source) is range and any(type(part) is ast.Subscript for part in parts)
    is_list = type(loop.source) in (list, tuple, set, dict, enumerate) or indexes
    if not is_list or any(isinstance(part, ast.BinOp) for part in parts):
        return None
    stored = {
        n.id
        for n in ast.walk(loop.node)
        if type(getattr(n, "ctx", 0)) is ast.Store and hasattr(n, "id")
    }
    rarely_stored = stored - {
        n.id for each in [loop.header.target, *usual] for n in _targets(each)
    }
    signs = {type(part) for part in parts}
    if signs & {ast.Lt, ast.LtE, ast.Gt, ast.GtE}:
        is_best_so_far = any(getattr(part, "id", "") in rarely_stored for part in parts)
        return _FOR_THE_SMALLEST if is_best_so_far else None
    # Equal to one thing that stays the same for the whole search, and not to a constant.
    asks_equality = ast.Eq in signs or any(
        len(getattr(part, "args", ())) == 2 for part in parts
    )
    has_constant = any(
        type(n) is ast.Compare and type(n.comparators[0]) is ast.Constant for n in parts
    )
    return WASTE if asks_equality and not has_constant else None


def _targets(node: ast.AST) -> list[ast.Name]:
    targets = getattr(node, "targets", [node] if isinstance(node, ast.expr) else [])
    return [n for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)]

"""Something large that is copied over and over, with little other work in between."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Loop, Place
from slow_to_fast.waste.syntax import as_code

WASTE = Waste(
    "Everything is copied at each step",
    "Change it in place. Move an index along where you now slice, and undo a change where you"
    " now copy. Keep a ring in a deque, or as a table of each item's next.",
    """\
first = items[start]; start += 1  # and not: items = items[1:]
ring.rotate(-steps); ring.append(new)  # a deque, turned to the place""",
    NOTEBOOK_5,
    "Change it in place",
)
LARGE, OFTEN = 100, 10


def find(evidence: Evidence) -> Iterator[Finding]:
    # For each piece of code that copies: its place, its share, its copies and their items.
    copies: dict[ast.AST, tuple[Place, float, int, int]] = {
        probe.node: (probe.place, share, probe.times, probe.items)
        for probe, share in evidence.probes("copy").items()
    }
    for loop, share in evidence.costly(Loop, 0.1).items():
        if _keeps_nearly_all(loop):
            copies[loop.node] = loop, share, loop.runs, loop.count
    large = {
        n: copy for n, copy in copies.items() if copy[3] >= LARGE * copy[2] >= LARGE * OFTEN
    }
    if (total := sum(share for _, share, _, _ in large.values())) < 0.5:
        return
    node = max(large, key=lambda node: large[node][1])
    place, share, times, items = large[node]
    # A copy is no waste if the program then goes on to work through most of its items.
    other_steps = (1 - total) / share * place.work() / times
    if other_steps < items / times / 2:
        words = (
            f"We measured {as_code(node)} {times:,} times, and it copied about"
            f" {items // times:,} items each time. Copying is {min(total, 0.99):.0%} of the work."
        )
        yield Finding(WASTE, place, total, words)


def _keeps_nearly_all(loop: Loop) -> bool:
    """Is it a comprehension that passes its items on unchanged, with few exceptions?"""
    if not isinstance(loop.node, ast.ListComp | ast.SetComp | ast.DictComp):
        return False
    names = {node.id for node in ast.walk(loop.header.target) if isinstance(node, ast.Name)}
    kept = min(place.count for place in [loop, *loop.statements()])
    are_items = all(getattr(part, "id", None) in names for part in loop.body)
    return are_items and kept > 0.9 * loop.count and type(loop.source) is not range

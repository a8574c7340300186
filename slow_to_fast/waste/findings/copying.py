"""Something large that is copied over and over, with little other work in between."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.syntax import as_code, names_in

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
LARGE, FEWEST_COPIES = 100, 3


def find(evidence: Evidence) -> Iterator[Finding]:
    copies = [
        (share, probe.place, probe.node, probe.times, probe.items)
        for probe, share in evidence.probes("copy").items()
    ]
    for loop, share in evidence.costly(Loop, 0.1).items():
        if _keeps_nearly_all(loop):
            copies.append((share, loop, loop.node, loop.runs, loop.count))
    large = [each for each in copies if each[4] >= LARGE * each[3] >= LARGE * FEWEST_COPIES]
    if (total := sum(each[0] for each in large)) >= 0.6:
        _, place, node, times, items = max(large, key=lambda each: each[0])
        words = (
            f"We measured {as_code(node)} {times:,} times, and it copied about"
            f" {items // times:,} items each time. Little else was done between the copies."
        )
        yield Finding(WASTE, place, total, words)


def _keeps_nearly_all(loop: Loop) -> bool:
    """Is it a comprehension that passes its items on unchanged, with few exceptions?"""
    if not isinstance(loop.node, ast.ListComp | ast.SetComp | ast.DictComp):
        return False
    are_items = all(ast.unparse(part) in names_in(loop.header.target) for part in loop.body)
    kept = min(place.count for place in [loop, *loop.statements()])
    return are_items and kept > 0.9 * loop.count and type(loop.source) is not range

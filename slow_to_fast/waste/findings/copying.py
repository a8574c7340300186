"""Something large that is copied over and over, with little other work in between."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.syntax import as_code

WASTE = Waste(
    "Everything is copied at each step",
    "Change it in place. Move an index along where you now slice, and undo a change where you"
    " now copy. Keep a ring in a deque if changes are close together, or else link its items.",
    """\
first = items[start]; start += 1  # and not: items = items[1:]
ring.rotate(-steps); ring.append(new)  # a deque, turned to the place""",
    NOTEBOOK_5,
    "Change it in place",
)
LARGE, FEWEST = 100, 3


def find(evidence: Evidence) -> Iterator[Finding]:
    copies = evidence.probes("copy").items()
    large = {n: share for n, share in copies if n.items >= LARGE * n.times >= LARGE * FEWEST}
    if (total := sum(large.values())) >= 0.6:
        probe = max(large, key=large.__getitem__)
        words = (
            f"We measured {as_code(probe.node)} {probe.times:,} times, and it copied about"
            f" {probe.items // probe.times:,} items each time. Little else was done in between."
        )
        yield Finding(WASTE, probe.place, total, words)
    for loop, share in evidence.costly(Loop, 0.6).items():
        only_takes = all(isinstance(part, ast.Name | ast.Subscript) for part in loop.body)
        keeps_most = all(place.count > 0.9 * loop.count for place in loop.members)
        is_a_copy = only_takes and keeps_most and not loop.taker()
        if is_a_copy and loop.count >= LARGE * loop.runs >= LARGE**2:
            words = (
                f"{as_code(loop.node)} has run {loop.runs:,} times, and copied about"
                f" {loop.count // loop.runs:,} items each time."
            )
            yield Finding(WASTE, loop, share, words)

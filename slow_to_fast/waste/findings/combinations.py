"""A search through every combination of some choices, with no way of giving up early."""

import ast
from collections import deque
from collections.abc import Iterator
from itertools import islice

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.freezing import length_of
from slow_to_fast.waste.places import Function, Loop
from slow_to_fast.waste.syntax import names_in

WASTE = Waste(
    "It tries every combination",
    "Build a combination one choice at a time, and drop it as soon as it cannot succeed, or"
    " cannot beat the best so far. If you are counting them, remember each state's count.",
    """\
def search(chosen):
    if is_hopeless(chosen):
        return  # and so skip all that begins in this way
    for choice in choices:
        search([*chosen, choice])""",
    NOTEBOOK_5,
    "Give up early",
)
MANY, FEWEST_CHOICES = 300, 4
MANY_CALLS, DEEP = 200_000, range(8, 400)


def find(evidence: Evidence) -> Iterator[Finding]:
    for loop, share in evidence.costly(Loop).items():
        choices = evidence.program.combinations_in(loop.items())[1]
        if choices >= FEWEST_CHOICES and loop.count >= MANY * loop.runs:
            words = (
                f"This loop has taken {loop.count:,} whole combinations, one by one. The latest"
                f" are made of {choices} choices, and each further choice multiplies them."
            )
            yield Finding(WASTE, loop, share, words)
    yield from _branching_recursions(evidence)
    yield from _lists_of_unfinished(evidence)


def _branching_recursions(evidence: Evidence) -> Iterator[Finding]:
    """A search that finishes while we watch is small enough, so this one is never settled."""
    for function, share in evidence.costly(Function).items():
        if function.count < MANY_CALLS or function.depth not in DEEP or not evidence.stack:
            continue
        calls = [call for call in function.recordings[0].calls if call.work]
        ends = [call.began + call.work for call in calls]
        parents = sum(later.began < end for end, later in zip(ends, calls[1:]))
        if parents and len(calls) / parents > 1.2:
            words = (
                f"`{function.name}` has been called {function.count:,} times, at least"
                f" {function.depth} deep. On average, a call that went deeper made"
                f" {len(calls) / parents:.1f} more, so each further level multiplies the work."
            )
            yield Finding(WASTE, function, share, words, is_settled=False)


def _lists_of_unfinished(evidence: Evidence) -> Iterator[Finding]:
    """The same search with no recursion, and with no note of the places that it has been."""
    for rounds, share in evidence.current_rounds().items():
        loop, variables = rounds.loop, evidence.variables_at(rounds.loop)
        has_notes = any(isinstance(variables.get(name), set | dict) for name in rounds.series())
        names = names_in(loop.node.test) if isinstance(loop.node, ast.While) else set()
        for name in [] if has_notes or loop.round < 30 * MANY else sorted(names):
            waiting = variables.get(name)
            sample = islice(waiting, 1000) if isinstance(waiting, list | deque) else ()
            if len(lengths := {length_of(item) or 0 for item in sample}) >= DEEP.start:
                words = (
                    f"This loop has taken {loop.round:,} unfinished sequences from `{name}`."
                    f" Some of those that are still waiting have {max(lengths):,} items."
                )
                yield Finding(WASTE, loop, share, words)

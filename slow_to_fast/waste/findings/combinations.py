"""A search through every combination of some choices, with no way of giving up early."""

from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.places import Function, Loop
from slow_to_fast.waste.probes import TooManyItems
from slow_to_fast.wording import in_brief

WASTE = Waste(
    "It tries every combination",
    "Build a combination one choice at a time, and drop it as soon as it cannot succeed, or"
    " cannot beat the best so far. If you are counting them, remember the count for each state.",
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
    known, error = evidence.program.lazy, evidence.error
    if (
        isinstance(error, TooManyItems)
        and (lazy := known.get(id(error.source)))
        and lazy.choices
    ):
        words = (
            f"This asks for all {in_brief(lazy.size)} combinations of {lazy.choices} choices."
        )
        yield Finding(WASTE, error.probe.place, 1, words)
    for loop, share in evidence.costly(Loop).items():
        lazy = known.get(id(loop.source))
        if lazy and lazy.choices >= FEWEST_CHOICES and loop.count >= MANY * loop.runs:
            words = (
                f"This loop has gone through {loop.count:,} whole combinations. Its latest run is"
                f" over all {in_brief(lazy.size)} ways to make {lazy.choices} choices."
            )
            yield Finding(WASTE, loop, share, words)
    if evidence.error or not evidence.stopped_by:
        yield from _branching_recursions(evidence)


def _branching_recursions(evidence: Evidence) -> Iterator[Finding]:
    """A search that finishes while we watch is small enough, so we watch for as long as we may."""
    for function, share in evidence.costly(Function).items():
        if function.count < MANY_CALLS or function.depth not in DEEP or not evidence.stack:
            continue
        calls = [call for call in function.recordings[0].calls if call.work]
        ends = [call.began + call.work for call in calls]
        parents = sum(later.began < end for end, later in zip(ends, calls[1:]))
        if parents and len(calls) / parents > 1.2:
            words = (
                f"`{function.name}` has been called {function.count:,} times, at least"
                f" {function.depth} deep. A call that goes deeper makes {len(calls) / parents:.1f}"
                " more on average, so each further level multiplies the work."
            )
            yield Finding(WASTE, function, share, words, is_settled=False)

"""How far a run has got, and how long the rest would take."""

from collections.abc import Iterator
from itertools import takewhile
from math import log10, prod
from operator import length_hint
from typing import NamedTuple

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.freezing import length_of
from slow_to_fast.waste.places import Function, Loop
from slow_to_fast.wording import duration, in_brief, plural

SOON = 50_000_000  # steps, which take a few seconds
_ITERATORS = [type(iter([0])), type(iter((0,))), type(iter(""))]  # these know what is left


class Pace(NamedTuple):
    """What one round of a loop has cost lately."""

    steps: float
    seconds: float
    is_slowing: bool


def where_it_stands(evidence: Evidence) -> Iterator[str]:
    """Sentences such as "It was in round 4 of 10,000,000, on line 11; at this rate, ..."."""
    if loop := stuck_loop(evidence):
        words, total, pace = _which_round(evidence, loop), _total(evidence, loop), _pace(loop)
        # If a few rounds are slowing down, their present pace says nothing of the last ones.
        if pace and total > loop.round * (100 if pace.is_slowing else 1):
            log_wait = log10(total - loop.round) + log10(pace.seconds)
            words += f"; at this rate, the rest would take about {duration(log_wait)}"
            words += ", unless the loop ends early" if loop.can_end_early() else ""
        yield f"It was in {words}."
        if not total:
            yield "The total number of rounds is unknown."
        if pace and pace.is_slowing:
            yield "The rounds are getting slower."
        if (outer := next(iter(evidence.open_loops()))) is not loop:
            yield f"All that is within {_which_round(evidence, outer)}."
    for scope in evidence.scopes_on(evidence.stack):
        if isinstance(scope, Function) and scope.depth > 1:
            yield (
                f"It was in the recursion of `{scope.name}`, on line {scope.line}, after"
                f" {plural(scope.count, 'call')}. The total number of calls is unknown."
            )
            return


def stuck_loop(evidence: Evidence) -> Loop | None:
    """The outermost loop that is making headway, or else the innermost that is under way."""
    loops = list(evidence.open_loops())
    return next(filter(_pace, loops), loops[-1] if loops else None)


def may_end_soon(evidence: Evidence) -> bool:
    """If the stuck loop is nearly done, the program's slow part may be yet to come."""
    loop = stuck_loop(evidence)
    if not loop or not (pace := _pace(loop)) or pace.is_slowing:
        return False
    around = takewhile(lambda outer: outer is not loop, evidence.open_loops())
    total = prod(_total(evidence, each) for each in [*around, loop])
    return 0 <= total - loop.round < SOON / max(1, pace.steps)


def _which_round(evidence: Evidence, loop: Loop) -> str:
    out_of = f" of {in_brief(total)}" if (total := _total(evidence, loop)) else ""
    return f"round {loop.round:,}{out_of}, on {evidence.name_of(loop)}"


def _total(evidence: Evidence, loop: Loop) -> int:
    """How many rounds the loop's present run is to have, or 0 if we do not know."""
    items = loop.items()
    if type(items) in _ITERATORS:
        return loop.round + length_hint(items)
    size = length_of(items) or evidence.program.combinations_in(items)[0]
    return size if size >= loop.round else 0


def _pace(loop: Loop) -> Pace | None:
    if len(marks := loop.marks[loop.runs]) < 3:
        return None
    first, last = marks[0], marks[-1]
    halfway = (first.round + last.round) / 2
    middle = min(marks[1:-1], key=lambda mark: abs(mark.round - halfway))
    earlier = (middle.work - first.work) / (middle.round - first.round)
    steps = (last.work - middle.work) / (last.round - middle.round)
    seconds = (last.time - middle.time) / (last.round - middle.round)
    return Pace(steps, max(seconds, 1e-9), is_slowing=steps > 1.5 * earlier)

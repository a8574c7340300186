"""How far a run has got, and how long the rest would take."""

import ast
from collections.abc import Iterator
from math import log10

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.freezing import length_of
from slow_to_fast.waste.places import Function, Loop
from slow_to_fast.wording import duration, in_brief, plural

SOON = 50_000_000  # steps, which take a few seconds


def total_rounds(evidence: Evidence, loop: Loop) -> int | None:
    """How many rounds the loop's present run is to have, if we know."""
    match loop.node:
        case ast.While(
            test=ast.Compare(
                left=ast.Name(id=name),
                ops=[ast.Lt() | ast.Gt() | ast.LtE() as sign],
                comparators=[bound],
            )
        ):
            variables = evidence.variables_at(loop)
            end = getattr(bound, "value", None) or variables.get(
                getattr(bound, "id", ""), getattr(bound, "value", None)
            )
            steps = loop.recordings[0].counters() if loop.recordings else {}
            if type(end) is int and name in steps and getattr(bound, "id", "") not in steps:
                start = loop.recordings[0].series()[name][0]
                first = min(loop.recordings[0].states)
                left = (
                    length_of(range(start, end + isinstance(sign, ast.LtE), steps[name])) or 0
                )
                return (
                    first - 1 + left
                    if loop.recordings[0].run == loop.runs and first - 1 + left >= loop.round
                    else None
                )
    lazy = evidence.program.lazy.get(id(loop.source))
    size = lazy.size if lazy else length_of(loop.source)
    return size if size and size >= loop.round else None


def stuck_loop(evidence: Evidence) -> Loop | None:
    """The outermost loop that is making headway, or else the innermost that is under way."""
    loops = [loop for loop in evidence.open_loops() if loop.marked_run == loop.runs]
    return next((loop for loop in loops if len(loop.marks) > 2), loops[-1] if loops else None)


def _pace(loop: Loop) -> tuple[float, float, bool] | None:
    """The recent steps and seconds for a round, and whether rounds are getting slower."""
    if len(loop.marks) < 3:
        return None
    first, last = loop.marks[0], loop.marks[-1]
    middle = min(loop.marks[1:-1], key=lambda mark: abs(2 * mark[0] - first[0] - last[0]))
    earlier, steps, seconds = (
        (end[part] - start[part]) / (end[0] - start[0])
        for start, end, part in ((first, middle, 1), (middle, last, 1), (middle, last, 2))
    )
    return steps, max(seconds, 1e-9), steps > 1.5 * earlier


def may_finish_soon(evidence: Evidence) -> bool:
    """If it may, then this is only a part of the program, and the slow part may come later."""
    loop = stuck_loop(evidence)
    if not loop or not (pace := _pace(loop)) or not (total := total_rounds(evidence, loop)):
        return False
    steps, _, is_slowing = pace
    return not is_slowing and (total - loop.round) < SOON / max(1, steps)


def where_it_stands(evidence: Evidence) -> Iterator[str]:
    """Sentences such as "It was in round 4 of 10,000,000, on line 11; at this rate, ..."."""
    scopes, stuck = evidence.scopes_on(evidence.stack), stuck_loop(evidence)
    if stuck:
        yield _about_rounds(evidence, stuck)
        outer = next(iter(evidence.open_loops()))
        if outer is not stuck:
            yield f"All that is within {_round_of(evidence, outer)}."
    for function in (each for each in scopes if isinstance(each, Function) and each.depth > 1):
        yield (
            f"It was in the recursion of `{function.name}`, on {evidence.line_of(function)}, after"
            f" {plural(function.count, 'call')}. We cannot tell how many more it would make."
        )
        break


def _round_of(evidence: Evidence, loop: Loop) -> str:
    total = total_rounds(evidence, loop)
    out_of = f" of {in_brief(total)}" if total else ""
    return f"round {loop.round:,}{out_of}, on {evidence.line_of(loop)}"


def _about_rounds(evidence: Evidence, loop: Loop) -> str:
    words, total, pace = (
        f"It was in {_round_of(evidence, loop)}",
        total_rounds(evidence, loop),
        _pace(loop),
    )
    if not total:
        words += ". The total number of rounds is unknown."
    elif pace and total > loop.round:
        wait = duration(log10(total - loop.round) + log10(pace[1]))
        words += f"; at this rate, the rest would take about {wait}"
        words += ", unless the loop ends early." if loop.can_end_early() else "."
    else:
        words += "."
    return words + (" The rounds are getting slower." if pace and pace[2] else "")

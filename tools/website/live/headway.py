"""How far a run got, and how that compares with the run before the reader's edit."""

from typing import NamedTuple

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.wording import plural


class Headway(NamedTuple):
    """It holds only plain data, because the page keeps it as JSON between two runs."""

    has_finished: bool
    seconds: float
    steps: int
    loops: list[tuple[str, int]]  # the first line and round of each open loop, outermost first


def headway_of(evidence: Evidence) -> Headway:
    loops = [
        (evidence.program.lines[loop.file][loop.line - 1].strip(), loop.round)
        for loop in evidence.open_loops()
    ]
    steps = round(evidence.program.work())
    return Headway(not evidence.stopped_by, evidence.seconds, steps, loops)


def comparison(before: Headway, now: Headway) -> str:
    """Rounds are compared only in a loop that both versions have, since others may differ."""
    if not (before.has_finished or now.has_finished):
        for (old_loop, old_round), (loop, new_round) in zip(before.loops, now.loops):
            if loop != old_loop:
                break
            if new_round != old_round:  # if they are equal, an inner loop may tell them apart
                return (
                    f"This version got {_how_far(new_round / old_round)}: to round"
                    f" {new_round:,} of “{loop}” in {_time(now)}. The last one got to round"
                    f" {old_round:,} in {_time(before)}."
                )
    return f"This version {_outcome(now)}. The last one {_outcome(before)}."


def _how_far(ratio: float) -> str:
    if ratio >= 1.1:
        return f"{ratio:,.{0 if ratio >= 10 else 1}f} times as far"
    return "about as far" if ratio > 0.9 else "less far"


def _outcome(run: Headway) -> str:
    if run.has_finished:
        return f"finished in {_time(run)}, after {plural(run.steps, 'step')}"
    if run.loops:
        loop, reached = run.loops[0]
        return f"was stopped after {_time(run)}, in round {reached:,} of “{loop}”"
    return f"was stopped after {_time(run)} and {plural(run.steps, 'step')}"


def _time(run: Headway) -> str:
    return f"{run.seconds:.1f} s" if run.seconds >= 0.1 else "under 0.1 s"

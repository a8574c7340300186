"""Going on for a while after the close watch, looking only at the top of the main loop.

That is many times quicker, and a grid may need hundreds of costly rounds before it repeats.
"""

import sys
from collections.abc import Callable
from traceback import walk_stack
from types import FrameType
from typing import Any

from aoc_helpers._waste.findings import cycles
from aoc_helpers._waste.loops import Loop
from aoc_helpers._waste.note_taker import NoteTaker
from aoc_helpers._waste.notes import Notes

MOST_STEPS = 1_200_000
# The part of a step that a line costs now, in the loop's own function and in any other.
COST_HERE, COST_ELSEWHERE = 1 / 6, 1 / 20


class Enough(BaseException):
    """Ends the run. It is no `Exception`, so the reader's `except Exception` lets it pass."""


def _is_worth_skimming(loop: Loop) -> bool:
    """Does it change something, and take about as long in each round?"""
    marks, half = loop.marks, len(loop.marks) // 2
    if len(marks) < 3 or not cycles.may_be_in(loop) or not _has_a_plain_top(loop):
        return False
    is_steady = marks[-1] - marks[-1 - half] < 1.5 * (marks[half] - marks[0])
    return is_steady and any(
        series.values[-2:-1] != series.values[-1:] and not series.step()
        for series in loop.variables.values()
    )


def _has_a_plain_top(loop: Loop) -> bool:
    """Will Python report the loop's first line just once in each round?"""
    statement = loop.statement
    lines = {getattr(part, "lineno", statement.line) for part in statement.parts}
    return len(lines) == 1 and not statement.comprehensions


def skim_or_stop(notes: Notes, taker: NoteTaker, running: FrameType) -> None:
    """Put quicker tracers in place, which raise Enough when they have seen enough."""
    running_loops = (loop for loop in notes.main_loops() if loop in notes.open_loops)
    loop = next(filter(_is_worth_skimming, running_loops), None)
    if loop is None:
        raise Enough
    sys.settrace(lambda *_: None)
    has_reached_the_loop = False
    for frame, _ in walk_stack(running):
        if frame is loop.frame:
            frame.f_trace, has_reached_the_loop = _tracer_for(loop, notes, taker), True
        elif frame.f_trace:
            frame.f_trace = _after_the_loop if has_reached_the_loop else None


def _tracer_for(loop: Loop, notes: Notes, taker: NoteTaker) -> Callable[..., Any]:
    # We no longer count lines, so each round is charged what the first ones cost on average.
    steps = notes.trail[loop.marks[0] :]
    here = sum(getattr(step, "function", None) is loop.statement.function for step in steps)
    elsewhere = notes.work() - loop.began - here
    a_round = (here * COST_HERE + elsewhere * COST_ELSEWHERE) / loop.rounds
    allowed = taker.extra_steps() + loop.rounds * a_round + MOST_STEPS
    node, look_at = loop.statement.node, loop.rounds
    top, bottom = node.lineno, node.end_lineno or node.lineno

    def in_the_loop(frame: FrameType, event: str, _: object) -> Any:
        nonlocal look_at
        if top < frame.f_lineno <= bottom:
            return in_the_loop
        if frame.f_lineno != top or taker.extra_steps() + loop.rounds * a_round > allowed:
            raise Enough
        taker.note_variables(loop)
        if loop.rounds > look_at:
            look_at *= 2
            if any(cycles.find(notes)):
                raise Enough
        return in_the_loop

    return in_the_loop


def _after_the_loop(*_: object) -> None:
    raise Enough

"""Going on for a while after the close watch, looking only at the top of the main loop.

That is many times quicker, and a grid may need hundreds of costly rounds before it repeats.
"""

import sys
from collections.abc import Callable
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from slow_to_fast.waste.findings import cycles
from slow_to_fast.waste.loops import Loop
from slow_to_fast.waste.note_taker import NoteTaker
from slow_to_fast.waste.notes import Enough, Notes

MOST_STEPS = 800_000
# The part of a step that a line costs now. We switch tracing off during a long call.
COST_OF_A_LINE, COST_IN_A_LONG_CALL = 1 / 6, 1 / 50
LONG_CALL = 500  # lines


def loop_to_skim(notes: Notes) -> Loop | None:
    running = (loop for loop in notes.main_loops() if loop in notes.open_loops)
    return next(filter(_is_worth_skimming, running), None)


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


class _Untraced:
    """Switches tracing off for one call, which then runs about five times as fast.

    It is stored as that call's own tracer. Python drops it when the call is over, and that is
    how we learn when to switch tracing back on.
    """

    def __init__(self, loop: Loop) -> None:
        self._loop, self._tracer = loop, sys.gettrace()
        sys.settrace(None)

    def __call__(self, *_: object) -> None:
        """Tracing is off, so there is nothing to note."""

    def __del__(self) -> None:
        if any(frame is self._loop.frame for frame, _ in walk_stack(sys._getframe())):
            sys.settrace(self._tracer)


def skim(loop: Loop, notes: Notes, taker: NoteTaker, running: FrameType) -> None:
    """Put quicker tracers in place, which raise Enough when they have seen enough."""
    long_calls, top = _long_calls(loop, notes), loop.statement.line

    def on_call(frame: FrameType, *_: object) -> _Untraced | None:
        is_long = frame.f_code in long_calls and loop.frame.f_lineno != top
        return _Untraced(loop) if is_long else None

    sys.settrace(on_call)
    has_reached_the_loop = False
    for frame, _ in walk_stack(running):
        if frame is loop.frame:
            frame.f_trace, has_reached_the_loop = _tracer_for(loop, notes, taker), True
        elif frame.f_trace:
            frame.f_trace = _after_the_loop if has_reached_the_loop else None


def _long_calls(loop: Loop, notes: Notes) -> set[CodeType]:
    return {
        function.code
        for function, calls in notes.calls.items()
        if calls[-1].first_step > loop.marks[0]
        and sum(call.work for call in calls) > LONG_CALL * len(calls)
    }


def _cost_of_a_round(loop: Loop, notes: Notes) -> float:
    """We no longer count lines, so each round is charged what the first ones cost."""
    steps = notes.trail[loop.marks[0] :]
    here = sum(getattr(step, "function", None) is loop.statement.function for step in steps)
    elsewhere = notes.work() - loop.began - here
    rate = COST_IN_A_LONG_CALL if _long_calls(loop, notes) else COST_OF_A_LINE
    return (here * COST_OF_A_LINE + elsewhere * rate) / loop.rounds


def _tracer_for(loop: Loop, notes: Notes, taker: NoteTaker) -> Callable[..., Any]:
    a_round = _cost_of_a_round(loop, notes)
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
            look_at += 1 + look_at // 4
            if any(cycles.find(notes)):
                raise Enough
        return in_the_loop

    return in_the_loop


def _after_the_loop(*_: object) -> None:
    raise Enough

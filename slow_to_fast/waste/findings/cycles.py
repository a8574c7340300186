"""A loop whose variables come back to values that they have had before."""

import ast
from collections.abc import Hashable, Iterator, Sequence
from math import lcm
from typing import Any, NamedTuple

from slow_to_fast.drawing.shapes import FAINT, Diagram
from slow_to_fast.waste.findings.finding import Finding, Waste, coloured, strip
from slow_to_fast.waste.loops import Length, Loop
from slow_to_fast.waste.notes import Notes
from slow_to_fast.waste.peeking import called
from slow_to_fast.waste.periods import Period, find_period, gains
from slow_to_fast.wording import listed

WASTE = Waste(
    "The state comes round again",
    "skipping whole periods",
    'notebook 4, "Skip whole periods"',
    "04_find_the_trick.ipynb#Skip-whole-periods",
)
LONG_LOOP = 100_000  # a loop with fewer rounds than this is soon over
MOST_PARTS = 60  # we follow the items of a list one by one, if it has no more than this
MOST_SHAPES, MOST_ITEMS_IN_SHAPES = 2000, 1_000_000  # looking for a drift is slow
ONLY_COUNTING = ("range", "count", "cycle")
CONTAINERS = (str, tuple, frozenset)  # once it is frozen, every container is one of these


class Repeat(NamedTuple):
    """How a variable, or one part of it, repeats."""

    name: str
    values: Sequence[Hashable]
    period: Period
    is_gain: bool = False  # if so, `values` is what it gains in each round
    drifts: bool = False  # if so, it is the same pattern, but further along
    is_part: bool = False  # if so, it is one item of the variable, and others may not repeat

    @property
    def lead_in(self) -> int:
        """How many of its values come before the first period."""
        return len(self.values) - self.period.lasted


def find(notes: Notes) -> Iterator[Finding]:
    for loop in notes.main_loops():
        if loop.rounds < 8 or not may_be_in(loop):
            continue
        # A number that stops changing, like the best so far, is no sign of a cycle. A grid is.
        repeats = [
            repeat
            for repeat in _all_repeats(loop)
            if repeat.period.length > 1 or _is_large(repeat.values[-1])
        ]
        if not repeats or _is_like_a_mileometer(repeats):
            continue
        lead_in = max(repeat.lead_in for repeat in repeats)
        longest = max(repeat.period.length for repeat in repeats)
        if loop.size >= 10 * (lead_in + longest):
            yield _finding(loop, repeats, lead_in, notes.share_of(loop.statement))


def may_be_in(loop: Loop) -> bool:
    """Is it a very long loop whose rounds follow from one another, and not from new data?"""
    node = loop.statement.node
    reads_data = isinstance(node, ast.For) and called(node.iter) not in ONLY_COUNTING
    is_lost = any(series.is_lost for series in loop.variables.values())
    return loop.size >= LONG_LOOP and not reads_data and not is_lost


def _all_repeats(loop: Loop) -> list[Repeat]:
    """None at all, if there is any variable that does not repeat."""
    histories = {name: series.values for name, series in loop.variables.items()}
    repeats = []
    # Numbers are the quickest to rule out, so they come first.
    for name in sorted(histories, key=lambda name: type(histories[name][-1]) is not int):
        values = histories[name][1:]  # before the first round, a `for` has not set its variable
        if not values or isinstance(values[-1], Length):
            continue
        if (some := _repeats_in(name, values)) is None:
            return []
        repeats += some
    return repeats


def _is_like_a_mileometer(repeats: list[Repeat]) -> bool:
    """Its last wheels come round every 10 and every 100 miles, but the whole never does."""
    lengths = {repeat.period.length for repeat in repeats} - {1}
    are_parts = all(repeat.is_part and not repeat.is_gain for repeat in repeats)
    return are_parts and len(lengths) > 1 and lcm(*lengths) == max(lengths)


def _is_large(value: Hashable) -> bool:
    return isinstance(value, CONTAINERS) and len(value) >= 8


def _repeats_in(name: str, values: Sequence[Any]) -> list[Repeat] | None:
    """An empty list for a constant, a counter or a history. None if it does not repeat."""
    last, steps = values[-1], gains(values)
    if values.count(last) == len(values) or len(set(steps)) == 1:
        return []
    # When a whole grid comes back, that is no accident, so a few more rounds are proof enough.
    period = find_period(values, enough=3) if _is_large(last) else None
    if period and period.length > 1 and len(set(values[-period.length :])) == period.length:
        return [Repeat(name, values, period)]
    if period := find_period(values):
        return [Repeat(name, values, period)]
    if steps and (period := find_period(steps)):
        return [Repeat(name, steps, period, is_gain=True)]
    if isinstance(last, CONTAINERS) and all(type(value) is type(last) for value in values):
        return _repeats_inside(name, values)
    return None


def _repeats_inside(name: str, values: Sequence[Any]) -> list[Repeat] | None:
    """A container that never comes back may still drift, only grow, or have parts that do."""
    lengths = list(map(len, values))
    if sum(lengths[:MOST_SHAPES]) <= MOST_ITEMS_IN_SHAPES:
        shapes = list(map(_shape, values[:MOST_SHAPES]))
        if shapes[-1] and (period := find_period(shapes)):
            return [Repeat(name, shapes, period, drifts=True)]
    if lengths == sorted(lengths) and lengths[len(lengths) // 2] < lengths[-1]:
        return []  # it is a history
    if isinstance(values[-1], tuple) and len(set(lengths)) == 1 and lengths[0] <= MOST_PARTS:
        return _repeats_of_parts(name, values)
    return None


def _repeats_of_parts(name: str, values: Sequence[tuple[Any, ...]]) -> list[Repeat] | None:
    parts = [_repeats_in(name, part) for part in zip(*values)]
    repeating = [part for part in parts if part and part[0].period.length > 1]
    if None in parts and len(repeating) < max(2, parts.count(None)):
        return None
    return [repeat._replace(is_part=True) for part in parts if part for repeat in part]


def _shape(value: str | tuple[Hashable, ...] | frozenset[Any]) -> Hashable:
    """A pattern without its place: a row with no padding, or numbers less their smallest."""
    if isinstance(value, frozenset):
        if value and all(type(item) is int for item in value):
            least = min(value)
            return frozenset(item - least for item in value)
        return value
    inner = [n for n, item in enumerate(value) if item != value[0]]
    return value[inner[0] : inner[-1] + 1] if inner else ()


def _finding(loop: Loop, repeats: list[Repeat], lead_in: int, share: float) -> Finding:
    lengths = sorted({repeat.period.length for repeat in repeats})
    # The values that we compared begin after the first round.
    start = f"After {lead_in + 1:,} rounds" if lead_in else "From its first rounds on"
    if lcm(*lengths) > lengths[-1]:
        periods = listed([f"{length:,}" for length in lengths])
        evidence = f"the parts of {_names(repeats)} repeat separately, every {periods} rounds."
        question = "If you know when each part is right, when are they all right at once?"
    else:
        evidence = _what_comes_back(repeats, lengths[-1])
        question = (
            "If you know where things stand after one period, where do they stand after a"
            " million periods? How many rounds are then left to run?"
        )
    if totals := [repeat for repeat in repeats if repeat.is_gain]:
        evidence += f" Each period brings the same changes to {_names(totals)}."
    evidence = f"{start}, {evidence} We watched {loop.rounds:,} rounds."
    longest = max(repeats, key=lambda repeat: (repeat.period.length, repeat.is_gain))
    return Finding(WASTE, loop.statement, share, evidence, question, _picture(longest))


def _what_comes_back(repeats: list[Repeat], length: int) -> str:
    every = "every round" if length == 1 else f"every {length:,} rounds"
    states = [repeat for repeat in repeats if not repeat.is_gain]
    if not states:
        return f"the loop follows a pattern that repeats {every}."
    further = ", though further along" if any(repeat.drifts for repeat in states) else ""
    if any(repeat.is_part for repeat in states):
        return f"parts of {_names(states)} come back to the same values {every}{further}."
    return f"the loop comes back to the same {_names(states)} {every}{further}."


def _picture(repeat: Repeat) -> Diagram:
    length, lead_in = repeat.period.length, repeat.lead_in
    repeating = repeat.values[lead_in : lead_in + max(12, 3 * length)]
    if lead_in:
        lead_in += 1  # the values that we compared begin after the first round
    spans = [("lead-in", lead_in)] if lead_in else []
    spans += [("period", length)] * min(3, repeat.period.lasted // length)
    what = f"What {repeat.name} gains" if repeat.is_gain else f"The value of {repeat.name}"
    return strip([FAINT] * lead_in + coloured(repeating), f"{what}, round by round", spans)


def _names(repeats: list[Repeat]) -> str:
    return listed(list(dict.fromkeys(f"`{repeat.name}`" for repeat in repeats)))

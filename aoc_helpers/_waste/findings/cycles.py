"""A loop whose variables come back to values that they have had before."""

import ast
from collections.abc import Hashable, Iterator, Sequence
from math import lcm
from typing import Any, NamedTuple

from aoc_helpers._waste.findings.finding import Finding, Waste, coloured, strip
from aoc_helpers._waste.loops import Length, Loop, Series
from aoc_helpers._waste.notes import Notes
from aoc_helpers._waste.periods import Period, find_period, gains
from aoc_helpers._waste.source import called
from aoc_helpers._wording import plural

WASTE = Waste(
    "The state comes round again",
    "skipping whole periods",
    'notebook 4, "Skip whole periods"',
    "04_find_the_trick.ipynb#Skip-whole-periods",
)
MOST_PARTS, LONG_LOOP = 60, 100_000


class Repeat(NamedTuple):
    """How a variable, or one part of it, repeats."""

    name: str
    values: Sequence[Hashable]
    period: Period
    is_gain: bool = False  # if so, `values` is what it gains in each round
    drifts: bool = False  # if so, it is the same pattern, but further along


def find(notes: Notes) -> Iterator[Finding]:
    for loop in notes.main_loops():
        if loop.rounds < 8 or not may_be_in(loop):
            continue
        repeats = _all_repeats(loop)
        # A number that stops changing, like the best so far, is no sign of a cycle.
        moving = [r for r in repeats if r.period.length > 1 or _has_settled(r)]
        lead_in = max([loop.rounds - repeat.period.lasted for repeat in moving], default=0)
        longest = max([repeat.period.length for repeat in moving], default=0)
        if moving and loop.size >= 10 * (lead_in + longest):
            share = notes.share_of(loop.statement)
            yield _finding(loop, moving, lead_in, share)


def may_be_in(loop: Loop) -> bool:
    """Is it a very long loop, in which each round follows from the last and not from new data?"""
    node = loop.statement.node
    reads_data = isinstance(node, ast.For) and called(node.iter) not in ("range", "count", "cycle")
    is_lost = any(series.is_lost for series in loop.variables.values())
    return loop.size >= LONG_LOOP and not reads_data and not is_lost


def _all_repeats(loop: Loop) -> list[Repeat]:
    """None at all, if there is any variable that does not repeat."""
    repeats = []
    # Numbers are the quickest to rule out, so they come first.
    for name in sorted(loop.variables, key=lambda name: type(loop.variables[name].values[-1]) is not int):
        if (some := _repeats_of(name, loop.variables[name])) is None:
            return []
        repeats += some
    return repeats


def _has_settled(repeat: Repeat) -> bool:
    last = repeat.values[-1]
    return isinstance(last, str | tuple | frozenset) and len(last) >= 8


def _repeats_of(name: str, series: Series) -> list[Repeat] | None:
    """An empty list for a constant, a counter or a history. None if it does not repeat."""
    values = series.values[1:]  # before the first round, a `for` has not set its variable
    if not values or isinstance(values[-1], Length):
        return []
    return _repeats_in(name, values, depth=0)


def _repeats_in(name: str, values: Sequence[Any], depth: int) -> list[Repeat] | None:
    last = values[-1]
    if values.count(last) == len(values) or len(set(gains(values))) == 1:
        return []
    # When a whole grid comes back, that is no accident, so a few more rounds are proof enough.
    is_large = isinstance(last, str | tuple | frozenset) and len(last) >= 8
    period = find_period(values, enough=3) if is_large else None
    if period and period.length > 1 and len(set(values[-period.length :])) == period.length:
        return [Repeat(name, values, period)]
    if period := find_period(values):
        return [Repeat(name, values, period)]
    if (steps := gains(values)) and (period := find_period(steps)):
        return [Repeat(name, steps, period, is_gain=True)]
    if not isinstance(last, str | tuple | frozenset):
        return None
    if any(type(value) is not type(last) for value in values):
        return None
    if (period := find_period(shapes := list(map(_shape, values[-2000:])))) and shapes[-1]:
        return [Repeat(name, shapes, period, drifts=True)]
    lengths = list(map(len, values))
    if lengths == sorted(lengths) and lengths[len(lengths) // 2] < lengths[-1]:
        return []
    if isinstance(last, tuple) and set(lengths) == {len(last)} and len(last) <= MOST_PARTS:
        parts = [_repeats_in(name, part, depth + 1) for part in zip(*values)]
        repeating = [part for part in parts if part and part[0].period.length > 1]
        if None not in parts or len(repeating) >= max(2, parts.count(None)):
            return [repeat for part in parts for repeat in part or []]
    return None


def _shape(value: Any) -> Hashable:
    """A pattern without its position: a row with no padding, or numbers counted from the least."""
    if isinstance(value, frozenset):
        if value and all(type(item) is int for item in value):
            least = min(value)
            return frozenset(item - least for item in value)
        return value
    inner = [n for n, item in enumerate(value) if item != value[0]]
    return value[inner[0] : inner[-1] + 1] if inner else ()  # type: ignore[no-any-return]


def _finding(loop: Loop, repeats: list[Repeat], lead_in: int, share: float) -> Finding:
    lengths = sorted({repeat.period.length for repeat in repeats})
    shown = max(repeats, key=lambda repeat: (repeat.period.length, repeat.is_gain))
    length, names = shown.period.length, _names([r for r in repeats if not r.is_gain])
    lead_in -= 1  # we left the first value out, so it is not known to differ
    start = f"After about {plural(lead_in, 'round')}" if lead_in > 1 else "From the start"
    every = "every round" if length == 1 else f"every {length:,} rounds"
    question = (
        f"If you know where things stand after one period of {plural(length, 'round')}, where"
        " do they stand after a million periods? How many rounds are then left to run?"
    )
    if lcm(*lengths) > length:
        periods = ", ".join(f"{n:,}" for n in lengths[:-1]) + f" and {lengths[-1]:,}"
        evidence = f"{start}, the parts of {_names(repeats)} repeat separately, every {periods} rounds."
        question = "If you know when each part is where you want it, when are they all there at once?"
    elif names:
        further = ", though further along" if any(repeat.drifts for repeat in repeats) else ""
        evidence = f"{start}, the loop comes back to the same {names} {every}{further}."
    else:
        evidence = f"{start}, the loop falls into a pattern that repeats {every}."
    if totals := [repeat for repeat in repeats if repeat.is_gain]:
        evidence += f" In each period, {_names(totals)} changes by the same amounts."
    faint = len(shown.values) - shown.period.lasted
    values = shown.values[: faint + max(12, 3 * length)]
    spans = [("lead-in", faint)] * bool(faint) + [("period", length)] * min(3, shown.period.lasted // length)
    label = f"{'What ' * shown.is_gain}{shown.name}{' gains' * shown.is_gain}, round by round"
    picture = strip(coloured(values, faint), label, spans)
    evidence += f" We watched {loop.rounds:,} rounds."
    return Finding(WASTE, loop.statement, share, evidence, question, picture)


def _names(repeats: list[Repeat]) -> str:
    return " and ".join(dict.fromkeys(f"`{repeat.name}`" for repeat in repeats))

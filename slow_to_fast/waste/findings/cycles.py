"""A long loop whose variables come back to values that they have had before."""

import ast
from collections.abc import Callable, Hashable, Iterator
from math import inf, lcm
from typing import Any, NamedTuple

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, Finding, Waste, strip
from slow_to_fast.waste.freezing import Large, Opaque, length_of
from slow_to_fast.waste.periods import Period, find_period, gains
from slow_to_fast.waste.recording import Rounds
from slow_to_fast.waste.syntax import names_in
from slow_to_fast.wording import listed

WASTE = Waste(
    "The state comes round again",
    "Note the round in which you first see each state. When one comes back, skip all the whole"
    " periods that fit, and add what each of them would have added to any total.",
    """\
if state in first_seen:
    period = done - first_seen[state]
    done += (rounds - done) // period * period
first_seen[state] = done""",
    NOTEBOOK_4,
    "Skip whole periods",
)
_FOR_PARTS = WASTE._replace(
    cure="Find each part's period by itself. If all repeat from the start, the whole does so after"
    " their least common multiple. Lesson 2 finds when each is at a place of its own.",
    example="whole = math.lcm(*periods)",
)
MUCH_LATER, MOST_PARTS = 5, 1000


class Repeat(NamedTuple):
    """How a variable, or one item of it, repeats. `how` is "exactly", "gain", "drift" or "part"."""

    name: str
    values: list[Any]
    period: Period
    how: str


def find(evidence: Evidence) -> Iterator[Finding]:
    for rounds, share in evidence.current_rounds().items():
        loop = rounds.loop
        reads_no_data = (
            type(loop.source) in (range, type(None)) or type(loop.source).__name__ == "count"
        )
        if rounds.dense < 8 or not reads_no_data or not (repeats := _all_repeats(rounds)):
            continue
        longest = max(
            repeats, key=lambda repeat: (repeat.period.length, repeat.how == "exactly")
        )
        if (length_of(loop.source) or inf) < 100 * longest.period.length:
            continue
        # A variable that stops changing, like the best so far, is no sign of a cycle.
        if longest.period.length == 1 and not any(length_of(n.values[-1]) for n in repeats):
            continue
        last_checked, first = max(rounds.states), min(rounds.states)
        seen_by = first + len(longest.values) - longest.period.lasted + longest.period.length
        if last_checked >= MUCH_LATER * seen_by or _is_proved(rounds, repeats):
            yield _finding(rounds, repeats, longest, share)


def _all_repeats(rounds: Rounds) -> list[Repeat]:
    """None at all, if any variable neither repeats, nor counts, nor only collects results."""
    repeats, first = [], min(rounds.states)
    later = {n - first: state for n, state in list(rounds.states.items())[rounds.dense :]}
    for name, values in rounds.series().items():
        if name in rounds.snapshots.large:
            values = [
                value.length if type(value) is Large else length_of(value) for value in values
            ]
            if name in rounds.snapshots.changing and not values[len(values) // 2] != values[-1]:
                return []
            continue
        some = _repeats_in(name, values, {n: state.get(name) for n, state in later.items()})
        if some is None:
            return []
        repeats += some
    return repeats


def _repeats_in(name: str, values: list[Any], later: dict[int, Any]) -> list[Repeat] | None:
    """An empty list for a constant, a counter or a history. None if it does not repeat."""
    views: dict[str, Callable[[Any], Hashable]] = {
        "exactly": lambda value: value,
        "drift": _shape,
    }
    for how, view in views.items():
        series = list(map(view, values))
        if (period := find_period(series)) and series[-1] != ():
            if all(
                view(value) == series[period.earlier(n, len(series))]
                for n, value in later.items()
            ):
                return [] if len(set(values)) == 1 else [Repeat(name, series, period, how)]
    if (steps := gains(values)) and (period := find_period(steps)):
        per_period = sum(steps[-period.length :])
        for n, value in later.items():
            then = period.earlier(n, len(values))
            if value != values[then] + (n - then) // period.length * per_period:
                return None
        return [] if len(set(steps)) == 1 else [Repeat(name, steps, period, "gain")]
    lengths = [length_of(value) or 0 for value in values]
    if lengths == sorted(lengths) and lengths[len(lengths) // 2] < lengths[-1]:
        return []
    if type(values[-1]) is tuple and len(set(lengths)) == 1 and lengths[0] <= MOST_PARTS:
        return _repeats_of_parts(name, values, later)
    return None


def _repeats_of_parts(
    name: str, values: list[Any], later: dict[int, Any]
) -> list[Repeat] | None:
    repeats = []
    for index, part in enumerate(zip(*values)):
        some = _repeats_in(name, list(part), {n: value[index] for n, value in later.items()})
        if some is None:
            return None
        repeats += [
            repeat._replace(how="part") if repeat.how != "gain" else repeat for repeat in some
        ]
    return repeats


def _shape(value: Any) -> Hashable:
    """A pattern without its place: a row with no padding, or numbers less their smallest."""
    if isinstance(value, frozenset) and value and all(type(item) is int for item in value):
        least = min(value)
        return frozenset(item - least for item in value)
    if isinstance(value, tuple | str):
        inner = [n for n, item in enumerate(value) if item != value[0]]
        return value[inner[0] : inner[-1] + 1] if inner else ()
    return ()


def _is_proved(rounds: Rounds, repeats: list[Repeat]) -> bool:
    """Has all that the body reads come back exactly? Then it must go on doing so for ever."""
    unseen = any(isinstance(values[-1], Opaque) for values in rounds.series().values())
    reads_a_counter = names_in(*rounds.loop.body, context=ast.Load) & rounds.counters().keys()
    is_exact = all(repeat.how == "exactly" for repeat in repeats)
    return is_exact and not (unseen or reads_a_counter or rounds.snapshots.changing)


def _finding(rounds: Rounds, repeats: list[Repeat], longest: Repeat, share: float) -> Finding:
    lengths = sorted({repeat.period.length for repeat in repeats} - {1}) or [1]
    start = min(rounds.states) + max(len(n.values) - n.period.lasted for n in repeats)
    names = listed(
        list(dict.fromkeys(f"`{n.name}`" for n in repeats if n.how != "gain"))[:4]
        or ["the loop"]
    )
    waste = _FOR_PARTS if lcm(*lengths) > lengths[-1] else WASTE
    if waste is _FOR_PARTS:
        periods = listed([f"{length:,}" for length in lengths])
        words = f"the parts of {names} repeat separately, every {periods} rounds."
    else:
        further = ", though further along" if any(n.how == "drift" for n in repeats) else ""
        words = (
            f"{names} came back to the same values with a period of {lengths[-1]:,}{further}."
        )
    if totals := list(dict.fromkeys(f"`{n.name}`" for n in repeats if n.how == "gain")):
        words += f" Each period added the same to {listed(totals[:4])}."
    words = f"From round {start:,} or sooner, {words} That still held at round {max(rounds.states):,}."
    shown = longest.values[-longest.period.lasted :][: max(12, 3 * longest.period.length)]
    title = f"{longest.name}, round by round. Equal values have the same colour."
    return Finding(waste, rounds.loop, share, words, strip(title, shown))

"""A long loop whose variables come back to values that they have had before."""

import ast
from collections.abc import Iterator
from itertools import count
from math import inf, lcm
from typing import Any, NamedTuple

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, Finding, Waste, strip
from slow_to_fast.waste.freezing import Opaque, frozen_length, length_of
from slow_to_fast.waste.periods import Period, find_period, gains, runs_in
from slow_to_fast.waste.recording import MOST_STATES, Rounds
from slow_to_fast.waste.syntax import names_in
from slow_to_fast.wording import listed, plural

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
    cure="Find each part's period by itself. The whole repeats after their least common"
    " multiple. Lesson 2 shows how to find when each part is at a chosen point.",
    example="whole = math.lcm(*periods)",
)
QUESTION = WASTE._replace(heading="Could the state come round again?")
ENDLESS = 10**9  # rounds, which no program could finish one by one
MUCH_LATER = 5  # a period must still hold after this many times the rounds that showed it


class Repeat(NamedTuple):
    """How a variable, or one item of it, repeats."""

    name: str
    values: list[Any]
    period: Period
    is_gain: bool = False  # if so, `values` is what the variable gains in each round
    is_moving: bool = False  # if so, `values` is a pattern that moves along a row


def find(evidence: Evidence) -> Iterator[Finding]:
    for rounds, share in evidence.current_rounds().items():
        yield from _question(rounds)
        reads_no_data = type(rounds.source) in (range, count, type(None))
        repeats = _all_repeats(rounds) if reads_no_data and rounds.dense >= 8 else []
        # A number that stops changing, like the best so far, is no sign of a cycle. A grid is.
        # Nor is the variable of an inner loop, which is set afresh in each round.
        inner = names_in(*(n.node.target for n in rounds.loop.loops() if n.source is not None))
        states = [each for each in repeats if not each.is_gain and each.name not in inner]
        if not any(each.period.length > 1 or length_of(each.values[-1]) for each in states):
            continue
        period = max(each.period.length for each in repeats)
        start = rounds.first_round + 1 + max(len(n.values) - n.period.lasted for n in repeats)
        is_confirmed = rounds.last_round >= MUCH_LATER * (start + period)
        is_long = (length_of(rounds.source) or inf) >= 100 * period
        if is_long and (is_confirmed or _is_proved(rounds, repeats)):
            yield from filter(None, [_finding(rounds, repeats, start, share)])


def _question(rounds: Rounds) -> Iterator[Finding]:
    """We ask, if a vast loop has rounds so costly that we may never see its first repeat."""
    loop, size = rounds.loop, length_of(rounds.source) or 0
    is_endless = size >= ENDLESS and loop.round <= MOST_STATES and not loop.can_end_early()
    if is_endless and names_in(loop.header.target).isdisjoint(rounds.names_used()):
        words = (
            "Most rounds make no use of the round's own number, so the state may well repeat."
            f" But we saw only {plural(loop.round, 'round')}, and could confirm no period."
        )
        yield Finding(QUESTION, loop, 0, words, is_settled=False)


def _all_repeats(rounds: Rounds) -> list[Repeat]:
    """None at all, if any variable neither repeats, nor counts, nor only collects results."""
    repeats, later = [], rounds.later
    for name, values in rounds.series.items():
        if name not in rounds.snapshots.large:
            some = _repeats_in(name, values, {n: state.get(name) for n, state in later.items()})
        else:
            some = [] if name not in rounds.snapshots.changing or _only_grows(values) else None
        if some is None:
            return []
        repeats += some
    return repeats


def _only_grows(values: list[Any]) -> bool:
    lengths = list(map(frozen_length, values))
    return lengths == sorted(lengths) and lengths[len(lengths) // 2] < lengths[-1]


def _repeats_in(name: str, values: list[Any], later: dict[int, Any]) -> list[Repeat] | None:
    """An empty list for a constant, a counter or a history. None if it does not repeat."""
    period = find_period(values)
    if period and all(later[n] == values[period.earlier(n, len(values))] for n in later):
        return [] if len(set(values)) == 1 else [Repeat(name, values, period)]
    if (steps := gains(values)) and (period := find_period(steps)):
        per_period = sum(steps[-period.length :])
        for n, value in later.items():
            then = period.earlier(n, len(values))
            if value != values[then] + (n - then) // period.length * per_period:
                return None
        return [] if len(set(steps)) == 1 else [Repeat(name, steps, period, is_gain=True)]
    before, now = map(runs_in, values[-2:])
    if before[:2] != now[:2] and before[2:-1] == now[2:-1] != ():  # only its ends have changed
        patterns = [runs_in(value)[2:-1] for value in [*values, *later.values()]]
        if (period := find_period(patterns)) and period.lasted > len(later):
            return [Repeat(name, patterns, period, is_moving=True)]
    if _only_grows(values):
        return []
    lengths = set(map(length_of, [*values, *later.values()]))
    if type(values[-1]) is not tuple or len(lengths) > 1:
        return None
    repeats = []  # its items may still repeat, each with a period of its own
    for index, part in enumerate(zip(*values)):
        some = _repeats_in(name, list(part), {n: value[index] for n, value in later.items()})
        if some is None:
            return None
        repeats += some
    return repeats


def _is_proved(rounds: Rounds, repeats: list[Repeat]) -> bool:
    """Has all that the body reads come back exactly? Then it must go on doing so for ever."""
    unseen = any(type(n[-1]) is Opaque or _only_grows(n) for n in rounds.series.values())
    reads_a_counter = names_in(*rounds.loop.body, context=ast.Load) & rounds.counters().keys()
    return not (unseen or reads_a_counter or any(n.is_gain or n.is_moving for n in repeats))


def _finding(rounds: Rounds, repeats: list[Repeat], start: int, share: float) -> Finding | None:
    periods = sorted({each.period.length for each in repeats} - {1}) or [1]
    names = listed(sorted({f"`{each.name}`" for each in repeats if not each.is_gain})[:4])
    waste, words = WASTE, f"{names} came back with a period of {periods[-1]:,}."
    paths = rounds.paths[(len(rounds.paths) + start) // 2 :]
    if lcm(*periods) > periods[-1]:
        waste, every = _FOR_PARTS, listed([f"{period:,}" for period in periods])
        words = f"the parts of {names} repeated, with periods of {every}."
        words += " A part that has not changed yet may have a longer one."
    elif moving := [each.name for each in repeats if each.is_moving]:
        words = f"the pattern in `{moving[0]}` stayed the same, but for its place in the row."
    elif paths[periods[-1] :] != paths[: -periods[-1]]:
        return None  # the way through the code depends on something more
    words = f"From round {start:,} on, {words} This still held at round {rounds.last_round:,}."
    if growing := [f"`{name}`" for name in sorted(rounds.snapshots.changing)]:
        words += f" It leaves out {listed(growing)}, of which we saw only the growing size."
    longest = max(repeats, key=lambda each: (each.period.length, not each.is_gain))
    shown = longest.values[-longest.period.lasted :][: max(12, 3 * longest.period.length)]
    title = f"{longest.name}, round by round. Equal values have the same colour."
    return Finding(waste, rounds.loop, share, words, strip(title, shown))

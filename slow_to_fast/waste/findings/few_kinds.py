"""A list or a string that multiplies, though its items are nearly all alike."""

import reprlib
from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, islice, pairwise

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings import backwards
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, Finding, Waste, bars
from slow_to_fast.waste.freezing import Freezer, TooLargeError, frozen_length, variables_in
from slow_to_fast.wording import plural

WASTE = Waste(
    "Many items, few kinds",
    "If equal items are always treated alike, keep only a count of each kind. If an item's"
    " future depends on its neighbour, count the pairs of neighbours.",
    """\
following = collections.Counter()
for item, count in counts.items():
    for new in what_becomes_of(item):
        following[new] += count""",
    NOTEBOOK_4,
    "Keep counts",
)
MANY, SAMPLE, ALIKE = 1000, 40_000, 5  # on average, ALIKE items or more must share a value


def find(evidence: Evidence) -> Iterator[Finding]:
    if any(backwards.find(evidence)):  # counts would lose the order that the answer needs
        return
    for rounds, share in evidence.current_rounds().items():
        frame = evidence.open_loops()[rounds.loop]
        now = variables_in(frame.f_globals | dict(frame.f_locals))
        for name, values in rounds.series.items():
            items = now.get(name)
            if not isinstance(items, list | str | deque | tuple) or len(items) < MANY:
                continue
            if _multiplies(lengths := list(filter(None, map(frozen_length, values)))):
                if not (counts := _kinds_in(items, lengths)):
                    break  # whatever grows along with this would only mislead
                values_seen = plural(len(counts), "different value")
                words = (
                    f"`{name}` has grown faster and faster, to {len(items):,} items. We looked"
                    f" at {counts.total():,} of them, and found only {values_seen}."
                )
                commonest = [(reprlib.repr(kind), n) for kind, n in counts.most_common(5)]
                picture = bars("How many items have each of the commonest values", commonest)
                yield Finding(WASTE, rounds.loop, share, words, picture)


def _multiplies(lengths: list[int]) -> bool:
    """A record of the past grows steadily. Things that multiply grow faster and faster."""
    half = (len(lengths) - 1) // 2
    if half < 1 or lengths != sorted(lengths) or lengths[-1] < 4 * lengths[0]:
        return False
    return lengths[-1] - lengths[-1 - half] > 1.5 * (lengths[half] - lengths[0])


def _kinds_in(items: Sequence[object], lengths: list[int]) -> Counter[Hashable] | None:
    """How many of an even sample have each value, if counting those could do the job."""
    freezer, every = Freezer(allowance=100 * SAMPLE), 1 + len(items) // SAMPLE
    try:
        counts = Counter(map(freezer.freeze, islice(items, 0, None, every)))
        pairs = set(pairwise(map(freezer.freeze, islice(items, SAMPLE))))
    except TooLargeError:
        return None
    are_few = len(counts) * ALIKE <= counts.total()
    return counts if are_few and _could_come_from_counts(lengths, len(pairs) + 1) else None


def _could_come_from_counts(lengths: Sequence[int], kinds: int) -> bool:
    """If counts of so many kinds decide the next counts, the lengths obey a linear recurrence.

    They do so only if this matrix of them is singular. A look-and-say fails that test.
    """
    lengths = [length for length, _ in groupby(lengths)][-2 * kinds - 1 :]
    if len(lengths) < 2 * kinds + 1 or kinds > 20:
        return True  # we cannot tell
    rows = [list(map(Fraction, lengths[n : n + kinds + 1])) for n in range(kinds + 1)]
    while rows and (pivot := next((row for row in rows if row[0]), None)):
        rows.remove(pivot)
        rows = [[a - b * row[0] / pivot[0] for a, b in zip(row, pivot)][1:] for row in rows]
    return bool(rows)

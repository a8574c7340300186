"""A list or a string that multiplies, though its items are nearly all alike."""

import reprlib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby, islice, pairwise
from typing import Any

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.backwards import lists_read_at_few_places
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, Finding, Waste, bars
from slow_to_fast.waste.freezing import Freezer, Large, TooLargeError, length_of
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
MANY, SAMPLE, ALIKE = 1000, 20_000, 10  # on average, ALIKE items or more must share a value


def find(evidence: Evidence) -> Iterator[Finding]:
    needs_order = lists_read_at_few_places(evidence)
    for rounds, share in evidence.current_rounds().items():
        now = evidence.variables_at(rounds.loop)
        for name, values in rounds.series().items():
            items, lengths = now.get(name), [_length(value) for value in values if value]
            if type(items) not in (list, str, deque, tuple) or name in needs_order:
                continue
            if (length_of(items) or 0) >= MANY and _multiplies(lengths):
                with suppress(TooLargeError):
                    story = f"`{name}` has grown from {lengths[0]:,} items to {len(items):,}"  # type: ignore[arg-type]
                    if about := _about_kinds(items, lengths):
                        yield Finding(WASTE, rounds.loop, share, f"{story}{about[0]}", about[1])


def _length(frozen: Any) -> int:
    return (frozen.length if isinstance(frozen, Large) else length_of(frozen)) or 0


def _multiplies(lengths: list[int]) -> bool:
    """A record of the past grows steadily. Things that multiply grow faster and faster."""
    half = (len(lengths) - 1) // 2
    if half < 1 or lengths != sorted(lengths) or lengths[-1] < 4 * lengths[0]:
        return False
    return lengths[-1] - lengths[-1 - half] > 1.5 * (lengths[half] - lengths[0])


def _about_kinds(items: Any, lengths: list[int]) -> tuple[str, Any] | None:
    """The end of the finding's sentence, and its picture, if counting kinds could work."""
    freezer, every = Freezer(allowance=100 * SAMPLE), 1 + len(items) // SAMPLE
    sample = [freezer.freeze(item) for item in islice(items, 0, None, every)]
    counts = Counter(sample)
    pairs = set(pairwise(freezer.freeze(item) for item in islice(items, SAMPLE)))
    if len(counts) * ALIKE > len(sample) or not _could_come_from_counts(
        lengths, len(pairs) + 1
    ):
        return None
    they = "they" if every == 1 else f"{len(sample):,} from all along it"
    commonest = [(reprlib.repr(kind), count) for kind, count in counts.most_common(5)]
    words = f", but {they} hold only {plural(len(counts), 'different value')}."
    return words, bars("How many items have each of the commonest values", commonest)


def _could_come_from_counts(lengths: Sequence[int], kinds: int) -> bool:
    """If counts of so many kinds decide the next counts, the lengths obey a linear recurrence.

    They do so exactly if this matrix of them is singular. A look-and-say sequence fails the test.
    """
    lengths = [length for length, _ in groupby(lengths)][-2 * kinds - 1 :]
    if len(lengths) < 2 * kinds + 1 or kinds > 20:
        return True  # we cannot tell
    rows = [
        [Fraction(n) for n in lengths[start : start + kinds + 1]] for start in range(kinds + 1)
    ]
    while rows and (pivot := next((row for row in rows if row[0]), None)):
        rows.remove(pivot)
        rows = [[a - b * row[0] / pivot[0] for a, b in zip(row, pivot)][1:] for row in rows]
    return bool(rows)

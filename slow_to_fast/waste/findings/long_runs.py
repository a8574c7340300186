"""A loop over a huge range of numbers, which treats long stretches of them alike."""

import ast
from collections.abc import Iterator
from itertools import groupby, islice
from math import prod
from typing import Any

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_4, Finding, Waste, strip
from slow_to_fast.waste.freezing import length_of
from slow_to_fast.waste.periods import gains
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.probes import TooManyItems
from slow_to_fast.waste.recording import Rounds
from slow_to_fast.waste.syntax import has_part, names_in
from slow_to_fast.wording import in_brief, plural

WASTE = Waste(
    "Long runs go the same way",
    "Find the numbers at which anything can change, and handle all that lie between two of"
    " those in one go.",
    """\
for start, end in itertools.pairwise(sorted(edges)):
    if passes(start):  # then so does every number up to `end`
        total += end - start""",
    NOTEBOOK_4,
    "Handle whole ranges",
)
HUGE, LONG_RUN = 10**6, 50  # on average, at least LONG_RUN numbers in a row go the same way
# Built-ins that tell neighbouring numbers apart, such as `str` and the methods of a hash.
_SCRAMBLERS = {"str", "bin", "format", "encode", "hash", "random", "pow", "divmod", "gcd"}
_CHOOSE_OR_STORE = {"min", "max", "add", "discard", "append"}


def find(evidence: Evidence) -> Iterator[Finding]:
    if isinstance(error := evidence.error, TooManyItems) and type(error.source) is range:
        words = f"This goes through {in_brief(error.count)} consecutive numbers, one by one."
        if error.source.start > 1:  # from 0 or 1, it is more often things to be moved about
            yield Finding(WASTE, error.probe.place, 1, words)
    sizes = {loop: length_of(loop.source) or 1 for loop in evidence.open_loops()}
    for loop, share in evidence.costly(Loop).items():
        around = prod(size for other, size in sizes.items() if other is not loop)
        is_endless = loop in sizes and length_of(loop.source) is None and loop.round > 100_000
        for rounds in loop.recordings:
            size = length_of(rounds.source) if type(rounds.source) is range else 0
            if is_endless or around * (size or 0) >= HUGE:
                yield from _in_rounds(rounds, share)


def _in_rounds(rounds: Rounds, share: float) -> Iterator[Finding]:
    runs = [len(list(run)) for _, run in groupby(rounds.paths)]
    if len(rounds.paths) < LONG_RUN * max(3, len(runs)):
        return
    parts = rounds.usual_code()
    callees = {probe.callee for place in rounds.usual_places() for probe in place.probes}
    stores = any(type(n) is ast.Subscript and type(n.ctx) is ast.Store for n in parts)
    is_about_ranges = stores or has_part(ast.Compare, *parts) or callees & _CHOOSE_OR_STORE
    by_ones = {name for name, step in rounds.counters().items() if abs(step) == 1}
    numbers = sorted(by_ones & rounds.names_used())  # a mere count of the rounds is no use
    is_scrambled = callees & _SCRAMBLERS or any(_scrambles(part, numbers) for part in parts)
    is_steady = not is_scrambled and all(map(_changes_steadily, rounds.series.values()))
    if numbers and is_about_ranges and is_steady:
        words = (
            f"This loop takes one value of `{numbers[0]}` after another. We compared"
            f" {len(rounds.paths):,} of them, and the way through the code changed"
            f" {plural(len(runs) - 1, 'time')}."
        )
        title = "The values in order, with a colour for each way through the code"
        yield Finding(WASTE, rounds.loop, share, words, strip(title, rounds.paths))


def _scrambles(node: ast.AST, numbers: list[str]) -> bool:
    """Does it mix a number up, or use it to look up data, so that each has its own story?"""
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        return not names_in(node.slice).isdisjoint(numbers)
    return isinstance(node, ast.Mod | ast.BitAnd | ast.BitXor | ast.JoinedStr)


def _changes_steadily(values: list[Any]) -> bool:
    """Or at least seldom. A set or a large container only holds the results."""
    if all(type(value) is tuple for value in values):
        return all(_changes_steadily(list(part)) for part in islice(zip(*values), 10))
    if not isinstance(values[-1], int | float | str):
        return True
    stretches = sum(1 for _ in groupby(gains(gains(gains(values))) or values))
    return stretches <= 6 + 6 * len(values) / LONG_RUN

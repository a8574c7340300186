"""A list or a string that grows and grows, though its items are nearly all alike."""

import ast
import reprlib
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from math import ceil
from typing import Any

from slow_to_fast.waste.findings.finding import Finding, Waste, bars
from slow_to_fast.waste.freezing import Freezer, TooLargeError, Unknown, fields_of
from slow_to_fast.waste.loops import Loop
from slow_to_fast.waste.notes import Notes
from slow_to_fast.waste.source import Statement
from slow_to_fast.wording import plural

WASTE = Waste(
    "Many items, few kinds",
    "keeping counts",
    'notebook 4, "Keep counts"',
    "04_find_the_trick.ipynb#Keep-counts",
)
MANY = 1000  # a shorter list is not worth a word
SAMPLE = 20_000  # we sort only this many of its items into kinds
ALIKE = 10  # on average, at least this many items must share a value


def find(notes: Notes) -> Iterator[Finding]:
    for (function, name), growth in notes.growths.items():
        lengths, loops = growth.lengths, notes.main_loops()
        own = [loop for loop in loops if loop.statement.function is function]
        is_to_do = any(_is_a_to_do_list(loop, name) for loop in own)
        if len(growth.value) >= MANY and (_speeds_up(lengths) or is_to_do):
            what = "characters" if isinstance(growth.value, str) else "items"
            story = (
                f"`{name}` grew from {growth.first_length:,} to {len(growth.value):,} {what}"
            )
            yield from _judge(growth.statement, story, growth.value)
        elif is_to_do and len(growth.last_items) >= MANY:
            story = f"The loop took {len(growth.last_items):,} items from `{name}`"
            yield from _judge(growth.statement, story, growth.last_items)


def _speeds_up(lengths: list[int]) -> bool:
    """A record of the past grows steadily. Things that multiply grow faster and faster."""
    half = (len(lengths) - 1) // 2
    return half > 0 and lengths[-1] - lengths[-1 - half] > 1.5 * (lengths[half] - lengths[0])


def _is_a_to_do_list(loop: Loop, name: str) -> bool:
    """Does the loop add to the very list that it is working through?"""
    node = loop.statement.node
    if ast.unparse(node).startswith(f"while len({name}) <"):
        return False  # it is only filling the list up
    header = [ast.unparse(part) for part in loop.statement.parts if isinstance(part, ast.expr)]
    return name in header and name in map(_lengthened_by, ast.walk(node))


def _lengthened_by(node: ast.AST) -> str:
    match node:
        case ast.AugAssign(target=items) | ast.Attribute(value=items, attr="append" | "extend"):
            return ast.unparse(items)
    return ""


def _judge(statement: Statement, story: str, items: Sequence[Any]) -> Iterator[Finding]:
    sample = list(islice(items, 0, None, ceil(len(items) / SAMPLE)))
    freezer = Freezer(allowance=50 * SAMPLE)
    try:
        kinds = [freezer.freeze(item) for item in sample]
    except TooLargeError:
        return
    counts = Counter(kinds)
    has_unknown_items = any(isinstance(kind, Unknown) for kind in counts)
    if len(counts) * ALIKE > len(sample) or has_unknown_items:
        return
    example: dict[Hashable, Any] = dict(zip(kinds, sample))
    they = "they" if len(sample) == len(items) else f"{len(sample):,} from all along it"
    question = (
        "Will two equal items always be treated alike? If so, what is the least that you need"
        " to know about each kind?"
    )
    if isinstance(items, str):
        question += (
            " If neighbours affect each other, try taking each pair of them as one item."
        )
    commonest = [(_label(example[kind]), count) for kind, count in counts.most_common(5)]
    others = len(sample) - sum(count for _, count in commonest)
    if others:
        commonest.append(("all the others", others))
    evidence = f"{story}, but {they} hold only {plural(len(counts), 'different value')}."
    picture = bars("How many items have each value", commonest)
    yield Finding(WASTE, statement, 1, evidence, question, picture)


def _label(item: Any) -> str:
    """An object is shown by its attributes, since its own text may hold an address."""
    if fields := fields_of(item):
        return f"{type(item).__name__}({', '.join(map(_label, fields.values()))})"
    return reprlib.repr(item)

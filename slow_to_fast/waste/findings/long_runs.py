"""A loop over a huge range of numbers, which treats long stretches of them alike."""

import ast
import re
from collections.abc import Iterator
from itertools import groupby
from math import inf

from slow_to_fast.waste.findings.finding import Finding, Waste, coloured, strip
from slow_to_fast.waste.loops import Length, Loop, Series
from slow_to_fast.waste.notes import Notes, Step
from slow_to_fast.waste.peeking import called
from slow_to_fast.waste.periods import gains
from slow_to_fast.waste.source import Statement
from slow_to_fast.wording import in_brief, plural

WASTE = Waste(
    "Long runs go the same way",
    "handling a whole range at once",
    'notebook 4, "Handle whole ranges"',
    "04_find_the_trick.ipynb#Handle-whole-ranges",
)
HUGE = 10**6  # a loop over fewer numbers than this is soon over
LONG_RUN = 50  # on average, at least this many numbers in a row must go the same way
# After one of these, numbers that were neighbours have nothing to do with each other.
_SCRAMBLING = re.compile("md5|sha|hash|rand|str$")


def find(notes: Notes) -> Iterator[Finding]:
    for loop in notes.main_loops():
        paths = notes.paths(loop)
        numbers = [name for name, step in loop.counters().items() if abs(step) == 1]
        runs = [len(list(run)) for _, run in groupby(paths)]
        if not numbers or len(paths) < LONG_RUN * max(4, len(runs)):
            continue
        statements = {
            step for path in set(paths) for step in path if isinstance(step, Statement)
        }
        if any(_scrambles(part, numbers) for each in statements for part in each.parts):
            continue
        statements -= {statement for statement, _ in notes.searches}  # their `in` is no bound
        is_smooth = all(map(_is_smooth, loop.variables.values()))
        if is_smooth and _is_about_ranges(loop, statements, _size_in_all(loop, notes)):
            yield _finding(loop, numbers[0], paths, notes.share_of(loop.statement))


def _size_in_all(loop: Loop, notes: Notes) -> float:
    """Its own rounds, times those of the loops around it."""
    size = loop.size
    for other in notes.main_loops():
        is_around = other in notes.open_loops and other.statement.depth < loop.statement.depth
        if is_around and other.size != inf:
            size *= other.size
    return size


def _scrambles(node: ast.AST, numbers: list[str]) -> bool:
    """Does it mix a number up, or use it to look up data, so that each has its own story?"""
    match node:
        case ast.BinOp(op=ast.Mod() | ast.BitAnd() | ast.BitXor()):
            return True
        case ast.Subscript(slice=place, ctx=ast.Load()):
            return any(getattr(part, "id", "") in numbers for part in ast.walk(place))
    return bool(_SCRAMBLING.search(called(node)))


def _is_smooth(series: Series) -> bool:
    """Does it change steadily, or at least seldom? A record that only grows does too."""
    values = series.values[1:]
    if values and isinstance(values[-1], Length):
        return True
    stretches = sum(1 for _ in groupby(gains(gains(values)) or values))
    return stretches <= 4 + 4 * len(values) / LONG_RUN


def _is_about_ranges(loop: Loop, statements: set[Statement], size: float) -> bool:
    """Does it hold very many numbers against some bounds, or write each of them down?"""
    body = statements - {loop.statement}
    if not loop.statement.is_loop:  # it is a comprehension, which is its own body
        body.add(loop.statement)
    if size >= HUGE and any(_compares(part) for each in body for part in each.parts):
        return True
    is_filling = any(_stores(part) for each in statements for part in each.parts)
    return is_filling and size >= 10 * HUGE and loop.size != inf


def _compares(node: ast.AST) -> bool:
    """Does it ask whether a number is above or below something, or inside a range?"""
    is_sign = isinstance(node, ast.Lt | ast.LtE | ast.Gt | ast.GtE | ast.In | ast.NotIn)
    return is_sign or called(node) in ("min", "max")


def _stores(node: ast.AST) -> bool:
    """Does it change one item of a set, a dictionary or a list?"""
    sets_an_item = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    return sets_an_item or called(node) in ("add", "discard", "append")


def _finding(loop: Loop, number: str, paths: list[tuple[Step, ...]], share: float) -> Finding:
    runs = [len(list(run)) for _, run in groupby(paths)]
    if loop.size == inf:
        evidence = f"This goes through one value of `{number}` after another."
    else:
        evidence = (
            f"This goes through {in_brief(int(loop.size))} values of `{number}` one by one."
        )
    if len(runs) == 1:
        evidence += (
            f" We compared {len(paths):,} of them, and all took the same way through the code."
        )
    else:
        evidence += (
            f" We compared {len(paths):,} of them, and the way through the code changed only"
            f" {plural(len(runs) - 1, 'time')}. The longest run without a change was"
            f" {max(runs):,} values."
        )
    question = (
        f"At which values of `{number}` can anything change? Could you work out what happens to"
        " all the values between two of those, in one go?"
    )
    label = f"The values of {number} in order, with a colour for each way through the code"
    picture = strip(coloured(paths), label)
    return Finding(
        WASTE, loop.statement, share, evidence, question, picture, len(paths) >= 1000
    )

"""A loop over a huge range of numbers, which treats long stretches of them alike."""

import ast
import re
from collections.abc import Iterator
from itertools import groupby
from math import inf, prod

from aoc_helpers._waste.findings.finding import Finding, Waste, coloured, strip
from aoc_helpers._waste.loops import Length, Loop, Series
from aoc_helpers._waste.notes import Notes
from aoc_helpers._waste.periods import gains
from aoc_helpers._waste.source import Statement, called
from aoc_helpers._wording import in_brief

WASTE = Waste(
    "Long runs go the same way",
    "handling a whole range at once",
    'notebook 4, "Handle whole ranges"',
    "04_find_the_trick.ipynb#Handle-whole-ranges",
)
HUGE, LONG_RUN = 10**6, 50
# After one of these, numbers that were neighbours have nothing to do with each other.
_SCRAMBLING = re.compile("md5|sha|hash|rand|str$")


def find(notes: Notes) -> Iterator[Finding]:
    loops = notes.main_loops()
    for loop in loops:
        paths = notes.paths(loop)
        numbers = [name for name, step in loop.counters().items() if abs(step) == 1]
        runs = [len(list(run)) for _, run in groupby(paths)]
        if not numbers or len(paths) < LONG_RUN * max(4, len(runs)):
            continue
        steps = {step for path in set(paths) for step in path if isinstance(step, Statement)}
        parts = [part for step in steps if not step.only_prints for part in step.parts]
        around = [each for each in loops if each in notes.open_loops and each.statement.depth < loop.statement.depth]
        size = loop.size * prod(each.size for each in around if each.size != inf)
        if any(_scrambles(part, numbers) for part in parts):
            continue
        if not all(map(_is_smooth, loop.variables.values())):
            continue
        if size >= (HUGE if _compares(steps, loop) else 10 * HUGE if _fills(parts, loop) else inf + 0) and (
            _compares(steps, loop) or _fills(parts, loop)
        ):
            yield _finding(loop, numbers[0], paths, runs, notes.share_of(loop.statement))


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
    changes = gains(gains(values)) or values
    return sum(1 for _ in groupby(changes)) * LONG_RUN <= 4 * len(values) + 4 * LONG_RUN


def _compares(steps: set[Statement], loop: Loop) -> bool:
    """Does a round ask whether a number is above or below something, or inside a range?"""
    inside = (step for step in steps if not step.only_prints and not (step is loop.statement and step.is_loop))
    return any(
        isinstance(part, ast.Lt | ast.LtE | ast.Gt | ast.GtE) or called(part) in ("min", "max")
        or isinstance(part, ast.In | ast.NotIn)
        for step in inside
        for part in step.parts
    )


def _fills(parts: list[ast.AST], loop: Loop) -> bool:
    """Does a `for` write its numbers down one by one, in a set or a dictionary?"""
    return loop.size != inf and any(
        called(part) in ("add", "discard", "append")
        or isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store)
        for part in parts
    )


def _finding(loop: Loop, number: str, paths: list, runs: list[int], share: float) -> Finding:  # type: ignore[type-arg]
    how_many = "one value" if loop.size == inf else f"{in_brief(int(loop.size))} values"
    order = "after another" if loop.size == inf else "one by one"
    seen = f"The first {len(paths):,} all took exactly the same branches."
    if len(runs) > 1:
        seen = (
            f"In the first {len(paths):,}, the branches that they took changed only"
            f" {len(runs) - 1:,} times, and {max(runs):,} in a row took the same ones."
        )
    return Finding(
        WASTE,
        loop.statement,
        share,
        f"This goes through {how_many} of `{number}` {order}. {seen}",
        f"At which values of `{number}` can anything change? Could you work out what happens to"
        " all the values between two of those, in one go?",
        strip(coloured(paths), f"The values of {number} in order, with a colour for each way through the code"),
        is_enough=len(paths) >= 1000,
    )

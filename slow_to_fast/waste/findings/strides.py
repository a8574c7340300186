"""A search that tries every number, though a test lets through only some at fixed intervals."""

import ast
from collections import Counter
from collections.abc import Iterator
from math import inf

from slow_to_fast.drawing.colours import GREEN
from slow_to_fast.drawing.shapes import FAINT
from slow_to_fast.waste.findings.finding import Finding, Waste, strip
from slow_to_fast.waste.loops import Loop
from slow_to_fast.waste.notes import Notes, Step
from slow_to_fast.waste.peeking import called
from slow_to_fast.waste.periods import find_period
from slow_to_fast.waste.source import Statement

WASTE = Waste(
    "A test passes at regular intervals",
    "striding",
    'lesson 2, "The optimised solution"',
    "02_timing_is_everything.ipynb#The-optimised-solution",
)


def find(notes: Notes) -> Iterator[Finding]:
    for loop in notes.main_loops():
        paths = notes.paths(loop)
        if len(paths) < 100 or not loop.counters() or not (fork := _first_fork(paths)):
            continue
        failing = _way_of_failing(paths, fork)
        passes = [path[fork : fork + 1] != failing for path in paths]
        period = _period_of(passes)
        if not period or _failing_gets_dearer(paths, passes):
            continue
        is_rare = 5 * sum(passes[-period:]) <= period
        if _is_a_search(loop) or (
            is_rare and _is_idle(loop, paths[passes.index(False)][fork:])
        ):
            before = [step for step in paths[0][:fork] if isinstance(step, Statement)]
            test = before[-1] if before else loop.statement
            yield _finding(loop, test, passes, period, notes.share_of(loop.statement))


def _period_of(passes: list[bool]) -> int | None:
    """The period, if nearly all of the tries follow it, and we have seen it several times."""
    period = find_period(passes)
    if (
        period
        and period.length > 1
        and period.lasted >= max(0.9 * len(passes), 3 * period.length)
    ):
        return period.length
    return None


def _failing_gets_dearer(paths: list[tuple[Step, ...]], passes: list[bool]) -> bool:
    """If a failure costs more and more, as a sum of divisors does, it is no mere rejection."""
    costs = [len(path) for path, has_passed in zip(paths, passes) if not has_passed]
    half = len(costs) // 2
    return max(costs[half:]) > 1.2 * max(costs[:half])


def _is_idle(loop: Loop, steps: tuple[Step, ...]) -> bool:
    """Do these steps do nothing but count? If they do more, the round cannot be left out."""
    counters = loop.counters()
    for node in (step.node for step in steps if isinstance(step, Statement)):
        if isinstance(node, ast.AugAssign) and ast.unparse(node.target) in counters:
            continue
        if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign):
            return False
    return True


def _first_fork(paths: list[tuple[Step, ...]]) -> int | None:
    """The first step at which some rounds go one way, and some another."""
    different = set(paths)
    for n in range(max(map(len, different))):
        if len({path[n : n + 1] for path in different}) > 1:
            return n
    return None


def _way_of_failing(paths: list[tuple[Step, ...]], fork: int) -> tuple[Step, ...]:
    """A try that fails at once is the shortest. If none is cut short, most tries fail."""
    shortest = min(paths, key=len)
    way = shortest[fork : fork + 1]
    if all(path == shortest for path in set(paths) if path[fork : fork + 1] == way):
        return way
    return Counter(path[fork : fork + 1] for path in paths).most_common(1)[0][0]


def _is_a_search(loop: Loop) -> bool:
    """Does it go on until it finds something, and not just for a number of rounds?"""
    statement, node = loop.statement, loop.statement.node
    if not statement.is_loop:  # it is a comprehension
        return loop.size == inf
    if isinstance(node, ast.While) and not _only_counts(node.test):
        return True
    lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
    for inside in map(statement.function.statements.__getitem__, lines):
        way_out = (ast.Return, ast.Break) if inside.depth == statement.depth else ast.Return
        if any(isinstance(part, way_out) for part in inside.parts):
            return True
    return False


def _only_counts(test: ast.expr) -> bool:
    """Is it like `n < len(items)`, which ends a loop whatever the loop has found?"""
    asks_more = any(
        isinstance(part, ast.Mod) or called(part) not in ("", "len") for part in ast.walk(test)
    )
    return isinstance(test, ast.Compare) and not asks_more


def _finding(
    loop: Loop, test: Statement, passes: list[bool], period: int, share: float
) -> Finding:
    counter = next(iter(loop.counters()))
    evidence = (
        f"The loop on line {loop.statement.line} tries one value of `{counter}` after another."
        f" We compared {len(passes):,} tries, and exactly {sum(passes[-period:]):,} in every"
        f" {period:,} passed the first test that they met, always in the same pattern."
    )
    question = (
        "Once one value has passed this test, which is the next that can? And could you treat"
        " the next test in the same way, without losing this one?"
    )
    colours = [GREEN if has_passed else FAINT for has_passed in passes[: max(60, 3 * period)]]
    picture = strip(colours, "The first tries, in order. The green ones passed.")
    return Finding(WASTE, test, share, evidence, question, picture)

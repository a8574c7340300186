"""A search that tries every number, though a test lets through only some at fixed intervals."""

import ast
from collections import Counter
from collections.abc import Iterator
from math import inf

from aoc_helpers._films.colours import GREEN
from aoc_helpers._films.shapes import FAINT
from aoc_helpers._waste.findings.finding import Finding, Waste, strip
from aoc_helpers._waste.loops import Loop
from aoc_helpers._waste.notes import Notes, Step
from aoc_helpers._waste.periods import find_period
from aoc_helpers._waste.source import Statement, called

WASTE = Waste(
    "A test passes at regular intervals",
    "striding",
    'lesson 2, "The optimised solution"',
    "02_timing_is_everything.ipynb#The-optimised-solution",
)


def find(notes: Notes) -> Iterator[Finding]:
    for loop in notes.main_loops():
        paths, counters = notes.paths(loop), loop.counters()
        if len(paths) < 100 or not counters or not (fork := _first_fork(paths)):
            continue
        failing = _way_of_failing(paths, fork)
        passes = [path[fork : fork + 1] != failing for path in paths]
        period = find_period(passes)
        if not period or period.length < 2 or period.lasted < max(0.9 * len(paths), 3 * period.length):
            continue
        passing = sum(passes[-period.length :])
        # If a failure costs more and more, as a sum of divisors does, it is no mere rejection.
        costs = [len(path) for path, has_passed in zip(paths, passes) if not has_passed]
        half = len(costs) // 2
        if max(costs[half:]) > 1.2 * max(costs[:half]):
            continue
        if _is_a_search(loop) or 5 * passing <= period.length:
            tests = [step for step in paths[0][:fork] if isinstance(step, Statement)]
            test = tests[-1] if tests else loop.statement
            how_many = f"{passing:,} in every {period.length:,}"
            yield Finding(
                WASTE,
                test,
                notes.share_of(loop.statement),
                f"The loop on line {loop.statement.line} tries one value of"
                f" `{next(iter(counters))}` after another. Of the first {len(paths):,} tries,"
                f" this test let through exactly {how_many}, always in the same pattern.",
                "Once one value has passed this test, which is the next that can? And could you"
                " treat the next test in the same way, without losing this one?",
                strip(
                    [GREEN if each else FAINT for each in passes[: max(60, 3 * period.length)]],
                    "The tries in order. The green ones passed.",
                ),
            )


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
    node = loop.statement.node
    if isinstance(node, ast.While):
        is_a_count = isinstance(node.test, ast.Compare) and not any(
            isinstance(part, ast.Mod) or called(part) not in ("", "len") for part in ast.walk(node.test))
        if not is_a_count:
            return True
    inside = loop.statement.function.statements.values()
    own = [each for each in inside if node.lineno <= each.line <= (node.end_lineno or 0)]
    return loop.size == inf and not loop.statement.is_loop or any(
        isinstance(part, ast.Return) or isinstance(part, ast.Break) and each.depth == loop.statement.depth
        for each in own
        for part in each.parts
    )

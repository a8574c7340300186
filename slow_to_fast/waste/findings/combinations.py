"""A search through every combination of some choices, with no way of giving up early."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import NOTEBOOK_5, Finding, Waste
from slow_to_fast.waste.freezing import length_of
from slow_to_fast.waste.places import Function, Loop, Place
from slow_to_fast.waste.syntax import has_part, names_in, parts_of

WASTE = Waste(
    "It tries every combination",
    "Build a combination one choice at a time, and drop it as soon as it cannot succeed, or"
    " cannot beat the best so far. If you are counting them, remember each state's count.",
    """\
def search(chosen):
    if is_hopeless(chosen):
        return  # and so skip all that begins in this way
    for choice in choices:
        search([*chosen, choice])""",
    NOTEBOOK_5,
    "Give up early",
)
MANY, FEWEST_CHOICES = 300, 4
MANY_CALLS, DEEP = 200_000, range(8, 400)
_POWERS = {base**n: f"`{base}**{n}`" for base in (2, 3) for n in range(200)}


def find(evidence: Evidence) -> Iterator[Finding]:
    for loop, share in evidence.costly(Loop).items():
        choices = evidence.program.combinations_in(loop.items())[1]
        if choices >= FEWEST_CHOICES and loop.count >= MANY * loop.runs:
            words = (
                f"This loop has taken {loop.count:,} whole combinations, one by one. The latest"
                f" are made of {choices} choices, and each further choice multiplies them."
            )
            yield Finding(WASTE, loop, share, words)
        elif power := _power_gone_through(loop):
            words = f"This loop has been given up to {power} candidates, to try one by one."
            yield Finding(WASTE, loop, share, words)
    for function, share in evidence.costly(Function).items():
        is_deep = function.count >= MANY_CALLS and function.depth in DEEP
        # A search that finishes while we watch is small enough, so this is never settled.
        if is_deep and evidence.stack and (leaves := _share_of_leaves(function)) >= 0.25:
            words = (
                f"`{function.name}` has been called {function.count:,} times, at least"
                f" {function.depth} deep. About {leaves:.0%} of the calls were at the end of a"
                " branch, so each further level multiplies the work."
            )
            yield Finding(WASTE, function, share, words, is_settled=False)


def _power_gone_through(loop: Loop) -> str | None:
    """The reader may count the combinations in binary, or list them with code of their own."""
    sources = [*(rounds.source for rounds in loop.recordings), loop.source]
    sizes = {n.stop if type(n) is range else length_of(n) or 0 for n in sources}
    is_no_chance = len(sizes) > 1 or (type(loop.source) is list and max(sizes) > 10**5)
    are_powers = sizes <= _POWERS.keys() and max(sizes) > MANY
    return _POWERS[max(sizes)] if are_powers and is_no_chance else None


def _share_of_leaves(function: Function) -> float:
    """How many of its calls went no deeper. It is 0 if it remembers, or gives branches up.

    A search that does neither has at most one way of returning early: the end of a branch.
    """
    exits = {place.count for place in function.statements() if _is_an_exit(place, function)}
    if function.node.decorator_list or len(exits) > 1 or _tests_the_best(function):
        return 0
    if exits:
        return exits.pop() / function.count
    calls = [call for each in function.recordings[:1] for call in each.calls if call.work]
    leaves = sum(later.began >= call.began + call.work for call, later in pairwise(calls))
    return leaves / max(1, len(calls))


def _is_an_exit(place: Place, function: Function) -> bool:
    ends = has_part(ast.Return | ast.Yield, place.node) and not hasattr(place.node, "body")
    is_early = ends and place.node not in function.node.body
    goes_deeper = repr(function.name) in ast.dump(place.node)
    return is_early and not goes_deeper and place.count > function.count / 500


def _tests_the_best(function: Function) -> bool:
    """Does it test a global of its own, such as the best so far, other than to improve it?"""
    parts = parts_of(function.node)
    shared = {name for part in parts for name in getattr(part, "names", ())}
    tests = (part for part in parts if isinstance(part, ast.If))
    return any(shared & names_in(each.test) - names_in(*each.body) for each in tests)

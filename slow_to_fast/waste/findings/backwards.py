"""A large list of which the answer needs only a place or two. We ask, since we cannot tell."""

import ast
from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import LESSON_1, Finding, Waste
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.probes import TooManyItems
from slow_to_fast.waste.syntax import names_in, parts_of

QUESTION = Waste(
    "Could you work backwards?",
    "If the answer needs only those places, you could follow just them through the changes.",
    "for change in reversed(changes):\n    place = where_it_came_from(place, change)",
    LESSON_1,
    "The optimised solution",
)


def find(evidence: Evidence) -> Iterator[Finding]:
    """The large sequences that a last loop rebuilds, and that are afterwards only indexed."""
    for scope, frame in evidence.scopes_on(evidence.stack).items():
        for loop in [] if isinstance(scope, Loop) else scope.loops()[-1:]:
            after = parts_of(*(n.node for n in scope.statements() if n.line > loop.last_line))
            reads = [node for node in after if type(node) is ast.Subscript]
            indexed = [node.value for node in reads if type(node.slice) is not ast.Slice]
            others = [node for node in after if type(node) is ast.Name and node not in indexed]
            rebuilt = names_in(loop.node, context=ast.Store)
            for name in sorted(names_in(*indexed) & rebuilt - names_in(*others)):
                value = frame.f_locals.get(name)
                is_large = isinstance(value, list | str) and len(value) > 10**4
                if is_large or (value is None and type(evidence.error) is TooManyItems):
                    words = f"It rebuilds `{name}`, of which only single places are read later."
                    yield Finding(QUESTION, loop, 0, words)

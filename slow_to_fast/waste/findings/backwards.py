"""A large list of which the answer needs only a place or two. This is a question, not a finding."""

import ast

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import LESSON_1, Waste
from slow_to_fast.waste.freezing import length_of, variables_in
from slow_to_fast.waste.places import Loop
from slow_to_fast.waste.syntax import names_in

QUESTION = Waste(
    "Could you work backwards?",
    "If the answer needs only those places, you could follow just them through the changes.",
    """\
for change in reversed(changes):
    place = where_it_came_from(place, change)""",
    LESSON_1,
    "The optimised solution",
)


def lists_read_at_few_places(evidence: Evidence) -> list[str]:
    """The large sequences that a loop rebuilds, and that are afterwards only indexed."""
    found = []
    for scope, frame in evidence.scopes_on(evidence.stack).items():
        loops = [
            loop
            for loop in scope.members
            if isinstance(loop, Loop) and not loop.is_comprehension
        ]
        if isinstance(scope, Loop) or not loops:
            continue
        after = [place.node for place in scope.statements() if place.line > loops[-1].last_line]
        parts = [part for node in after for part in ast.walk(node)]
        indexed = [
            n.value
            for n in parts
            if type(n) is ast.Subscript and type(n.slice) is not ast.Slice
        ]
        read_whole = {n.id for n in parts if isinstance(n, ast.Name) and n not in indexed}
        variables = variables_in(frame.f_locals)
        for name in sorted(
            names_in(*indexed) & names_in(loops[-1].node, context=ast.Store) - read_whole
        ):
            value = variables.get(name)  # it has none if it was too large even to make
            if value is None or (
                isinstance(value, list | str) and (length_of(value) or 0) > 10**4
            ):
                found.append(name)
    return found

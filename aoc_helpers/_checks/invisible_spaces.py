"""Telling when a parser fails only because of spaces or a newline that cannot be seen."""

from collections.abc import Callable
from itertools import product
from textwrap import fill


def invisible_cause(text: str, padded: str, is_right_on: Callable[[str], bool]) -> list[str]:
    """Try the texts that look just like this one. `padded` is how the site would write it."""
    body = text.removesuffix("\n")
    trimmed = "\n".join(line.rstrip() for line in body.split("\n"))
    # Each change is kept with its words. The first of each kind is to change nothing.
    bodies = {body: ""}
    bodies.setdefault(trimmed, "the spaces at the ends of its lines are trimmed")
    bodies.setdefault(padded.removesuffix("\n"), "its trimmed trailing spaces are put back")
    endings = {text[len(body) :]: ""}
    endings.setdefault("\n", "a newline is added at the end")
    endings.setdefault("", "the newline at its end is removed")
    for other_body, ending in product(bodies, endings):
        changes = " and ".join(filter(None, [bodies[other_body], endings[ending]]))
        if changes and is_right_on(other_body + ending):
            words = (
                f"The cause is invisible: your function is right on this text if {changes}."
                " Inputs get saved both ways, so it needs to read both."
            )
            return ["", fill(words, 88)]
    return []

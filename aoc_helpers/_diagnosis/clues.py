"""Help with a wrong answer that no mistake explains for certain."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.printed import NOT_FOUND, Printed
from aoc_helpers._record import Answer


class Clues(NamedTuple):
    """The help that a puzzle offers when none of its mistakes is certain.

    The first three take a puzzle and a part, and `about` also takes the wrong answer.
    """

    # Between them, the tiny inputs expose each mistake. A trace is the steps to one's answer.
    tiny_inputs: Callable[[Any, int], Iterable[Any]] = lambda puzzle, part: ()
    trace: Callable[[Any, int], Iterable[str]] = lambda puzzle, part: ()
    about: Callable[[Any, int, Any], Iterable[str]] = lambda puzzle, part, answer: ()
    # Given a puzzle and an answer as it was spelled, this explains any odd symbols in it.
    symbols: Callable[[Any, str], Iterable[str]] = lambda puzzle, text: ()
    pair_part: int | None = None  # the part whose answer is the larger of two players' counts


def general_clues(printed: Printed, right: Answer) -> Iterator[str]:
    given = printed.value
    if isinstance(given, str) or isinstance(right, str):
        given, right = str(given), str(right).upper()
        if len(given) != len(right):
            yield f"Its length is {len(given)}, and the answer's is {len(right)}."
        matching = sum(mine == theirs for mine, theirs in zip(given, right))
        yield f"Letters that are right and in the right place: {matching}."
    else:
        yield f"It is too {'high' if given > right else 'low'}."
        if given in NOT_FOUND:
            yield f"Many programs print {given} when they have not worked out an answer at all."
        elif given < 0:
            yield "The answer is not negative: look for an overflow, or a % that keeps a sign."
        if given.denominator > 1:
            yield "The answer is a whole number: look for / where // is meant."

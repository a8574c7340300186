"""Finding the known mistakes that behave just as a reader's wrong function does."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from aoc_helpers._diagnosis.switches import Imitator, Program, Suspects
from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.growth.timing import Function
from slow_to_fast.running.attempt import Case, attempt
from slow_to_fast.running.meters import processor_time

EVIDENCE_SECONDS = 1.5  # how long we run the function on further cases
FEWEST_CASES_FOR_A_PAIR = 11


def suspects_for(
    imitator: Imitator,
    reference: Function,
    function: Function,
    failing: Case,
    result: Any,
    cases: Sequence[Case],
) -> list[Suspects]:
    """The single mistakes, or else the pairs, that match the function on every case."""
    if result is None:  # a wrong program gives None when it crashes, which identifies nothing
        return []
    evidence = cache(lambda: _results(function, cases))

    def behaves_alike(program: Program) -> bool:
        if first_difference(result, reference(*failing, solve=program.answer)):
            return False
        # On one tiny case many bugs agree by chance, so a suspect must fit the others too.
        is_single = len(program.suspects) == 1
        for case, theirs in evidence():
            guess = reference(*case, solve=program.answer)
            if first_difference(theirs, guess) and not (is_single and guess is None):
                return False
        return is_single or len(evidence()) >= FEWEST_CASES_FOR_A_PAIR

    for at_once in (1, 2):
        if found := [
            each.suspects for each in imitator.programs(at_once) if behaves_alike(each)
        ]:
            return list(dict.fromkeys(found))
    return []


def _results(function: Function, cases: Sequence[Case]) -> list[tuple[Case, Any]]:
    """What the function returns, on as many cases as it can do in a moment."""
    results, deadline = [], processor_time() + EVIDENCE_SECONDS
    for case in cases:
        if processor_time() > deadline or (tried := attempt(function, case)).gave_up:
            break
        if not tried.error:
            results.append((case, tried.result))
    return results

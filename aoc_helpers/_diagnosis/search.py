"""Working out which mistake, or which two, would give a reader's wrong answer."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import factorial
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.printed import NOT_FOUND, Printed, Rights, comparable, length
from aoc_helpers._diagnosis.switches import Imitator, Suspects
from aoc_helpers._record import Answer
from slow_to_fast.running.meters import processor_time

PATIENCE_SECONDS = 15.0
# If more than this share of the answers of one length would fit some pair, we name no pairs.
TOO_LIKELY = 1 / 40
SHORTEST_NEAR_MATCH = 5  # letters; a shorter word is one letter away from too many others
_NONE_FITS = "None of the common mistakes gives it."

Outcome = tuple[Suspects, Answer]  # some mistakes, and an answer that they lead to
Outcomes = dict[int, list[Outcome]]  # for each part
Found = dict[int, list[Suspects]]  # for each part, the mistakes that fit; no list is empty


class Explanation(NamedTuple):
    """What a search found out about one wrong answer."""

    found: Found
    chance: float = 0.0  # that an answer of this length fits something that was tried
    why_none: str = ""  # if nothing was found, a sentence about how far we looked
    near: Found | None = None  # the mistakes whose result is one letter away

    @property
    def is_pair(self) -> bool:
        return any(len(suspects[0]) > 1 for suspects in self.found.values())


class Search(NamedTuple):
    """Tries a puzzle's mistakes on one input. Each method may raise TimeoutError."""

    imitator: Imitator
    puzzle: Any
    rights: Rights
    known: dict[int, Outcomes]  # by how many mistakes at once, so that answers share the work

    def explain(
        self, printed: Printed, likely: Sequence[int], others: Sequence[int]
    ) -> Explanation:
        """Try single mistakes in the `likely` parts, then in the `others`, and then pairs."""
        tried: list[Outcome] = []
        for parts in (likely, others):
            tried += chain(*self._outcomes(1, parts).values())
            if found := self.fitting(printed, 1, parts):
                return Explanation(found, _chance(tried, printed))
        if printed.value in NOT_FOUND:
            return Explanation({}, why_none=_NONE_FITS)
        tried += chain(*self._outcomes(2, likely).values())
        chance = _chance(tried, printed)
        # An answer of the wrong length is hardly a guess, so it is still worth explaining.
        right_lengths = [length(self.rights[part]) for part in likely]
        if chance > TOO_LIKELY and length(printed.value) in right_lengths:
            why = "Pairs were left out: with so short an answer, one would often fit by luck."
            return Explanation({}, why_none=f"{_NONE_FITS} {why}")
        why = "We tried pairs too."
        if self.imitator.pairs_need.keys() & likely:
            why = "We tried the likeliest pairs too, but not every pair."
        return Explanation(self.fitting(printed, 2, likely), chance, f"{_NONE_FITS} {why}")

    def fitting(self, printed: Printed, at_once: int, parts: Sequence[int]) -> Found:
        """The mistakes, or pairs of them, that lead to the printed answer."""
        return self._where(partial(_fits, printed), at_once, parts)

    def near(self, printed: Printed, parts: Sequence[int]) -> Found:
        """The single mistakes that lead to a wrong word, one letter away from this one."""
        word = printed.value
        if not isinstance(word, str) or len(word) < SHORTEST_NEAR_MATCH:
            return {}
        # Many mistakes change a right answer by one letter, so they would all seem near.
        if any(_is_one_apart(word, str(self.rights[part])) for part in parts):
            return {}
        return self._where(lambda _, result: _is_one_apart(word, str(result)), 1, parts)

    def _where(
        self, is_wanted: Callable[[Suspects, Answer], bool], at_once: int, parts: Sequence[int]
    ) -> Found:
        found: Found = {}
        for part, outcomes in self._outcomes(at_once, parts).items():
            if fits := [each[0] for each in outcomes if is_wanted(*each)]:
                found[part] = list(dict.fromkeys(fits))
        return found

    def _outcomes(self, at_once: int, parts: Sequence[int]) -> Outcomes:
        known = self.known.setdefault(at_once, {})
        if missing := [part for part in parts if part not in known]:
            known |= outcomes_of(self.imitator, at_once, self.puzzle, missing)
        return {part: known[part] for part in parts}


def outcomes_of(
    imitator: Imitator, at_once: int, puzzle: Any, parts: Sequence[int]
) -> Outcomes:
    """Run every wrong program that makes this many mistakes.

    A program is run for all the parts before the next begins. The parts have much work in
    common, and a solver's small caches still hold it then.
    """
    outcomes: Outcomes = {part: [] for part in parts}
    deadline = processor_time() + PATIENCE_SECONDS * len(parts)
    for program in imitator.programs(at_once):
        if processor_time() > deadline:
            raise TimeoutError
        for part in parts:
            for result in program.results(puzzle, part):
                outcomes[part].append((program.suspects, comparable(result)))
    return outcomes


def _is_one_apart(one: str, other: str) -> bool:
    """Would changing, adding or removing one letter turn one word into the other?"""
    while one and one[0] == other[:1]:
        one, other = one[1:], other[1:]
    return one != other and (one[1:] in (other, other[1:]) or one == other[1:])


def _fits(printed: Printed, suspects: Suspects, result: Answer) -> bool:
    for mistake in suspects:
        if mistake.resembles:
            return mistake.resembles(printed, result)
    return printed.value == result


def _chance(outcomes: list[Outcome], printed: Printed) -> float:
    """What share of the answers that are as long as this one would fit some outcome?"""
    if isinstance(printed.value, str):
        return _chance_of_word(outcomes, printed.value)
    digits = length(printed.value)
    low = 10 ** (digits - 1) if digits > 1 else 0
    high: int = 10**digits
    step = printed.last_place or 1  # a rounded answer stands for this many numbers
    near = {n // step for _, n in outcomes if isinstance(n, int) and low <= abs(n) < high}
    return len(near) * step / (high - low)


def _chance_of_word(outcomes: list[Outcome], given: str) -> float:
    symbols = {symbol for _, result in outcomes for symbol in str(result)}
    possible: int = max(1, len(symbols)) ** len(given)
    words, in_any_order = set(), set()
    for suspects, result in outcomes:
        if len(str(result)) == len(given):
            words.add(result)
            if any(mistake.resembles for mistake in suspects):
                in_any_order.add(tuple(sorted(str(result))))
    fitting = len(words)
    if tuple(sorted(given)) in in_any_order:
        fitting += len(in_any_order) * factorial(len(given))
    return min(fitting, possible) / possible

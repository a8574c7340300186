"""Choosing which values of a program's output to judge, and for which parts.

Each part gets the first of these that there is, and otherwise no verdict:
1. a value that is plainly given as its answer, as in "Part 1: 1231";
2. its right answer, wherever that stands, except inside a long run of progress;
3. a value that looks like its answer and stands apart, after a label or on the last lines.
"""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise, takewhile
from typing import NamedTuple

from aoc_helpers._diagnosis.candidates import Candidate, Standing, candidates_in
from aoc_helpers._diagnosis.noise import error_in, lines_of
from aoc_helpers._diagnosis.printed import Printed, Rights, length, letters
from aoc_helpers._record import Answer
from aoc_helpers._wording import in_full

LONG_RUN = 8  # more values than this, on lines of one pattern, are a program's progress


class Claim(NamedTuple):
    """A value to judge."""

    printed: Printed
    parts: tuple[int, ...]  # the parts that it may be meant for
    line: str = ""  # the line to quote, if the value was not given as this part's answer
    followed_by: Printed | None = None  # a later value that may be the final answer


class Output:
    """The claims in some text. The right answers show what an answer looks like."""

    def __init__(
        self, text: str, rights: Rights, examples: set[Answer], pair_part: int | None
    ) -> None:
        lines = lines_of(text, sum(map(length, rights.values())))
        found = list(candidates_in(lines, rights, pair_part))
        self._rights, self.error = rights, error_in(lines)
        self._found, self._likely = _without_examples(found, examples)
        for each, following in [*pairwise(self._found), *pairwise(self._likely)]:
            if each.is_below_label and each.label and following.label in (None, each.label):
                each.standing, each.label = Standing.APART, None  # it may be the first of many
        self._runs = Counter(each.pattern for each in self._likely)
        self._outside_runs = [c for c in self._likely if self._runs[c.pattern] <= LONG_RUN]
        # A right answer that is among the progress, or in a form that we do not read, still
        # keeps us from judging any value that is not plain.
        all_letters = letters(text)
        absent = [part for part in rights if in_full(rights[part]) not in all_letters]
        self._chosen: dict[int, Candidate] = {}
        self._choose(self._plain(absent), rights)
        self._choose(self._right(), rights)
        if rights.keys() <= {*absent, *self._chosen}:
            self._choose(self._apart(), absent)
        self.claims = list(dict.fromkeys(map(self._claim, sorted(self._chosen))))

    def unsure(self) -> list[Printed]:
        """The values that may be the answer to a part that has no claim."""
        if not self.claims:
            return [c.printed for c in self._outside_runs + self._likely[-1:] or self._found]
        known = [value for claim in self.claims for value in (claim.printed, claim.followed_by)]
        few = [c for c in self._likely if self._runs[c.pattern] <= 2 and c.printed not in known]
        settled = {part for part, each in self._chosen.items() if each.label or each.right_for}
        return [c.printed for c in few if len(self._chosen) < 2 and set(c.parts) - settled]

    def _choose(self, candidates: list[Candidate], parts: Collection[int]) -> None:
        """Give each of these parts, if it has no value yet, the last one that suits it."""
        for each in reversed(candidates):
            suited = [part for part in parts if part in each.parts and part not in self._chosen]
            # Two wrong values that suit either part come in order, so the later is part 2's.
            self._chosen |= dict.fromkeys(suited if each.right_for else suited[-1:], each)

    def _plain(self, absent: list[int]) -> list[Candidate]:
        # None, 3 or the example's answer counts only if its part can have no likelier value.
        bare = set(absent) - {part for each in self._likely for part in each.parts}
        odd = [c for c in self._found if bare & set(c.parts) or len(self._found) == 1]
        eligible = {*odd, *self._outside_runs}
        plain: list[Candidate] = []
        for each in filter(eligible.__contains__, self._found):
            if each.standing and each.parts[0] in each.right_for:  # it overrules earlier values
                plain = [c for c in plain if set(c.parts).isdisjoint(each.parts)]
            if each.standing is Standing.PLAIN:
                plain.append(each)
        return sorted(plain, key=lambda each: each.parts[0] in each.right_for)

    def _right(self) -> list[Candidate]:
        # To pick a right answer from the middle of a long run would give it away.
        last = takewhile(lambda each: each.right_for, reversed(self._likely))
        right = [each for each in [*last, *self._outside_runs] if each.right_for]
        return sorted(right, key=lambda each: each.standing)

    def _apart(self) -> list[Candidate]:
        # A program prints its two answers alike, and a dump of its state has more such lines.
        patterns = {each.pattern for each in [*self._likely[-1:], *self._chosen.values()]}
        pool = self._found if self._chosen else self._likely
        are_last = len(patterns) == 1 and sum(each.pattern in patterns for each in pool) <= 2
        return [
            each
            for each in self._outside_runs
            if each.standing and (each.label or (are_last and each.pattern in patterns))
        ]

    def _claim(self, part: int) -> Claim:
        chosen = self._chosen[part]
        others = [each for each in self._chosen.values() if each is not chosen]
        if part not in chosen.right_for:
            is_settled = chosen.label or any(each.label or each.right_for for each in others)
            return Claim(chosen.printed, (part,) if is_settled else tuple(self._rights))
        # A later value may be the final one if it stands apart, or else if it ends its line.
        later = [
            each.printed
            for each in self._likely[self._likely.index(chosen) :]
            if part in each.parts and not (each.right_for or each in others)
            if each.standing or (not chosen.standing and each.line.endswith(each.printed.text))
        ]
        # With no label, a lone answer may have been meant for the other part.
        is_lone = (chosen.standing or len(self._found) == 1) and not (others or later)
        parts = tuple(self._rights) if is_lone and not chosen.label else (part,)
        return Claim(chosen.printed, parts, "" if chosen.standing else chosen.line, *later[-1:])


def _without_examples(
    found: list[Candidate], examples: set[Answer]
) -> tuple[list[Candidate], list[Candidate]]:
    """Drop the worked example's answers if others follow. Also gives the likely answers."""
    likely = [c for c in found if c.looks_like_an_answer and c.printed.value not in examples]
    if not likely:
        return found, [each for each in found if each.printed.value in examples]
    end = found.index(likely[-1])
    return [c for c in found[:end] if c.printed.value not in examples] + found[end:], likely

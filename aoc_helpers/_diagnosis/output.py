"""Choosing which values of a program's output to judge, and for which parts.

Each part gets the first of these that there is, and otherwise no verdict:
1. a value that is plainly given as its answer, as in "Part 1: 1231";
2. its right answer, wherever that stands, except inside a long run of progress;
3. a value that looks like its answer and stands apart, after a label or on the last lines.
"""

from collections import Counter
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
        self._rights, self.error = rights, error_in(lines)
        self._values = _without_examples(
            list(candidates_in(lines, rights, pair_part)), examples
        )
        self._likely = [
            c for c in self._values if c.looks_like_an_answer or c.printed.value in examples
        ]
        _doubt_headings(self._values)
        _doubt_headings(self._likely)
        self._alike = Counter(each.pattern for each in self._likely)
        # These parts' answers are nowhere in the text, even in a form that we do not read.
        self._lacking = {part for part in rights if in_full(rights[part]) not in letters(text)}
        self._lacking -= {part for each in self._values for part in each.right_for}
        self._chosen: dict[int, Candidate] = {}
        # A wrong value that suits either part goes to one that lacks its answer, or to part 2.
        for part in sorted(rights, key=lambda part: (part not in self._lacking, -part)):
            if chosen := self._plain(part) or self._right(part) or self._apart(part):
                self._chosen[part] = chosen
        self.claims = list(dict.fromkeys(map(self._claim, sorted(self._chosen))))

    def unsure(self) -> list[Printed]:
        """The values that may be the answer to a part that has no claim."""
        if not self.claims:
            # Of a long run we show only the end, since its middle may hold the right answer.
            shown = [each for each in self._likely[:-1] if not self._is_progress(each)]
            return [each.printed for each in shown + self._likely[-1:] or self._values]
        known = {value for claim in self.claims for value in (claim.printed, claim.followed_by)}
        unjudged = self._rights.keys() - {part for claim in self.claims for part in claim.parts}
        rare = [each for each in self._likely if self._alike[each.pattern] <= 2]
        return [c.printed for c in rare if c.printed not in known and unjudged & set(c.parts)]

    def _is_progress(self, value: Candidate) -> bool:
        return value.looks_like_an_answer and self._alike[value.pattern] > LONG_RUN

    def _wrong_values(self, part: int) -> list[Candidate]:
        """Those that may be meant for this part, and that the other part has not taken."""
        return [
            each
            for each in self._values
            if part in each.parts and part not in each.right_for
            if each not in self._chosen.values() and not self._is_progress(each)
        ]

    def _plain(self, part: int) -> Candidate | None:
        """The last wrong value that is plainly given as this part's answer."""
        plain = [each for each in self._wrong_values(part) if each.standing is Standing.PLAIN]
        likely = [each for each in plain if each.looks_like_an_answer]
        if not likely:
            # Something like None or 3 is the answer only if nothing else could be.
            has_likelier = any(part in each.parts for each in self._likely if each not in plain)
            is_all_there_is = len(self._values) == 1 or (
                part in self._lacking and not has_likelier
            )
            return plain[-1] if plain and is_all_there_is else None
        # If the right answer is there too, a word such as RUNNING must not be taken for it.
        gap = likely[-1].printed.length_gap(self._rights[part])
        if gap > 1 and part not in self._lacking:
            return None
        later = self._values[self._values.index(likely[-1]) :]
        for right in (each for each in self._values if part in each.right_for):
            if right.standing is Standing.PLAIN or (right.standing and right in later):
                return None
        return likely[-1]

    def _right(self, part: int) -> Candidate | None:
        """To pick a right answer from the middle of a long run would give it away."""
        at_the_end = list(takewhile(lambda each: each.right_for, reversed(self._likely)))
        right = [each for each in reversed(self._likely) if part in each.right_for]
        visible = [each for each in right if each in at_the_end or not self._is_progress(each)]
        return max(visible, key=lambda each: each.standing, default=None)

    def _apart(self, part: int) -> Candidate | None:
        if part not in self._lacking:
            return None
        # A program prints its two answers alike, and a dump of its state has more such lines.
        last = [each for each in self._likely[-2:] if self._alike[each.pattern] <= 2]
        last = [each for each in last if each.pattern == self._likely[-1].pattern]
        crowded = {each.line for each in set(self._values) - set(self._likely)}
        last = [each for each in last if each.line not in crowded]
        for each in reversed(self._wrong_values(part)):
            if each.standing and (each in last or (each.label and each.looks_like_an_answer)):
                return each
        return None

    def _claim(self, part: int) -> Claim:
        chosen = self._chosen[part]
        others = [each for each in self._chosen.values() if each is not chosen]
        if part not in chosen.right_for:
            # With no label, it may be meant for any part that has no answer of its own.
            labelled = {each.label for each in others}
            parts = {part} if chosen.label else {part} | (self._lacking - labelled)
            return Claim(chosen.printed, tuple(sorted(parts)))
        final = self._final_after(chosen, part)
        # A lone right answer with no label may have been meant for the other part.
        is_lone = (chosen.standing or len(self._values) == 1) and not (others or final)
        meant = tuple(self._rights) if is_lone and not chosen.label else (part,)
        return Claim(chosen.printed, meant, "" if chosen.standing else chosen.line, final)

    def _final_after(self, right: Candidate, part: int) -> Printed | None:
        """A later value seems to be final if it stands apart, or else if it ends its line."""
        for each in reversed(self._likely[self._likely.index(right) :]):
            is_free = not each.right_for and each not in self._chosen.values()
            ends_its_line = not right.standing and each.line.endswith(each.printed.text)
            if part in each.parts and is_free and (each.standing or ends_its_line):
                return each.printed
        return None


def _without_examples(values: list[Candidate], examples: set[Answer]) -> list[Candidate]:
    """Drop the worked example's answers, if the output has any other likely answer."""
    others = [each for each in values if each.printed.value not in examples]
    return others if any(each.looks_like_an_answer for each in others) else values


def _doubt_headings(values: list[Candidate]) -> None:
    """A value on the line below "Part 1" is not plain if it is only the first of several."""
    for each, following in pairwise(values):
        if each.is_below_label and each.label and following.label in (None, each.label):
            each.standing, each.label = Standing.APART, None

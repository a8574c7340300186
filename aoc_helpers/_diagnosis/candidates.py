"""Each value in a program's output, and how plainly the program gives it as an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction

from aoc_helpers._diagnosis.noise import NOISE, TIMING
from aoc_helpers._diagnosis.printed import Printed, Rights, length, letters, values_in

_TITLE = "(?:part|pt|answer|ans|solution|result|star|task|puzzle|problem)"
_LABEL = re.compile(
    rf"(?i)((?<![a-z])(?:{_TITLE}[ _#.-]*(?:[12]|one|two)|part[ _]?(?:ii?|[ab])|p[12]"
    rf"|(?:first|second) {_TITLE}|silver|gold)(?![^\W_]|[.,][0-9]| at 0x)-?)"
)
_PART_2 = re.compile(r"(?i)2|two|ii|second|gold|b-?$")
# These words may stand beside an answer. Any other word may say that it is something else.
_FILLER = re.compile(r"(?i)\b(?<!no )(?:the|my|final|answer|solution|result|to|for|is|was)\b")


class Standing(IntEnum):
    """How plainly a value is given as an answer."""

    IN_PASSING = 0
    APART = 1  # no words stand beside it, or it follows a doubtful label: "p1" may be a player
    PLAIN = 2  # it follows "Part 1" or "answer", with no other words before or beside it


@dataclass(eq=False)
class Candidate:
    printed: Printed
    rights: Rights
    standing: Standing
    label: int | None = None  # the part whose label it directly follows
    line: str = ""
    pattern: frozenset[str] = frozenset()  # what lines such as "t=10" and "t=20" have in common
    is_below_label: bool = False

    @property
    def right_for(self) -> list[int]:
        return [part for part, right in self.rights.items() if self.printed.value == right]

    @property
    def parts(self) -> list[int]:
        """The part of its label, or that it is right for, or whose answer is as long."""
        gaps = {part: self.printed.length_gap(right) for part, right in self.rights.items()}
        nearest = [part for part, gap in gaps.items() if gap == min(gaps.values())]
        return [self.label] if self.label else self.right_for or nearest

    @property
    def looks_like_an_answer(self) -> bool:
        value, rights = self.printed.value, [self.rights.get(part, "") for part in self.parts]
        is_odd = isinstance(value, Fraction) or (isinstance(value, str) and value.isdigit())
        is_sized = any(map(self.printed.is_sized_like, rights))
        return bool(self.right_for) or (is_sized and not is_odd)


def candidates_in(
    lines: list[str], rights: Rights, pair_part: int | None
) -> Iterator[Candidate]:
    """Every value, in order. The answer to `pair_part` is the larger of two counts."""
    if len(lines) == 1:  # one value by itself is an answer, even if it is "cmz", "P1" or "8.5"
        values, gaps = values_in(lines[0].upper() if lines[0].isalnum() else lines[0], rights)
        if len(values) == 1 and not letters("".join(gaps)):
            yield Candidate(values[0], rights, Standing.PLAIN)
            return
    heading = ""  # a label that has a line to itself, and so belongs to the next line
    for line in lines:
        quiet = NOISE.sub(" ", line)
        found, has_words = _on_line(heading + quiet, rights, pair_part)
        pattern = frozenset(re.findall(r"[^A-Z0-9]", quiet))
        for each in found:
            each.line, each.pattern, each.is_below_label = line, pattern, bool(heading)
            if len(lines) == len(found) == 1 and not (each.right_for or "took" in line):
                each.standing = max(each.standing, Standing.APART)  # it is all there is
            is_mislabelled = each.right_for and each.parts[0] not in each.right_for
            if each.standing is Standing.PLAIN or not is_mislabelled:
                yield each
            if is_mislabelled:  # the output still holds the other part's right answer
                yield replace(each, standing=Standing.IN_PASSING, label=None)
        is_heading = not (found or has_words or TIMING.search(line))
        heading = f"{heading}{quiet} "[-100:] if is_heading else ""


def _on_line(line: str, rights: Rights, pair_part: int | None) -> tuple[list[Candidate], bool]:
    """The values on one line, and whether it has any words but labels and filler."""
    found, has_words = [], False
    before_labels, *rest = _LABEL.split(line)
    for label, piece in [("", before_labels), *zip(rest[::2], rest[1::2])]:
        values, gaps = values_in(_FILLER.sub(" ", piece), rights)
        has_words = has_words or bool(letters("".join(gaps)))
        is_announced = re.search(r"(?i)part|answer", label + piece) and not has_words
        counts = [v for v in values if pair_part and length(v.value) > length(rights[1]) + 2]
        if len(counts) == 2 and (not has_words or "wins" in piece.lower()):
            larger = max(counts, key=lambda count: count.value)._replace(is_larger_of_two=True)
            found.append(Candidate(larger, rights, Standing.APART, pair_part))
        elif len(values) == 1 and (is_announced or (label and not letters(gaps[0]))):
            part = (2 if _PART_2.search(label) else 1) if label else None
            standing = Standing.PLAIN if is_announced else Standing.APART
            found.append(Candidate(values[0], rights, standing, part))
        else:
            is_apart = len(values) <= 2 and not (has_words or label)
            standing = Standing.APART if is_apart else Standing.IN_PASSING
            found += [Candidate(value, rights, standing) for value in values]
    return found, has_words

"""Reading a program's whole output: which values are its answers, and to which parts?

A one-line field turns newlines into spaces, so nothing here relies on the lines being kept.
"""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import takewhile
from numbers import Integral
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.noise import WHOLE_SECONDS, split_off_crash, without_noise
from aoc_helpers._diagnosis.printed import Printed, length, letters, values_in
from aoc_helpers._record import Answer
from aoc_helpers._wording import in_full, listed, plural
from aoc_helpers.errors import PlainError, quote

READ_AT_EACH_END = 20_000  # characters

_TITLES = "solution|answer|ans|result|star|task|puzzle|problem|question|level"
_LABEL = re.compile(
    r"(?i)(?<![a-z])(?:(?:part|pt)[ _#.-]*(?P<a>[12]|one|two|ii?|[ab])"
    rf"|(?:{_TITLES})[ _#]*(?P<b>[12]|one|two)(?![,.][0-9])(?=\s*[:=)]|\W+\w)"
    rf"|(?P<c>first|second|1st|2nd) (?:part|half|{_TITLES})|(?P<d>silver|gold)(?=\W*:)"
    r"|day ?[0-9]{1,2}(?:[.-](?P<e>[12])|(?P<f>[ab]))"
    r"|(?<![0-9])p(?P<g>[12])(?![ _]?(?:win|won|score|pos)))(?![^\W_]| at 0x)"
)
_BULLET = re.compile(
    r"(?i)(?<![^\s(\[])(?<!player )(?<!day )([0-9]|[a-c]|first|second)[:.)\]]\s"
)
_NAMES_OF_PART_1 = ("1", "one", "i", "a", "first", "1st", "silver")
# These numbers only name something, as in "Player 1", "Day 21", or the keys of {1: 5, 2: 8}.
_NAMING = re.compile(
    r"(?i)(?:(?<=player)|(?<=\bday)|(?<=\bstack))[ #]*[0-9]{1,2}\b"
    r"|(?<![\w,.])[0-9]{1,2}['\"]?(?::| ?=>?)"
)
_ANNOUNCED = re.compile(r"(?i)\b(?:answer|result|solution)\b.{0,30}\s*$")
NOTHING = Printed("", "", is_placeholder=True)  # what stands after a label with no value


class NotAnAnswerError(PlainError):
    """What was given holds no number, or no word."""


class Claim(NamedTuple):
    """A value that a program offers as an answer."""

    printed: Printed
    parts: tuple[int, ...]  # the parts that it may be meant for, the likeliest first


class Output(NamedTuple):
    claims: list[Claim]
    notes: list[str]  # sentences about a crash, or about values that were passed over


class OutputReader(NamedTuple):
    """Reads output for one input. The right answers tell it what an answer looks like."""

    rights: Mapping[int, Answer]  # for each part that has an answer
    examples: Mapping[int, Answer]  # the worked example's, which many programs print first
    pair_part: int | None = None  # the part whose answer is the larger of two counts

    def read(self, answer: Any, part: int | None) -> Output:
        """A lone answer is taken for `part`, if that is given. May raise NotAnAnswerError."""
        kind = "word" if isinstance(next(iter(self.rights.values())), str) else "number"
        given = _as_text(answer, kind)
        if re.fullmatch(r"\w+", given) and letters(given) in self.rights.values():
            # This is an answer, even if it looks like a label, as P1 does.
            return Output(self._assigned([Printed(letters(given), given)], part), [])
        text, crash = split_off_crash(_shortened(given))
        text = without_noise(text)
        claims, notes = self._claims(WHOLE_SECONDS.sub("\n", text), part)
        if all(claim.printed == NOTHING for claim in claims):
            claims, notes = self._claims(text, part)
        if crash:
            return Output(
                [claim for claim in claims if claim.printed != NOTHING], [*notes, crash]
            )
        if not claims:
            raise NotAnAnswerError(
                f"{quote(given)} holds no {kind} that could be an answer. Give the {kind} that"
                " you would enter on the site, or all that your program printed."
            )
        if part and len(claims) == 1:
            claims = [claims[0]._replace(parts=(part,))]
        return Output(claims, notes)

    def _claims(self, text: str, part: int | None) -> Output:
        labelled, loose = self._by_label(text)
        claims: list[Claim] = []
        notes: list[str] = []
        for label, values in sorted(labelled.items()):
            kept = self._without_examples(list({p.value: p for p in values}.values()), notes)
            kept = [printed for printed in kept if printed != NOTHING] or [NOTHING]
            claims += [Claim(printed, (label,)) for printed in _last_two(kept, notes)]
        if not labelled:
            likely = self._likely(self._without_examples(loose, notes))
            return Output(self._assigned(_last_two(likely, notes), part), notes)
        for other in self.rights.keys() - labelled.keys():  # it may have been printed bare
            bare = [p for p in loose if _is_bare(p) and p.is_sized_like(self.rights[other])]
            claims += [Claim(printed, (other,)) for printed in bare[-1:]]
        return Output(sorted(claims, key=lambda claim: claim.parts), notes)

    def _by_label(self, text: str) -> tuple[dict[int, list[Printed]], list[Printed]]:
        """The values that are labelled with each part, and the other values."""
        labels = _labels_in(text)
        edges = [0, *(edge for label in labels for edge in label.span()), len(text)]
        pieces = [text[start:end] for start, end in zip(edges[::2], edges[1::2])]
        loose, *sections = map(self._values, pieces)
        if labels and loose and not sections[-1] and not re.match(r"\s*[:=]", pieces[-1]):
            loose, sections = [], [loose[-1:], *sections]  # as in "85 (part 2)"
        labelled: dict[int, list[Printed]] = {}
        for label, values in zip(labels, sections):
            part = 1 if label[label.lastindex or 0].lower() in _NAMES_OF_PART_1 else 2
            values = self._paired(values, part) or [NOTHING]
            first = values[0]
            is_beside_label = not re.search(r"[^\W_]|\n", first.before)
            chosen = first if is_beside_label else self._likely(values)[-1]
            labelled.setdefault(part, []).append(chosen)
            loose += [printed for printed in values if printed is not chosen]
        if all(len(label[0]) < 4 for label in labels):
            # Labels as short as "p1" may name the players, and stand before counts or scores.
            firsts = [values[0] for values in labelled.values()]
            are_scores = any(map(self._is_long, loose)) and not any(map(self._is_long, firsts))
            if are_scores or self._are_both_huge(firsts):
                return {}, self._paired(loose if are_scores else loose + firsts, None)
        return labelled, self._paired(loose, None)

    def _is_long(self, printed: Printed) -> bool:
        """Is this long enough to be an answer? Most values for debugging are shorter."""
        return any(
            printed.is_sized_like(right) or length(printed.value) > length(right)
            for right in self.rights.values()
        )

    def _values(self, text: str) -> list[Printed]:
        return values_in(_NAMING.sub(" ", text), self.rights.values())

    def _paired(self, values: list[Printed], part: int | None) -> list[Printed]:
        """Replace both players' counts, where they stand side by side, with the larger."""
        paired: list[Printed] = []
        for printed in values:
            if paired and paired[-1].is_larger_of_two and paired[-1].value == printed.value:
                continue  # the program printed both counts, and then the larger again
            if paired and self._are_counts(paired[-1], printed, part):
                first = paired.pop()
                printed = max(first, printed, key=lambda count: count.value)._replace(
                    before=first.before, is_larger_of_two=True
                )
            paired.append(printed)
        return paired

    def _are_counts(self, one: Printed, two: Printed, part: int | None) -> bool:
        if not self.pair_part or part not in (None, self.pair_part):
            return False
        if one.is_placeholder or two.is_placeholder or one.is_larger_of_two:
            return False
        is_joined = re.search(r"(?i)^\s*,\s*$|player|\bp2|win|won", two.before)
        if not is_joined:
            return self._are_both_huge([one, two]) and one.value not in self.examples.values()
        if part is None and any(each.is_sized_like(self.rights[1]) for each in (one, two)):
            return False
        return length(two.value) <= length(one.value) + 2

    def _are_both_huge(self, values: list[Printed]) -> bool:
        """Are these two values both far too long to answer part 1, as counts would be?"""
        if not self.pair_part or len(values) != 2:
            return False
        return all(length(printed.value) > length(self.rights[1]) + 2 for printed in values)

    def _without_examples(self, values: list[Printed], notes: list[str]) -> list[Printed]:
        """Pass over an answer to the worked example, if the same part is answered again."""
        real = [printed for printed in values if printed.value not in self.examples.values()]
        passed = [
            example
            for part, example in self.examples.items()
            if any(printed.value == example for printed in values[:-1])
            and any(printed.is_sized_like(self.rights.get(part, example)) for printed in real)
        ]
        if passed:
            answers = listed([in_full(example) for example in passed])
            notes.append(f"We passed over {answers}, which the worked example gives.")
        return [printed for printed in values if printed.value not in passed]

    def _likely(self, values: list[Printed]) -> list[Printed]:
        """Leave out what seems to have been printed for debugging, such as "rolls: 993"."""
        if announced := [p for p in values if _ANNOUNCED.search(p.before[-200:])]:
            # In "Answer: 5 85", the values that follow the announced one are answers too.
            start = values.index(announced[-1]) + 1
            values = announced + list(takewhile(_is_bare, values[start:]))
        likely = [p for p in values if self._is_long(p) or _is_bare(p)] or values[-1:]
        if len(likely) > 2:
            likely = list(filter(self._is_long, likely)) or likely
        return likely

    def _assigned(self, values: list[Printed], part: int | None) -> list[Claim]:
        """Say which parts some unlabelled values may be for. Two usually come in order."""
        orders = [(1, 2), (2, 1)] if len(values) > 1 or not part else [(part,)]
        if len(values) > 1 and any(
            p.value == self.rights.get(n) for n, p in enumerate(values, 1)
        ):
            orders = [(1,), (2,)]
        return [
            Claim(
                printed,
                (self.pair_part,) if self.pair_part and printed.is_larger_of_two else parts,
            )
            for printed, parts in zip(values, orders)
        ]


def _shortened(text: str) -> str:
    """Keep only the ends of a long log. They are where the answers are, and reading is slow."""
    if len(text) > 2 * READ_AT_EACH_END and not text.isdigit():
        return f"{text[:READ_AT_EACH_END]}\n{text[-READ_AT_EACH_END:]}"
    return text


def _labels_in(text: str) -> list[re.Match[str]]:
    """Labels such as "Part 1". Failing those, the bullets of a list of exactly two items."""
    if labels := list(_LABEL.finditer(text)):
        return labels
    bullets = list(_BULLET.finditer(text))
    names = [bullet[1].lower() for bullet in bullets]
    return bullets if names in (["1", "2"], ["a", "b"], ["first", "second"]) else []


def _is_bare(printed: Printed) -> bool:
    """Does the value stand by itself, with no name before it on its line?"""
    return not re.search(r"[^\W_]", printed.before.rpartition("\n")[2])


def _last_two(values: list[Printed], notes: list[str]) -> list[Printed]:
    if len(values) > 2:
        notes.append(
            f"We passed over {plural(len(values) - 2, 'earlier value')} in your output. To ask"
            " about another value, give it by itself."
        )
    return values[-2:]


def _as_text(answer: Any, kind: str) -> str:
    answer = answer.tolist() if hasattr(answer, "tolist") else answer  # from NumPy
    match answer:
        case None:
            raise NotAnAnswerError(
                "That is None, and no answer. A function gives None when it ends with no "
                "`return`, as one that only prints does."
            )
        case bytes():
            return answer.decode(errors="replace")
        case bool():
            pass  # Python counts it as an integer, but it is no answer
        case str() | float() | Decimal():
            return str(answer)
        case Integral() | Fraction() if answer == int(answer):
            return in_full(int(answer))
        case [*items] if kind == "word" and all(len(str(item)) < 2 for item in items):
            raise NotAnAnswerError(
                f"That is a {type(answer).__name__}, and the site wants one word. "
                'Make one with "".join(letters), and ask again.'
            )
        case [one, two]:  # both parts' answers, or both players' counts
            return f"{_as_text(one, kind)}, {_as_text(two, kind)}"
    raise NotAnAnswerError(
        f"That is a {type(answer).__name__}, and not one {kind}. Give the {kind} that you would"
        " enter on the site."
    )

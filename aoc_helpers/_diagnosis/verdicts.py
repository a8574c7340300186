"""The verdict on one answer: right or wrong, for which part, and which bugs give it."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from aoc_helpers._diagnosis.blocks import WIDTH, Block, Paragraph
from aoc_helpers._diagnosis.clues import Clues, general_clues
from aoc_helpers._diagnosis.output import Claim
from aoc_helpers._diagnosis.printed import Printed, comparable, length
from aoc_helpers._diagnosis.search import Explanation, Found, Search
from aoc_helpers._diagnosis.switches import Imitator, as_blocks
from aoc_helpers._record import Answer, PuzzleRecord
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError
from slow_to_fast.wording import QUOTED_LENGTH, quote

LARGEST_PUZZLE = 300_000  # characters in its repr; the wrong programs are too slow for more
# If more than this share of the answers of one length fit some mistake, a match may be chance.
DOUBTFUL = 1 / 200
_NEAR_MATCH = (
    "We found a near match. Your bug may be a variant of it, or you may have miscopied"
    " a letter."
)
_NOT_AN_ANSWER = (
    "is not an answer, so we cannot name a bug from it. Programs print such things when a part"
    " is not written yet, when a function ends with no `return`, or when a value was never"
    " worked out. Find where your program gets what it prints."
)


class Judge:
    """Writes the verdict on each answer that is claimed for one input."""

    def __init__(
        self, record: PuzzleRecord[Any], imitator: Imitator | None, clues: Clues, puzzle: Any
    ) -> None:
        self.puzzle, self.imitator, self.clues = puzzle, imitator, clues
        self.rights: dict[int, Answer] = {}
        self.refusals: dict[int, str] = {}
        # For each part in which no bug was found for certain: how nearly right its answer is.
        self.unexplained: dict[int, float] = {}
        for part in (1, 2):
            try:
                self.rights[part] = record.solve(puzzle, part)
            except InputError as error:
                self.refusals[part] = f"Part {part} has no answer for this input: {error}."
        self.comparable = {part: comparable(right) for part, right in self.rights.items()}
        self.search = None
        if imitator and len(repr(puzzle)) <= LARGEST_PUZZLE:
            self.search = Search(imitator, puzzle, self.comparable, {})

    def verdict(self, claim: Claim, is_brief: bool) -> Iterator[Block]:
        """The verdict on one claim. A brief one names neither the value nor the part."""
        printed, parts = claim.printed, list(claim.parts)
        right_for = [part for part in parts if printed.value == self.comparable[part]]
        subject = shown(printed)
        if printed.is_larger_of_two:
            subject += ", the larger of the two counts that you printed,"
        elif is_brief and not printed.is_placeholder:
            subject = "That"
        named = right_for or claim.parts
        if not is_brief and len(named) == 1:
            subject = f"Part {named[0]}: {subject}"
        if printed.is_placeholder:
            yield Paragraph(f"{subject} {_NOT_AN_ANSWER}", has_gap=True)
        elif right_for:
            yield from self._right(claim, subject, right_for)
        else:
            yield from self._wrong(printed, subject, parts)

    def _right(self, claim: Claim, subject: str, right_for: list[int]) -> Iterator[Block]:
        printed, right = claim.printed, in_full(self.rights[right_for[0]])
        verdict = f"{subject} is right{' for both parts' if len(right_for) > 1 else ''}."
        if subject == "That" or printed.text != right or printed.is_larger_of_two:
            verdict += f" Enter it exactly like this: {right}"
        yield Paragraph(verdict, has_gap=True)
        if claim.line:
            yield Paragraph(
                f"We found it in the line {_quote_around(claim.line, printed.text)}."
            )
        if claim.followed_by:
            yield Paragraph(
                f"After it your program printed {shown(claim.followed_by)}, which is not the"
                " same. If that is what you entered, give it by itself, and ask again."
            )
        yield from map(Paragraph, self.clues.symbols(self.puzzle, printed.text))
        for other in set(claim.parts) - set(right_for):
            yield Paragraph(f"It is not the answer to part {other}.", has_gap=True)
            if found := self._giving_other_answer(printed, other):
                yield from _listing(
                    f"If you meant it for part {other}, it is what you get from:", found
                )

    def _giving_other_answer(self, printed: Printed, part: int) -> Found:
        """The mistakes in this part that give the other part's right answer."""
        if not (search := self.search):
            return {}
        # Only a swap of the parts gives an answer of quite another length, and that is quick.
        if printed.length_gap(self.rights[part]) > 4:
            swaps = [each for each in search.imitator.mistakes if "other_part" in each.switches]
            search = Search(
                search.imitator._replace(mistakes=swaps), self.puzzle, search.rights, {}
            )
        try:
            return search.fitting(printed, 1, [part])
        except TimeoutError:
            return {}

    def _wrong(self, printed: Printed, subject: str, parts: list[int]) -> Iterator[Block]:
        by_size = sorted(parts, key=lambda part: printed.length_gap(self.rights[part]))
        sized_alike = [part for part in by_size if printed.is_sized_like(self.rights[part])]
        likely = sized_alike or by_size
        explanation = self._explain(printed, likely, [p for p in parts if p not in likely])
        matches = explanation.found or explanation.near
        taken = list(matches or likely)
        opening = f"{subject} is wrong."
        if len(parts) > 1:
            opening = f"{subject} is wrong for both parts. {_taken_for(taken, matches)}"
        lines, is_certain = _blame(explanation, printed)
        if len(parts) == 1 and lines and len(f"{opening} {lines[0].as_text()}") <= WIDTH:
            opening = f"{opening} {lines.pop(0).as_text()}"
        yield from [Paragraph(opening, has_gap=True), *lines]
        if explanation.near:
            yield Paragraph(_NEAR_MATCH)
            yield from _listing("It is one letter away from the result of:", explanation.near)
        yield from map(Paragraph, self.clues.symbols(self.puzzle, printed.text))
        if not is_certain and printed.value != "":  # a row of brackets has no letters to judge
            for part in taken:
                self.unexplained[part] = _nearness(printed, self.rights[part])
            for part in sorted(taken):
                clues = [*general_clues(printed, self.rights[part])]
                clues += self.clues.about(self.puzzle, part, printed.value)
                words = " ".join([f"For part {part}:", *clues] if taken[1:] else clues)
                yield Paragraph(words, has_gap=part == min(taken))

    def _explain(self, printed: Printed, likely: list[int], others: list[int]) -> Explanation:
        """The mistakes that give this answer, and any near matches."""
        if not self.imitator or printed.value == "":
            return Explanation({})
        if not self.search:
            return Explanation({}, why_none="This input is too large to try mistakes on.")
        try:
            explanation = self.search.explain(printed, likely, others)
            if explanation.found and not explanation.is_pair:
                return explanation
            return explanation._replace(near=self.search.near(printed, likely))
        except TimeoutError:
            return Explanation({}, why_none="This input is too slow to try more mistakes on.")


def shown(printed: Printed) -> str:
    """A value as a verdict names it. Only a plain number or word goes without quotes."""
    is_bare = printed.text.isalnum() and len(printed.text) < 40 and not printed.is_placeholder
    return printed.text if is_bare else quote(printed.text)


def _quote_around(line: str, text: str) -> str:
    """A line in quotes. A long one is cut short, so make it begin near `text`."""
    start = max(0, line.find(text) - 30) if len(line) > QUOTED_LENGTH else 0
    return quote(f"...{line[start:]}" if start else line)


def _nearness(printed: Printed, right: Answer) -> float:
    """How nearly right an answer is, up to 1. Anything that is under half right gets 0."""
    given = printed.value
    if isinstance(given, str) or isinstance(right, str):
        share = SequenceMatcher(None, str(given), str(right)).ratio()
    else:
        share = float(max(0, min(given, right)) / max(given, right, 1))
    return share if share >= 0.5 else 0


def _taken_for(parts: list[int], found: Found | None) -> str:
    if len(parts) > 1:
        return 'It could be meant for either. To choose, put "Part 1:" or "Part 2:" before it.'
    why = "our best match is there" if found else "of its length"
    return f"We took it for part {parts[0]}, because {why}."


def _blame(explanation: Explanation, printed: Printed) -> tuple[list[Block], bool]:
    """Name the mistakes that fit. Also says whether the match is certain.

    Any doubt is stated first, because the list that follows it is often long.
    """
    found, chance, why_none, _ = explanation
    if not found:
        return [Paragraph(why_none)] if why_none else [], False
    doubts = []
    if is_pair := explanation.is_pair:
        doubts.append(
            "No single mistake on our list gives it. Two at once would, but a pair can fit by"
            " chance, so this is only a possibility."
        )
    if chance > DOUBTFUL:
        often = f"about 1 in {round(1 / chance)}" if chance < 0.6 else "most"
        doubts.append(
            f"What follows could be chance: {often} of the answers of that length fit"
            " something on our list."
        )
    elif length(printed.value) < 4 and not is_pair:
        doubts.append("What follows could be chance, as many bugs give so short an answer.")
    heading = f"It {'could be' if is_pair else 'is'} what you get from:"
    return [*map(Paragraph, doubts), *_listing(heading, found)], not doubts


def _listing(heading: str, found: Found) -> Iterator[Block]:
    """The mistakes under a heading. If the parts have different ones, each gets a list."""
    first, *others = found.values()
    is_one_list = all(other == first for other in others)
    for part, suspects in [(0, first)] if is_one_list else sorted(found.items()):
        yield Paragraph(
            f"For part {part}, {heading[0].lower()}{heading[1:]}" if part else heading
        )
        yield from as_blocks(suspects)
        if len(suspects) > 1:
            yield Paragraph(
                f"Each of these {len(suspects)} fits, and your answer cannot tell them apart."
            )

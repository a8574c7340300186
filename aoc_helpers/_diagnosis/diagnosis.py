"""The reply to a program's output: a verdict on each answer, then tiny inputs to try."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any, Generic, NamedTuple

from aoc_helpers._diagnosis.blocks import Block, Paragraph, TinyInput, as_text
from aoc_helpers._diagnosis.clues import Clues
from aoc_helpers._diagnosis.output import Output
from aoc_helpers._diagnosis.switches import Imitator
from aoc_helpers._diagnosis.verdicts import Judge, shown
from aoc_helpers._record import P, PuzzleRecord
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError
from slow_to_fast.errors import PlainError
from slow_to_fast.wording import listed, quote

MOST_VALUES_SHOWN = 4


class Diagnosis(NamedTuple, Generic[P]):
    """Replies to a reader's answer. A puzzle with no catalogue of mistakes gives only its
    record, and the reply then has only general clues, such as "It is too high."
    """

    record: PuzzleRecord[P]
    imitator: Imitator | None = None
    clues: Clues = Clues()

    def reply(self, puzzle: P, part: int | None, answer: Any) -> str:
        """Say whether `answer` is right, and if not, which mistakes would give it.

        `answer` may be all that a program printed. If `part` is None, the part is worked out.
        """
        return as_text(self.blocks(puzzle, part, answer))

    def blocks(self, puzzle: P, part: int | None, answer: Any) -> list[Block]:
        """Judge each answer in `answer`. If `part` is None, work out which part each is for."""
        if part not in (1, 2, None):
            raise InputError("part must be 1 or 2, or None to have it worked out")
        judge = Judge(self.record, self.imitator, self.clues, puzzle)
        if not judge.rights or part in judge.refusals:
            return [Paragraph(judge.refusals[part or 1])]
        kind = "word" if isinstance(next(iter(judge.rights.values())), str) else "number"
        try:
            text = _as_output(answer, kind)
        except PlainError as error:
            return [Paragraph(str(error))]
        examples = set()  # the worked example's answers, unless they are this input's too
        if self.imitator:
            examples = {self.record.solve(self.imitator.example, part) for part in judge.rights}
            examples -= set(judge.rights.values())
        output = Output(text, judge.comparable, examples, self.clues.pair_part)
        claims, is_brief = output.claims, False
        # A caller who names the part, and gives one answer, need not be told either again.
        is_lone = len({claim.printed for claim in claims}) == 1 and not output.error
        if part and is_lone and (part in claims[0].parts or "\n" not in text.strip()):
            claims, is_brief = [claims[0]._replace(parts=(part,))], True
        blocks = [block for claim in claims for block in judge.verdict(claim, is_brief)]
        notes = [*_doubts(output, text, kind), *([] if part else judge.refusals.values())]
        blocks += [Paragraph(note, has_gap=True) for note in notes]
        if judge.unexplained:
            nearest = max(judge.unexplained, key=judge.unexplained.__getitem__)
            blocks += self._tiny_inputs(puzzle, nearest)
        return blocks

    def _tiny_inputs(self, puzzle: P, part: int) -> Iterator[Block]:
        others = [tiny for tiny in self.clues.tiny_inputs(puzzle, part) if tiny != puzzle]
        if not others:
            return
        yield Paragraph(
            f"Run your program for part {part} on these tiny inputs. Between them they expose"
            " each mistake on our list, though yours may be a new one. If it gets one wrong,"
            " print its steps, and find the first that differs.",
            has_gap=True,
        )
        for number, tiny in enumerate(others, 1):
            answer, steps = self.record.solve(tiny, part), self.clues.trace(tiny, part)
            heading = f"Tiny input {number}, for which part {part} is {answer}"
            yield TinyInput(heading, self.record.to_text(tiny), "\n".join(steps))


def _doubts(output: Output, text: str, kind: str) -> Iterator[str]:
    """What the reader should know about the rest of their output."""
    if output.error:
        yield (
            f"Your program stopped with an error: {quote(output.error)}. An error message is"
            " not an answer, so we cannot name a bug from it. It usually gives the line of your"
            " code that failed: print the values that this line uses, and ask again when the"
            " program runs to its end."
        )
    elif values := list(dict.fromkeys(map(shown, output.unsure())))[-MOST_VALUES_SHOWN:]:
        what = "your answer to the other part" if output.claims else "your answer"
        yield (
            f"We cannot tell which value, if any, is {what}, so we give no verdict on"
            f" {listed(values)}. Which {kind} did you enter on the site? Give it by itself."
        )
    elif not output.claims:
        yield (
            f"We found no {kind} that could be an answer in {quote(text)}. Give the {kind} that"
            " you would enter on the site."
        )


def _as_output(answer: Any, kind: str) -> str:
    """What a program would print for this value. May raise PlainError."""
    answer = answer.tolist() if hasattr(answer, "tolist") else answer  # from NumPy
    match answer:
        case None:
            raise PlainError(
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
            raise PlainError(
                f"That is a {type(answer).__name__}, and the site wants one word. "
                'Make one with "".join(letters), and ask again.'
            )
        case [one, two]:  # both parts' answers, or both players' counts
            return f"{_as_output(one, kind)}, {_as_output(two, kind)}"
    raise PlainError(
        f"That is a {type(answer).__name__}, and not one {kind}. Give the {kind} that you would"
        " enter on the site."
    )

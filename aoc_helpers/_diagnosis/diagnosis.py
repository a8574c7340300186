"""Working out which mistake, or which two, would give a reader's wrong answer."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import factorial
from textwrap import fill, indent
from time import monotonic
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.printed import NotAnAnswerError, Printed, letters, read_printed
from aoc_helpers._diagnosis.switches import Imitator, Suspects, listed
from aoc_helpers._record import Answer, PuzzleRecord
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError

LARGEST_PUZZLE = 300_000  # characters of its repr; the mistakes are slow methods
PATIENCE_SECONDS = 15.0
# The share of random answers that fit something: above these, we doubt it, or try no pairs.
DOUBTFUL, TOO_LIKELY = 1 / 200, 1 / 40

Outcome = tuple[Suspects, Answer]


class Clues(NamedTuple):
    """What a puzzle offers when no mistake is certain."""

    about: Callable[[Any, int, Any], Iterable[str]]  # from a puzzle, a part and a wrong answer
    tiny_inputs: Callable[[Any, int], Iterable[Any]]  # that expose what this one could hide
    trace: Callable[[Any, int], Iterable[str]]


class Diagnosis(NamedTuple):
    record: PuzzleRecord[Any]
    imitator: Imitator
    clues: Clues

    def reply(self, puzzle: Any, part: int, answer: Any) -> str:
        if part not in (1, 2):
            raise InputError("part must be 1 or 2")
        try:
            right = self.record.solve(puzzle, part)
            printed = read_printed(answer, part, right)
        except InputError as error:
            return _wrapped(f"Part {part} has no answer for this input: {error}.")
        except NotAnAnswerError as error:
            return _wrapped(str(error))
        if printed.value == _comparable(right):
            return f"That is right. Enter it exactly like this: {in_full(right)}"
        verdict, is_settled = self._verdict(puzzle, part, printed, right)
        if not is_settled:
            clues = [*_clues(printed, right), *self.clues.about(puzzle, part, printed.value)]
            verdict += ["", _wrapped(" ".join(clues)), *self._tiny_inputs(puzzle, part)]
        return "\n".join(verdict)

    def _verdict(
        self, puzzle: Any, part: int, printed: Printed, right: Answer
    ) -> tuple[list[str], bool]:
        """One mistake is simpler than two, so pairs are tried only if none fits alone."""
        if len(repr(puzzle)) > LARGEST_PUZZLE:
            return ["That is wrong, and this input is too large to try mistakes on."], False
        outcomes: list[Outcome] = []
        for at_once in (1, 2):
            try:
                outcomes += _outcomes(self.imitator, at_once, puzzle, part)
            except TimeoutError:
                return ["That is wrong, and this input is too slow to try more on."], False
            chance = _chance(outcomes, printed)
            # An answer of another length is itself a sign of a bug, and no blind guess.
            if (
                at_once == 2
                and chance > TOO_LIKELY
                and _length(printed.value) == _length(right)
            ):
                why = (
                    "Pairs were left out: with so short an answer, one would often fit by luck."
                )
                return [
                    f"That is wrong, but none of the common mistakes gives it.\n{why}"
                ], False
            if found := list(dict.fromkeys(o[0] for o in outcomes if _fits(o, printed))):
                # Many wrong programs end on a small number, so it is weak evidence.
                is_weak = at_once == 2 or _length(printed.value) < 4
                caveats = _caveats(found, is_weak and chance <= DOUBTFUL)
                lines = [_heading(chance), *listed(found), *caveats]
                return lines, not is_weak and chance <= DOUBTFUL
        return [
            "That is wrong, but none of the common mistakes gives it. We tried pairs too."
        ], False

    def _tiny_inputs(self, puzzle: Any, part: int) -> Iterator[str]:
        yield ""
        yield _wrapped(
            "Run your program on these tiny inputs. Between them they expose each mistake on"
            " our list, though yours may be a new one. If it gets one wrong, print its steps,"
            " and find the first that differs."
        )
        for number, tiny in enumerate(self.clues.tiny_inputs(puzzle, part), 1):
            answer = self.record.solve(tiny, part)
            yield f"\n--- Tiny input {number}, for which part {part} is {answer} ---\n"
            yield self.record.to_text(tiny)
            yield "Step by step:\n" + indent("\n".join(self.clues.trace(tiny, part)), "  ")


def _outcomes(imitator: Imitator, at_once: int, puzzle: Any, part: int) -> list[Outcome]:
    outcomes, deadline = [], monotonic() + PATIENCE_SECONDS
    for program in imitator.programs(at_once):
        if monotonic() > deadline:
            raise TimeoutError
        outcomes += [(program.suspects, _comparable(r)) for r in program.results(puzzle, part)]
    return outcomes


def _wrapped(words: str) -> str:
    return fill(words, 88)


def _comparable(answer: Answer) -> Answer:
    return letters(answer) if isinstance(answer, str) else answer


def _length(answer: Answer | Fraction) -> int:
    return len(answer if isinstance(answer, str) else in_full(abs(int(answer))))


def _fits(outcome: Outcome, printed: Printed) -> bool:
    suspects, result = outcome
    for mistake in suspects:
        if mistake.resembles:
            return mistake.resembles(printed, result)
    return printed.value == result


def _chance(outcomes: list[Outcome], printed: Printed) -> float:
    """What share of the answers that are as long as this one would fit some outcome?"""
    if isinstance(given := printed.value, str):
        symbols = {symbol for _, result in outcomes for symbol in str(result)}
        words = [o for o in outcomes if len(str(o[1])) == len(given)]
        # A word that only has to resemble one of ours may be in any order.
        loose = {"".join(sorted(str(w))) for s, w in words if any(m.resembles for m in s)}
        orders = factorial(len(given)) if sorted(given) in map(list, loose) else 0
        fitting = len({word for _, word in words}) + len(loose) * orders
        return min(fitting, room := max(1, len(symbols)) ** len(given)) / room  # type: ignore[no-any-return]
    high = 10 ** _length(given)
    low, step = high // 10 * (high > 10), printed.last_place or 1
    near = {n // step for _, n in outcomes if isinstance(n, int) and low <= abs(n) < high}
    return len(near) * step / (high - low)  # type: ignore[no-any-return]


def _heading(chance: float) -> str:
    """The doubt comes first, since a doubtful answer's list is often long."""
    if chance <= DOUBTFUL:
        return "That is wrong. It is what you get from:"
    often = f"about 1 in {round(1 / chance)}" if chance < 0.6 else "most"
    doubt = (
        f"What follows could be chance: {often} of the answers of that length fit something."
    )
    return f"That is wrong.\n{doubt}\nIt is what you get from:"


def _caveats(found: list[Suspects], is_weak: bool) -> Iterator[str]:
    if found[1:]:
        yield f"Each of these {len(found)} fits, and your answer cannot tell them apart."
    if is_weak:
        what = "A pair" if found[0][1:] else "So short an answer"
        yield f"{what} can fit by chance. If your code has no such bug, read on."


def _clues(printed: Printed, right: Answer) -> Iterator[str]:
    given = printed.value
    if isinstance(given, str) or isinstance(right, str):
        given, right = str(given), str(right).upper()
        if len(given) != len(right):
            yield f"Its length is {len(given)}, and the answer's is {len(right)}."
        yield (
            "Letters that are right and in the right place:"
            f" {sum(map(str.__eq__, given, right))}."
        )
    else:
        yield f"It is too {'high' if given > right else 'low'}."
        if given < 0:
            yield "The answer is not negative: look for an overflow, or a % that keeps a sign."
        if given.denominator > 1:
            yield "The answer is a whole number: look for / where // is meant."

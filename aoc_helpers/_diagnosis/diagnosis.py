"""Working out which mistake, or which two, would give a reader's wrong answer."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import factorial
from textwrap import fill, indent
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.printed import NotAnAnswerError, Printed, letters, read_printed
from aoc_helpers._diagnosis.switches import Imitator, Suspects, listed
from aoc_helpers._record import Answer, PuzzleRecord
from aoc_helpers._running.meters import processor_time
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError

LARGEST_PUZZLE = 300_000  # characters in its repr; the wrong programs are too slow for more
PATIENCE_SECONDS = 15.0
# Both of these are shares of all the answers of one length. If more than the first would fit
# some mistake, we warn that a match could be chance. Above the second, we name no pairs.
DOUBTFUL = 1 / 200
TOO_LIKELY = 1 / 40
_NONE_FITS = "That is wrong, but none of the common mistakes gives it."

Outcome = tuple[Suspects, Answer]  # some mistakes, and an answer that they lead to


class Clues(NamedTuple):
    """The help that a puzzle offers when none of its mistakes is certain.

    Each function takes a puzzle and a part, and `about` also takes the wrong answer.
    """

    tiny_inputs: Callable[[Any, int], Iterable[Any]]  # between them, they expose each mistake
    trace: Callable[[Any, int], Iterable[str]]  # the steps to a tiny input's answer
    about: Callable[[Any, int, Any], Iterable[str]] = lambda puzzle, part, answer: ()


class Verdict(NamedTuple):
    lines: list[str]
    is_certain: bool = False  # if it is not, the reader gets clues as well


class Diagnosis(NamedTuple):
    """Replies to a reader's answer. A puzzle with no catalogue of mistakes gives only its
    record, and the reply then has only general clues, such as "It is too high."
    """

    record: PuzzleRecord[Any]
    imitator: Imitator | None = None
    clues: Clues | None = None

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
        lines, is_certain = self._verdict(puzzle, part, printed, right)
        if not is_certain:
            lines += ["", *self._help(puzzle, part, printed, right)]
        return "\n".join(lines)

    def _verdict(self, puzzle: Any, part: int, printed: Printed, right: Answer) -> Verdict:
        """Look for one mistake that gives the answer, and only then for a pair."""
        if not self.imitator:
            return Verdict(["That is wrong."])
        if len(repr(puzzle)) > LARGEST_PUZZLE:
            return Verdict(["That is wrong, and this input is too large to try mistakes on."])
        try:
            outcomes = _outcomes(self.imitator, 1, puzzle, part)
            if found := _fitting(outcomes, printed):
                return _blame(found, printed, _chance(outcomes, printed))
            outcomes = outcomes + _outcomes(self.imitator, 2, puzzle, part)
        except TimeoutError:
            return Verdict(["That is wrong, and this input is too slow to try more on."])
        chance = _chance(outcomes, printed)
        # An answer of the wrong length is hardly a guess, so it is still worth explaining.
        if chance > TOO_LIKELY and _length(printed.value) == _length(right):
            why = "Pairs were left out: with so short an answer, one would often fit by luck."
            return Verdict([_NONE_FITS, why])
        if found := _fitting(outcomes, printed):
            return _blame(found, printed, chance)
        if part in self.imitator.pairs_need:
            return Verdict(
                [_NONE_FITS, "We tried the likeliest pairs too, but not every pair."]
            )
        return Verdict([f"{_NONE_FITS} We tried pairs too."])

    def _help(self, puzzle: Any, part: int, printed: Printed, right: Answer) -> Iterator[str]:
        """Clues that spoil nothing, and tiny inputs for the reader to try."""
        general = _general_clues(printed, right)
        if not self.clues:
            yield _wrapped(" ".join(general))
            return
        yield _wrapped(" ".join([*general, *self.clues.about(puzzle, part, printed.value)]))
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
    outcomes, deadline = [], processor_time() + PATIENCE_SECONDS
    for program in imitator.programs(at_once):
        if processor_time() > deadline:
            raise TimeoutError
        outcomes += [(program.suspects, _comparable(r)) for r in program.results(puzzle, part)]
    return outcomes


def _wrapped(words: str) -> str:
    return fill(words, 88)


def _comparable(answer: Answer) -> Answer:
    return letters(answer) if isinstance(answer, str) else answer


def _length(answer: Answer | Fraction) -> int:
    return len(answer if isinstance(answer, str) else in_full(abs(int(answer))))


def _fitting(outcomes: list[Outcome], printed: Printed) -> list[Suspects]:
    """The mistakes, or pairs of them, that lead to the printed answer."""
    found = [suspects for suspects, result in outcomes if _fits(suspects, result, printed)]
    return list(dict.fromkeys(found))


def _fits(suspects: Suspects, result: Answer, printed: Printed) -> bool:
    for mistake in suspects:
        if mistake.resembles:
            return mistake.resembles(printed, result)
    return printed.value == result


def _chance(outcomes: list[Outcome], printed: Printed) -> float:
    """What share of the answers that are as long as this one would fit some outcome?"""
    if isinstance(printed.value, str):
        return _chance_of_word(outcomes, printed.value)
    digits = _length(printed.value)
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


def _blame(found: list[Suspects], printed: Printed, chance: float) -> Verdict:
    """Name the mistakes that fit, and say how far the match can be trusted."""
    lines = [_heading(chance), *listed(found)]
    if len(found) > 1:
        lines.append(
            f"Each of these {len(found)} fits, and your answer cannot tell them apart."
        )
    if chance > DOUBTFUL:  # the heading has already warned of it
        return Verdict(lines)
    is_pair = len(found[0]) > 1
    # Many wrong programs end on a small number, so a short answer is weak evidence.
    if is_pair or _length(printed.value) < 4:
        what = "A pair" if is_pair else "So short an answer"
        lines.append(f"{what} can fit by chance. If your code has no such bug, read on.")
        return Verdict(lines)
    return Verdict(lines, is_certain=True)


def _heading(chance: float) -> str:
    """Any doubt is stated first, because the list that follows it is often long."""
    if chance <= DOUBTFUL:
        return "That is wrong. It is what you get from:"
    often = f"about 1 in {round(1 / chance)}" if chance < 0.6 else "most"
    doubt = (
        f"What follows could be chance: {often} of the answers of that length fit something."
    )
    return f"That is wrong.\n{doubt}\nIt is what you get from:"


def _general_clues(printed: Printed, right: Answer) -> Iterator[str]:
    given = printed.value
    if isinstance(given, str) or isinstance(right, str):
        given, right = str(given), str(right).upper()
        if len(given) != len(right):
            yield f"Its length is {len(given)}, and the answer's is {len(right)}."
        matching = sum(mine == theirs for mine, theirs in zip(given, right))
        yield f"Letters that are right and in the right place: {matching}."
    else:
        yield f"It is too {'high' if given > right else 'low'}."
        if given < 0:
            yield "The answer is not negative: look for an overflow, or a % that keeps a sign."
        if given.denominator > 1:
            yield "The answer is a whole number: look for / where // is meant."

"""Reading an answer as a program printed it: with a label, separators, or as a float."""

import re
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any, NamedTuple

from aoc_helpers._record import Answer
from aoc_helpers._wording import in_full, plural
from aoc_helpers.errors import PlainError, quote

_PART = re.compile(r"(?i)\b(?:part[ _#-]*(1|2|one|two|ii|i|a|b)|p([12]))\b")
_NAMES_OF_PART_1 = ("1", "one", "i", "a")
# A label is everything up to the last colon, equals sign, arrow or "is".
_LABEL = re.compile(r"(?s).*(?:(?<!\{):|[=→]|[-=]>|\b(?:is|are|was)\s)")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # a terminal's colour code
_KEY = re.compile(r"(?<=[{,])\s*['\"]?[0-9]+['\"]?:")  # each "1:" in {1: 'C', 2: 'M'}
# Timings, timestamps and exit codes. The second pattern leaves "85 seconds" alone, since
# that may be the answer itself. It is used if the first pattern leaves no number.
_NOISE = [
    re.compile(
        r"(?i)(?:\b(?:time\w*|elapsed|took|in|duration|runtime)\b[^0-9\n]{0,20})?"
        rf"(?<![\w.])[0-9][0-9.]* ?(?:{units})\b|process finished with exit code [0-9]+"
        r"|\b(?:real|user|sys)\s+[0-9]+m[0-9.,]+s"  # from a shell's `time`
        r"|(?:[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}[ T])?\b[0-9]{2}:[0-9]{2}:[0-9]{2}[0-9.,]*Z?"
    )
    for units in (r"[m\u00b5\u03bcun]?s|(?:milli|m)?sec\w*", r"[m\u00b5\u03bcun]s")
]
_NAMED = re.compile(r"(?i)\b(?:player|day) ?[0-9]{1,2}\b")  # as in "Player 1" or "Day 21"
# What a language prints before a value: "np.int64(", "Some(", R's "[1] ", or the b of b"CMZ".
_WRAPPER = re.compile(r"[\w.]+\((?=.)|^\s*\[1\] |\bb(?=['\"])")
_NUMBER = re.compile(
    r"(?<![\w.])(?P<sign>[-−]?)"
    r"(?P<whole>[0-9]{1,3}(?:\.(?!000\b(?!\.))[0-9]{3})++(?![0-9eE])"  # 1.234.567
    r"|[0-9]++(?:[_'\u2019][0-9]++|[,\s](?:[0-9]{2}(?=,)|[0-9]{3,4}(?![0-9])))*+)"
    r"(?:(?:\.|,(?=0++\b|[0-9]++[eE]))(?P<part>[0-9]*+))?(?:[eE](?P<power>[-+]?[0-9]{1,3}\b))?"
)
_JUST_ONE = "Give just the one {} that you would enter on the site."


class NotAnAnswerError(PlainError):
    """What was given is not one number, or one word."""


class Printed(NamedTuple):
    value: Answer | Fraction  # letters are in capitals
    last_place: int = 0  # in a form such as 4.3e+14, what its last digit is worth

    def is_float_of(self, exact: Answer) -> bool:
        """Could this be `exact`, after rounding by 32-bit or 64-bit floats or by printing?"""
        if isinstance(self.value, str) or isinstance(exact, str) or self.value.denominator > 1:
            return False
        gap = abs(int(self.value) - exact)
        if 2 * gap <= self.last_place:
            return True
        for bits in (24, 53):  # the precision of each type of float
            # Allow for 64 rounding errors. Allow for 4,096 if the number is so much larger
            # than the precision that it would hardly look like such a float by chance.
            errors = 4096 if exact > 4096 * 2**bits else 64
            is_close = exact > 2**bits and gap <= exact * errors // 2**bits
            if is_close and _is_float(int(self.value), bits):
                return True
        return False

    def is_partly_wrapped(self, exact: Answer) -> bool:
        """Is this out by a multiple of 2**32, as when only some sums overflow 32 bits?"""
        if not (isinstance(self.value, int) and isinstance(exact, int)):
            return False
        gap = self.value - exact
        return abs(self.value) >= 2**32 and gap % 2**32 == 0 and gap % 2**64 != 0


def _is_float(number: int, bits: int) -> bool:
    """Could a float of this precision print as `number`, in full or padded with zeros?"""
    binary_digits = f"{abs(number):b}".rstrip("0")
    decimal_digits = in_full(number).rstrip("0")
    return len(binary_digits) <= bits or len(decimal_digits) <= bits // 3


def labelled_part(text: str) -> int | None:
    """Which part a line such as "Part 2: 85" says that it answers."""
    parts = {_part_of(label) for label in _PART.finditer(text)}
    return parts.pop() if len(parts) == 1 else None


def _part_of(label: re.Match[str]) -> int:
    return 1 if (label[1] or label[2]).lower() in _NAMES_OF_PART_1 else 2


def letters(text: str) -> str:
    """Only the letters and digits of a text, in capitals."""
    return re.sub(r"[\W_]", "", text).upper()


def read_printed(answer: Any, part: int, right: Answer) -> Printed:
    """Read a word if `right` is a word, or else a number. It may raise NotAnAnswerError."""
    text = _as_text(answer, "word" if isinstance(right, str) else "number")
    if isinstance(right, str) and letters(text) == right.upper():
        return Printed(right.upper())  # even if it looks like a label, as P1 does
    line = _this_part(_COLOUR.sub("", text), part)
    if isinstance(right, str):
        return Printed(_word(_unlabelled(_KEY.sub("", _NOISE[0].sub("", line))), len(right)))
    numbers = _numbers_in(line)
    if len(numbers) != 1:
        count = plural(len(numbers), "number") if numbers else "no number"
        raise NotAnAnswerError(f"{quote(text)} holds {count}. {_JUST_ONE.format('number')}")
    return _number(numbers[0])


def _numbers_in(line: str) -> list[re.Match[str]]:
    """The numbers that could be the answer. Timings count only if there is nothing else."""
    for text in [*(noise.sub("", line) for noise in _NOISE), line]:
        if numbers := list(_NUMBER.finditer(_NAMED.sub("", _unlabelled(text)))):
            return numbers
    return []


def _number(match: re.Match[str]) -> Printed:
    sign, whole, fraction, power = match.groups(default="")
    digits = re.sub(r"\D", "", whole)
    value = Fraction(Decimal(f"{digits}.{fraction}e{power or 0}"))
    if sign:
        value = -value
    last_place = 10 ** max(0, int(power) - len(fraction)) if power else 0
    return Printed(int(value) if value.denominator == 1 else value, last_place)


def _this_part(text: str, part: int) -> str:
    """The text after this part's label, or else after the last label.

    If that text is empty, as in "85 - part 2", the answer must come before the label.
    """
    before, *pieces = _PART.split(text)[::3]  # split() also returns the pattern's two groups
    labelled = dict(zip(map(_part_of, _PART.finditer(text)), pieces))
    after = labelled.get(part) or "".join(pieces[-1:])
    return after if letters(after) else before


def _unlabelled(text: str) -> str:
    text = re.sub(r"(?i)\bis (?:the|my|your) .*", "", text)  # "85 is the answer"
    return _WRAPPER.sub("", _LABEL.sub("", text, count=1))


def _word(text: str, length: int) -> str:
    """Join the words into one. If some are in capitals, as in `Just "CMZ"`, use those."""
    words = re.findall(r"[^\W_]+", text)
    if any(word.isupper() for word in words):
        words = [word for word in words if word == word.upper()]
    if length > 1 and [len(word) for word in words] == [length, length]:
        raise NotAnAnswerError(f"{quote(text)} holds 2 words. {_JUST_ONE.format('word')}")
    return letters("".join(words))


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
        case list() | tuple() if kind == "word" and all(isinstance(x, str) for x in answer):
            raise NotAnAnswerError(
                f"That is a {type(answer).__name__}, and the site wants one word. "
                'Make one with "".join(letters), and ask again.'
            )
    raise NotAnAnswerError(
        f"That is a {type(answer).__name__}, and not one {kind}. {_JUST_ONE.format(kind)}"
    )

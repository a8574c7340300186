"""Reading an answer as a program printed it: with a label, separators, or as a float."""

import re
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any, NamedTuple

from aoc_helpers._record import Answer
from aoc_helpers._wording import in_full
from aoc_helpers.errors import PlainError, quote

_PART = re.compile(r"(?i)\b(?:part[ _#-]*(1|2|one|two|ii|i|a|b)|p([12]))\b")
_FIRST = ("1", "one", "i", "a")
_LABEL = re.compile(r"(?s).*(?:(?<!\{):|[=→]|[-=]>|\b(?:is|are|was)\s)")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_KEY = re.compile(r"(?<=[{,])\s*['\"]?[0-9]+['\"]?:")  # of a dictionary of letters
# What else a run prints. An answer may itself be in seconds, so the second is more careful.
_NOISE = [
    re.compile(
        r"(?i)(?:\b(?:time\w*|elapsed|took|in|duration|runtime)\b[^0-9\n]{0,20})?"
        rf"(?<![\w.])[0-9][0-9.]* ?(?:{units})\b|process finished with exit code [0-9]+"
        r"|\b(?:real|user|sys)\s+[0-9]+m[0-9.,]+s"  # from a shell's `time`
        r"|(?:[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}[ T])?\b[0-9]{2}:[0-9]{2}:[0-9]{2}[0-9.,]*Z?"
    )
    for units in (r"[m\u00b5\u03bcun]?s|(?:milli|m)?sec\w*", r"[m\u00b5\u03bcun]s")
]
_NAMED = re.compile(r"(?i)\b(?:player|day) ?[0-9]{1,2}\b")  # numbers that are no answer
_WRAPPER = re.compile(r"[\w.]+\((?=.)|^\s*\[1\] |\bb(?=['\"])")  # np.int64(, Some(, R, bytes
_NUMBER = re.compile(
    r"(?<![\w.])(?P<sign>[-−]?)"
    r"(?P<whole>[0-9]{1,3}(?:\.(?!000\b(?!\.))[0-9]{3})++(?![0-9eE])"  # 1.234.567
    r"|[0-9]++(?:[_'\u2019][0-9]++|[,\s](?:[0-9]{2}(?=,)|[0-9]{3,4}(?![0-9])))*+)"
    r"(?:(?:\.|,(?=0++\b|[0-9]++[eE]))(?P<part>[0-9]*+))?(?:[eE](?P<power>[-+]?[0-9]{1,3}\b))?"
)


class NotAnAnswerError(PlainError):
    """What was given is not one number, or one word."""


class Printed(NamedTuple):
    value: Answer | Fraction  # letters are in capitals
    last_place: int = 0  # in a form such as 4.3e+14, what its last digit is worth

    def is_float_of(self, exact: Answer) -> bool:
        """Could sums in 32-bit or 64-bit floats, or printing one, make this of `exact`?"""
        if isinstance(self.value, str) or isinstance(exact, str) or self.value.denominator > 1:
            return False
        gap = abs(int(self.value) - exact)
        if 2 * gap <= self.last_place:
            return True
        # A few dozen roundings, in a type that is too small to hold the number; or thousands,
        # where the number is so large that it would hardly be such a float by chance.
        return any(
            exact > 2**bits
            and gap <= exact >> (bits - (12 if exact > 2 ** (bits + 12) else 6))
            and _is_float(int(self.value), bits)
            for bits in (24, 53)
        )

    def is_partly_wrapped(self, exact: Answer) -> bool:
        """Wherever a sum or product overflows 32 bits, it loses a multiple of 2**32."""
        if not (isinstance(self.value, int) and isinstance(exact, int)):
            return False
        gap = self.value - exact
        return abs(self.value) >= 2**32 and gap % 2**32 == 0 and gap % 2**64 != 0


def _is_float(number: int, bits: int) -> bool:
    """A float is printed either exactly, or as a few digits and then zeros."""
    odd_part = number // (number & -number or 1)
    return odd_part.bit_length() <= bits or len(in_full(number).rstrip("0")) <= bits // 3


def labelled_part(text: str) -> int | None:
    """Which part a line such as "Part 2: 85" says that it answers."""
    parts = {_part_of(label) for label in _PART.finditer(text)}
    return parts.pop() if len(parts) == 1 else None


def _part_of(label: re.Match[str]) -> int:
    return 1 if (label[1] or label[2]).lower() in _FIRST else 2


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).upper()


def read_printed(answer: Any, part: int, right: Answer) -> Printed:
    """Reads the same kind of thing as `right` is, or raises NotAnAnswerError."""
    text = _as_text(answer, "word" if isinstance(right, str) else "number")
    if isinstance(right, str) and letters(text) == right.upper():
        return Printed(right.upper())  # whatever it may look like
    line = _this_part(_COLOUR.sub("", text), part)
    if isinstance(right, str):
        return Printed(_word(_unlabelled(_KEY.sub("", _NOISE[0].sub("", line))), len(right)))
    tries = [*(noise.sub("", line) for noise in _NOISE), line]
    found = (list(_NUMBER.finditer(_NAMED.sub("", _unlabelled(each)))) for each in tries)
    if len(numbers := next(filter(None, found), [])) != 1:
        count = f"{len(numbers)} numbers" if numbers else "no number"
        raise NotAnAnswerError(f"{quote(text)} holds {count}. {_JUST_ONE.format('number')}")
    sign, whole, fraction, power = (group or "" for group in numbers[0].groups())
    digits = re.sub(r"\D", "", whole)
    value = Fraction(Decimal(f"{'-' * bool(sign)}{digits}.{fraction}e{power or 0}"))
    last_place = 10 ** max(0, int(power) - len(fraction)) if power else 0
    return Printed(int(value) if value.denominator == 1 else value, last_place)


def _this_part(text: str, part: int) -> str:
    """What follows this part's label, or else the last label; or what comes before that."""
    before, *pieces = _PART.split(text)[::3]
    labelled = dict(zip(map(_part_of, _PART.finditer(text)), pieces))
    after = labelled.get(part) or "".join(pieces[-1:])
    return after if letters(after) else before


def _unlabelled(text: str) -> str:
    text = re.sub(r"(?i)\bis (?:the|my|your) .*", "", text)  # "85 is the answer"
    return _WRAPPER.sub("", _LABEL.sub("", text, count=1))


def _word(text: str, length: int) -> str:
    """Beside capitals, a word with small letters is prose, as in `Just "CMZ"`."""
    words = re.findall(r"[^\W_]+", text)
    words = (
        [word for word in words if word == word.upper()]
        if any(map(str.isupper, words))
        else words
    )
    if length > 1 and list(map(len, words)) == [length, length]:
        raise NotAnAnswerError(f"{quote(text)} holds 2 words. {_JUST_ONE.format('word')}")
    return letters("".join(words))


_JUST_ONE = "Give just the one {} that you would enter on the site."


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
            pass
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

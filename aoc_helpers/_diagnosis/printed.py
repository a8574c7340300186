"""The numbers or words on one line of output, however a language has spelled them."""

import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from aoc_helpers._record import Answer
from aoc_helpers._wording import in_full

Rights = Mapping[int, Answer]  # the right answer to each part that has one

NOT_FOUND = (0, -1)  # what a stub, or a search that has failed, often returns
# What programs print when they have no answer: a stub's text, an empty value, or an object.
_PLACEHOLDER = (
    r"(?<!\w)(?:(?i:none|null|nil|nan|inf(?:inity)?|todo|tbd|n/a|un(?:solved|defined)"
    r"|not (?:yet )?(?:implemented|solved|found)|no (?:answer|solution))"
    r"|[A-Z]*+(?:undefined|null|None)[A-Za-z]*+|\?++)(?!\w)"
    r"|<[\w. <>]{1,80} at 0x\w+>|\[object \w+\]|(?<![\w.])[\w.]++;?@[0-9a-f]{6,8}\b"
)
_NUMBER = (
    r"(?<![\w.])(?P<sign>[-−]?)"
    r"(?P<whole>[0-9]{1,3}(?:\.(?!000\b(?!\.))[0-9]{3})++(?![0-9eE])"  # 1.234.567
    r"|[0-9]{1,3}(?:,[0-9]{2}){0,9}(?=(?P<mark>[,_'\u2019 \xa0\u202f]))"  # 1,234 or 1 234
    r"(?:(?P=mark)[0-9]{3}(?![0-9]))++|[0-9]++)"
    r"(?:(?:\.|,(?=0++\b|[0-9]++[eE]))(?P<part>[0-9]++))?(?:[eE](?P<power>[-+]?[0-9]{1,3}\b))?"
    r"(?:U?L{1,2}\b)?"
)
# A word may be in pieces, as in "[C] [M] [Z]". One that ends in a colon is only a caption.
_PIECE = rf"(?!{_PLACEHOLDER})(?<![^\W_])[A-Z0-9]++(?![^\W_]|\(| ?[:=])"
_WORD = rf"[\[\]]{{0,9}}+{_PIECE}(?:[\W_]{{1,12}}{_PIECE})*+[\[\]]*+|^[\[\] ]{{3,}}$"
# These brackets are a part of the word, unlike those of a list such as "[C, M, Z]".
_BRACKETS_INSIDE = re.compile(r"\[\w\]|[\w\]] ?\[|\] ?[\w\]]|^\W+$")


class Printed(NamedTuple):
    """One value in a program's output."""

    value: Answer | Fraction  # letters are in capitals
    text: str  # as the program spelled it
    last_place: int = 0  # in a form such as 4.3e+14, what its last digit is worth
    is_placeholder: bool = False  # it is something like "???", and has no value
    is_larger_of_two: bool = False  # the program printed both players' counts

    def length_gap(self, right: Answer) -> int:
        """How many characters longer or shorter than the right answer is this?"""
        return abs(length(self.value) - length(right))

    def is_sized_like(self, right: Answer) -> bool:
        """Is this about as long as the right answer, as most wrong answers are?"""
        leeway = max(1, length(right) // 4)
        return not self.is_placeholder and self.length_gap(right) <= leeway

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


def _is_float(number: int, bits: int) -> bool:
    """Could a float of this precision print as `number`, in full or padded with zeros?"""
    binary_digits = f"{abs(number):b}".rstrip("0")
    decimal_digits = in_full(number).rstrip("0")
    return len(binary_digits) <= bits or len(decimal_digits) <= bits // 3


def letters(text: str) -> str:
    """Only the letters and digits of a text, in capitals."""
    return re.sub(r"[\W_]", "", text).upper()


def comparable(answer: Answer) -> Answer:
    return letters(answer) if isinstance(answer, str) else answer


@lru_cache(maxsize=16)  # a right answer is measured often, and it can be very long
def length(answer: Answer | Fraction) -> int:
    return len(answer if isinstance(answer, str) else in_full(abs(int(answer))))


def values_in(line: str, rights: Rights) -> tuple[list[Printed], list[str]]:
    """The placeholders and the values of the answers' type, and the text between them."""
    answers = rights.values()
    is_word = any(isinstance(right, str) for right in answers)
    values, gaps, end = [], [], 0
    for match in re.finditer(f"({_PLACEHOLDER})|{_WORD if is_word else _NUMBER}", line):
        gaps.append(line[end : match.start()])
        end = match.end()
        if match[1]:
            values.append(Printed("", match[0], is_placeholder=True))
        else:
            values += _words(match[0], answers) if is_word else _numbers(match, answers)
    return values, [*gaps, line[end:]]


def _numbers(match: re.Match[str], rights: Collection[Answer]) -> list[Printed]:
    digits, fraction = letters(match["whole"]), match["part"] or ""
    power = int(match["power"] or 0)
    value = Fraction(Decimal(f"{'-' if match['sign'] else ''}{digits}.{fraction}e{power}"))
    groups = re.findall(r"\b[0-9]{1,3}\b", match["whole"])
    if (
        len(groups) == 2
        and any(int(group) in rights for group in groups)
        and "." not in match[0]
    ):
        return [Printed(int(group), group) for group in groups]  # "88 998" was two numbers
    last_place = 10 ** max(0, power - len(fraction)) if match["power"] else 0
    return [Printed(int(value) if value.denominator == 1 else value, match[0], last_place)]


def _words(spelled: str, rights: Collection[Answer]) -> list[Printed]:
    """Make words of neighbouring pieces: "C M Z" is one word, and "CMZ MCD" is two."""
    pieces, word = re.findall(r"[A-Z0-9]+", spelled), letters(spelled)
    is_numbered = re.match(r"[0-9]+\W+[A-Z]", spelled) and word not in rights  # as in "1 [C M]"
    is_too_long = len(word) > max(len(pieces), *map(length, rights)) and not word.isdigit()
    if len(pieces) > 1 and (is_numbered or is_too_long):
        return [Printed(piece, piece) for piece in pieces]
    return [Printed(word, spelled if _BRACKETS_INSIDE.search(spelled) else word)]

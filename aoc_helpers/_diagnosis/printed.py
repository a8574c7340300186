"""Finding the numbers or words in some output, however a language has spelled them."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from aoc_helpers._record import Answer
from aoc_helpers._wording import in_full

NOT_FOUND = (0, -1)  # what a stub, or a search that has failed, often returns
# What programs print when they have no answer: a stub's text, an empty value, or an object.
_PLACEHOLDER = (
    r"(?<!\w)(?:(?i:none|null(?:ptr)?|nil|nan|inf(?:inity)?|todo|tbd|n/a|nothing|unknown"
    r"|un(?:solved|implemented)|not (?:yet )?(?:implemented|solved|found|done)|true|false"
    r"|no (?:answer|solution|result)|err(?:or)?)"
    r"|[A-Z]*+(?:undefined|null|None)[A-Za-z]*+|\?++)(?!\w)"
    r"|<[\w. <>]{1,80} at 0x\w+>|\[object \w+\]|<pending>|(?<![\w.])[\w.]++;?@[0-9a-f]{6,8}\b"
)
_NUMBER = (
    r"(?<![\w.])(?P<sign>[-−]?)"
    r"(?P<whole>[0-9]{1,3}(?:\.(?!000\b(?!\.))[0-9]{3})++(?![0-9eE])"  # 1.234.567
    r"|[0-9]{1,3}(?:,[0-9]{2}){0,9}(?:,[0-9]{3}(?![0-9]))++"  # 1,234,567 or 12,34,567
    r"|[0-9]{1,3}(?:[^\S\n\t][0-9]{3}(?![0-9]|,[0-9]{3}))++"  # 1 234 567
    r"|[0-9]++(?:[_'\u2019][0-9]++)*+)"
    r"(?:(?:\.|,(?=0++\b|[0-9]++[eE]))(?P<part>[0-9]*+))?(?:[eE](?P<power>[-+]?[0-9]{1,3}\b))?"
)
# A word may be in pieces, as in "[C] [M] [Z]". One that ends in a colon is only a label.
_PIECE = rf"(?!{_PLACEHOLDER})(?<![^\W_])[A-Z0-9]++(?![^\W_]|\(| ?[:=])"
_WORD = rf"[\[\]]*+{_PIECE}(?:[\W_]{{1,12}}{_PIECE})*+[\[\]]*+|[\[\]][\[\] ]+[\[\]]"
# These brackets are a part of the word, unlike those of a list such as "[C, M, Z]".
_BRACKETS_INSIDE = re.compile(r"\[\w\]|[\w\]] ?\[|\] ?[\w\]]|^\W+$")
_CAPTION = re.compile(
    r"(?i)\b(?:the|final|answers?|results?|solutions?|output|is|are|tops?|of|crates|stacks"
    r"|message|info|debug|done|test|example|input|ok|took|time|elapsed|in|running"
    r"|to|for|on|my|your|puzzle|crane|stack)\b"
)


class Printed(NamedTuple):
    """One value in a program's output."""

    value: Answer | Fraction  # letters are in capitals
    text: str  # as the program spelled it
    before: str = ""  # the text between the previous value and this one
    last_place: int = 0  # in a form such as 4.3e+14, what its last digit is worth
    is_placeholder: bool = False  # it is something like "???", and has no value
    is_larger_of_two: bool = False  # the program printed both players' counts

    def is_sized_like(self, right: Answer) -> bool:
        """Is this about as long as the right answer, as most wrong answers are?"""
        leeway = len(right) // 2 if isinstance(right, str) else max(1, length(right) // 4)
        return not self.is_placeholder and abs(length(self.value) - length(right)) <= leeway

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


def letters(text: str) -> str:
    """Only the letters and digits of a text, in capitals."""
    return re.sub(r"[\W_]", "", text).upper()


def comparable(answer: Answer) -> Answer:
    return letters(answer) if isinstance(answer, str) else answer


def length(answer: Answer | Fraction) -> int:
    return len(answer if isinstance(answer, str) else in_full(abs(int(answer))))


def values_in(text: str, rights: Collection[Answer]) -> list[Printed]:
    """Every value of the same type as the right answers, and every placeholder, in order."""
    if words := [right for right in rights if isinstance(right, str)]:
        return _words_in(text, words)
    found = list(_numbers(text, rights))
    # Beside another number, a small fraction is most likely a timing with no unit.
    whole = [p for p in found if not (isinstance(p.value, Fraction) and p.value < 999)]
    return whole or found


def _words_in(text: str, rights: list[str]) -> list[Printed]:
    size = len(rights[0])
    text = _CAPTION.sub(lambda word: word[0] if word[0] in rights else word[0].lower(), text)
    if not (found := list(_words(text, size))):
        # No word is in capitals. Words of the right length may be answers, but prose is not.
        plain = _CAPTION.sub("", text.rpartition(":")[2])
        lengths = [len(word) for word in re.findall(r"\w+", plain)]
        is_prose = len(lengths) > 1 and not set(lengths) <= {1, size}
        return [] if is_prose else list(_words(plain.upper(), size))
    if len(found) > 2 and all(length(printed.value) == 1 for printed in found):
        word = "".join(str(printed.value) for printed in found)  # as in "Stack 1: C Stack 2: M"
        return [Printed(word, word)]
    return [p for p in found if not re.fullmatch(r"[0-9]+|.", str(p.value))] or found


def _matches(pattern: str, text: str) -> Iterator[tuple[re.Match[str], Printed]]:
    """Each match or placeholder, together with a Printed that has no value yet."""
    end = 0
    for match in re.finditer(f"(?P<placeholder>{_PLACEHOLDER})|{pattern}", text):
        before, end = text[end : match.start()], match.end()
        yield match, Printed("", match[0], before, is_placeholder=bool(match["placeholder"]))


def _numbers(text: str, rights: Collection[Answer]) -> Iterator[Printed]:
    groups_digits = not re.search(r"[0-9]{5}", text)
    for match, printed in _matches(_NUMBER, text):
        if printed.is_placeholder:
            yield printed
        elif _are_several(match[0], rights, groups_digits):
            for n, piece in enumerate(re.split("[ ,]", match[0])):
                yield Printed(int(piece), piece, " " if n else printed.before)
        else:
            digits, fraction = re.sub(r"\D", "", match["whole"]), match["part"] or ""
            power = int(match["power"] or 0)
            value = Fraction(
                Decimal(f"{'-' if match['sign'] else ''}{digits}.{fraction}e{power}")
            )
            yield printed._replace(
                value=int(value) if value.denominator == 1 else value,
                text=match[0].rstrip("."),
                last_place=10 ** max(0, power - len(fraction)) if match["power"] else 0,
            )


def _are_several(spelled: str, rights: Collection[Answer], groups_digits: bool) -> bool:
    """Is "88 998" two numbers, and not one? A one-line field turns newlines into spaces."""
    if not re.fullmatch(r"[0-9]{1,3}(?:[ ,][0-9]{3}){1,9}", spelled):
        return False
    pieces, joined = re.split("[ ,]", spelled), int(letters(spelled))
    if joined in rights:
        return False
    if len(pieces) == 2 and any(int(piece) in rights for piece in pieces):
        return True
    is_too_long = len(pieces) == 2 and length(joined) > max(map(length, rights))
    return " " in spelled and (is_too_long or not groups_digits)


def _words(text: str, size: int) -> Iterator[Printed]:
    """The words in capitals. `size` is the number of letters that an answer should have."""
    for match, printed in _matches(rf"-1\b|{_WORD}", text):
        if printed.is_placeholder or match[0] in map(str, NOT_FOUND):
            yield printed._replace(is_placeholder=True)
            continue
        words = _joined(match[0], size)
        for n, word in enumerate(words):
            has_brackets = len(words) == 1 and _BRACKETS_INSIDE.search(match[0])
            yield Printed(
                word, match[0] if has_brackets else word, " " if n else printed.before
            )


def _joined(spelled: str, size: int) -> list[str]:
    """Make answers of neighbouring pieces: "C M Z" is one answer, and "CMZ MCD" is two."""
    pieces = re.findall(r"[A-Z0-9]+", spelled)
    whole = "".join(pieces)
    if len(spelled) < size and len(pieces) == 2 and len(pieces[0]) == len(pieces[1]) > 1:
        return pieces  # two answers to a smaller input, such as the worked example
    if len(whole) <= size or whole.isdigit():
        return [whole]
    if len(whole) == len(pieces):  # it was printed letter by letter
        return [whole[:size], whole[size:]] if len(whole) == 2 * size else [whole]
    words = [""]
    for piece in pieces:  # an empty stack may have left a space inside a word
        if words[-1] and len(words[-1] + piece) > size:
            words.append("")
        words[-1] += piece
    # Loose letters before a whole answer are usually the stacks, printed for debugging.
    unbroken = [word for word in words if word in pieces and len(word) > 1]
    return unbroken if unbroken and sum(len(piece) == 1 for piece in pieces) > 2 else words

"""From a file as someone saved it to plain text. Every line keeps its number."""

import codecs
import re
from collections.abc import Iterator

from aoc_helpers.catalogue import PUZZLES, Listing, candidates
from aoc_helpers.errors import InputError, quote

MAX_BYTES = 256_000_000
MAX_DIGITS = 100
NUMBER = rf"(-?[0-9]{{1,{MAX_DIGITS}}}+)"

_OPENING_FENCE = re.compile(r"\s*+((`{3,}|~{3,})(?:[ \t]*[A-Za-z]+)?)[ \t]*\n")
_NOT_INPUTS = {
    r"<(!doctype|html|head|body|meta|pre|\?xml|!--)": "a web page (HTML)",
    r"\{\\rtf": "a rich text (RTF) document",
    r".*please log ?in": "the site's request to log in",
    r".*before it unlocks": "the site's reply that the puzzle is still locked",
    r"(http\S* )?[45]\d\d:? +[a-z]": "a server's error reply",
}
_SAVE_AGAIN = "Open your input in the browser while logged in, and save it as plain text."


def tidy(source: str | bytes) -> str:
    """Decode, and undo what browsers, clipboards and editors do to any kind of text."""
    if len(source) > MAX_BYTES:
        raise InputError(f"the input is over the limit of {MAX_BYTES // 10**6} MB")
    text = source if isinstance(source, str) else _decode(source)
    text = text.lstrip("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        number = line_number(text, text.index("\0"))
        raise InputError(f"this is binary data, not plain text. {_SAVE_AGAIN}", number)
    for no_break_space in "\u00a0\u2007\u202f":
        text = text.replace(no_break_space, " ")
    return _without_fence(text)


def _decode(data: bytes) -> str:
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode("utf-16")
        if b"\0" in data[:2]:
            return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    except UnicodeDecodeError:
        raise InputError(f"this is damaged UTF-16, or not text. {_SAVE_AGAIN}") from None
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Right for an old editor's no-break spaces; any other stray byte is refused by line.
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1")


def _without_fence(text: str) -> str:
    if opening := _OPENING_FENCE.match(text):
        body, _, last_line = text[opening.end(1) :].rstrip().rpartition("\n")
        if last_line.strip() == opening[2]:
            return text[: opening.start(1)] + body
    return text


def _opening(text: str) -> str:
    """The first few lines, once they are known not to be something else saved by mistake."""
    if not (first := re.search(r"\S", text)):
        raise InputError("the input is empty")
    opening = text[first.start() : first.start() + 1000]
    for pattern, what in _NOT_INPUTS.items():
        if re.match(pattern, opening, re.IGNORECASE):
            raise InputError(f"this is {what}, not a puzzle input. {_SAVE_AGAIN}")
    return "\n".join(opening.split("\n")[:12])


def recognise(text: str) -> Listing:
    """Which puzzle is this tidied text an input for?"""
    if found := candidates(_opening(text)):
        return found[0]
    number, line = next(numbered_lines(text))
    titles = ", ".join(puzzle.title for puzzle in PUZZLES)
    raise InputError(f"{quote(line)} does not begin an input for any of: {titles}", number)


def read_as(folder: str, source: str | bytes) -> str:
    """Tidy an input for one puzzle, and refuse it if it is plainly something else."""
    text = tidy(source)
    found = candidates(_opening(text))
    if found and found[0].folder != folder:
        wanted = next(puzzle for puzzle in PUZZLES if puzzle.folder == folder)
        raise InputError(f"this looks like an input for {found[0].title}, not {wanted.title}")
    return text


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, without its indent and trailing spaces."""
    number, position = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", position, line.start())
        position = line.start()
        yield number, line[0].rstrip()


def line_number(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def not_understood(line: str, number: int, expected: str) -> InputError:
    if re.search(rf"[0-9]{{{MAX_DIGITS + 1}}}", line[:10_000]):
        cause = f"has a number that is over the limit of {MAX_DIGITS} digits"
    else:
        cause = f"is incomplete or not understood; expected {expected}"
    return InputError(f"{quote(line)} {cause}", number)

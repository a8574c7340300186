"""Turning a file, however it was saved, into plain text whose lines keep their numbers."""

import re

from aoc_helpers._input.lines import line_number
from aoc_helpers._input.wrong_file import (
    SAVE_AGAIN,
    refuse_encrypted_or_pointer,
    refuse_non_input,
)
from aoc_helpers.errors import InputError

MAX_BYTES = 256_000_000

# If the library may choose among all encodings, it mistakes Latin-1 for other code pages.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "latin_1"]
_OPENING_FENCE = re.compile(r"\s*+((`{3,}|~{3,})(?:[ \t]*[A-Za-z]+)?)[ \t]*\n")


def tidy(source: str | bytes) -> str:
    """Undo what browsers, clipboards and editors do to text, or refuse what is no input."""
    if len(source) > MAX_BYTES:
        raise InputError(f"the input is over the limit of {MAX_BYTES // 10**6} MB")
    text = (source if isinstance(source, str) else _decode(source)).lstrip("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    for no_break_space in "\u00a0\u2007\u202f":
        text = text.replace(no_break_space, " ")
    text = _without_fence(text)
    refuse_encrypted_or_pointer(text[:200].lstrip())
    if "\0" in text:
        number = line_number(text, text.index("\0"))
        raise InputError(f"this is binary data, not plain text. {SAVE_AGAIN}", number)
    refuse_non_input(text)
    return text


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import in a browser, so only for bytes

    refuse_encrypted_or_pointer(data[:200].decode("latin_1"))  # one character for each byte
    # At its usual threshold, the library would reject a drawing for having so many symbols.
    if (match := from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()) is None:
        raise InputError(f"this is binary data or damaged text. {SAVE_AGAIN}")
    return str(match)


def _without_fence(text: str) -> str:
    if opening := _OPENING_FENCE.match(text):
        body, _, last_line = text[opening.end(1) :].rstrip().rpartition("\n")
        if last_line.strip() == opening[2]:
            return text[: opening.start(1)] + body
    return text

"""Telling the reader's own lines from ours and Python's."""

import linecache
import os
from functools import lru_cache
from pathlib import Path
from traceback import walk_tb

_KIT = Path(__file__).parents[1]
# The standard library is found from a real module, since in a browser `sysconfig` is wrong.
_LIBRARIES = [Path(os.__file__).parent, _KIT, _KIT.with_name("aoc_helpers")]
_INSTALLED = {"site-packages", "dist-packages"}
MOST_LINES = 3


@lru_cache(maxsize=1024)
def is_readers(filename: str) -> bool:
    """Did the reader write this file or cell, or is it part of a library or of Python?"""
    file = Path(filename)
    is_installed = not _INSTALLED.isdisjoint(file.parts)
    # Compiled code, such as some of NumPy's, names a source file that is in no folder here.
    is_compiled = filename.startswith("<frozen") or file.suffix == ".pyx"
    return not (is_installed or is_compiled or any(map(file.is_relative_to, _LIBRARIES)))


def readers_lines(error: BaseException) -> list[str]:
    """The last three of the reader's lines that were running when the error was raised."""
    places = [
        (frame.f_code.co_filename, number, frame.f_code.co_name)
        for frame, number in walk_tb(error.__traceback__)
        if is_readers(frame.f_code.co_filename)
    ]
    # Each is given once, since a runaway recursion repeats its line a thousand times.
    innermost_first = list(dict.fromkeys(reversed(places)))[:MOST_LINES]
    return [_quoted(*place) for place in reversed(innermost_first)]


def _quoted(filename: str, number: int | None, function: str) -> str:
    code = linecache.getline(filename, number or 0).strip()
    return f"  line {number}, in {function}" + (f":\n    {code}" if code else "")

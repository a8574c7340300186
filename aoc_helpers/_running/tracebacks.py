"""Telling the reader's own lines from ours and Python's."""

import sysconfig
from functools import lru_cache
from pathlib import Path
from traceback import extract_tb

_NOT_THE_READERS = [
    Path(__file__).parents[1],
    *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")),
]


@lru_cache(maxsize=1024)
def is_readers(filename: str) -> bool:
    is_installed = any(map(Path(filename).is_relative_to, _NOT_THE_READERS))
    return not is_installed and not filename.startswith("<frozen")


def readers_lines(error: BaseException) -> list[str]:
    """The last three of the reader's lines that were running when the error was raised."""
    lines = [
        f"  line {frame.lineno}, in {frame.name}"
        + (f":\n    {frame.line}" if frame.line else "")
        for frame in extract_tb(error.__traceback__)
        if is_readers(frame.filename)
    ]
    # Each is given once, since a runaway recursion repeats its line a thousand times.
    return list(dict.fromkeys(reversed(lines)))[:3][::-1]

"""Finding the reader's own lines in a traceback."""

import sysconfig
from pathlib import Path
from traceback import extract_tb

_NOT_THE_READERS = [
    Path(__file__).parents[1],
    *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")),
]


def readers_lines(error: BaseException) -> list[str]:
    lines = [
        f"  line {frame.lineno}, in {frame.name}"
        + (f":\n    {frame.line}" if frame.line else "")
        for frame in extract_tb(error.__traceback__)
        if not any(map(Path(frame.filename).is_relative_to, _NOT_THE_READERS))
        and not frame.filename.startswith("<frozen")
    ]
    # The innermost few, each once: a runaway recursion repeats its line a thousand times.
    return list(dict.fromkeys(reversed(lines)))[:3][::-1]

"""Giving a pasted script the reader's input, wherever it looks, and keeping what it prints.

This makes files at any path that the script names. In a browser, they exist only in memory.
"""

import builtins
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

INPUT_FILE = "input.txt"
MOST_PRINTED_BYTES = 3000
# A script may ask whether a file exists before it reads it. We say yes only to a name like
# these, since it may as well be asking about a folder or about a cache of its own.
_DATA_NAME = re.compile(r"(?i).*\.(txt|in|input|dat|data|csv)|input\d*")
_real_open, _real_os_open, _real_stat = open, os.open, os.stat


class _InputServer:
    """Stand-ins for the functions that look at a file. Each first makes a missing data file."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.made: list[Path] = []  # the files and folders, outermost first
        self.is_serving = True  # a library may keep one of our stand-ins after the run
        self._provide(INPUT_FILE)
        self._input_file = os.path.abspath(INPUT_FILE)

    def open(self, file: Any, mode: str = "r", *others: Any, **named: Any) -> Any:
        if self.is_serving and file in (0, "/dev/stdin", Path("/dev/stdin")):
            file = _real_os_open(self._input_file, os.O_RDONLY)
        elif "r" in mode:
            self._provide(file)
        return _real_open(file, mode, *others, **named)

    def os_open(self, path: Any, flags: int, *others: Any, **named: Any) -> int:
        if not flags & (os.O_WRONLY | os.O_CREAT):
            self._provide(path)
        return _real_os_open(path, flags, *others, **named)

    def stat(self, path: Any, **named: Any) -> os.stat_result:
        if _DATA_NAME.fullmatch(os.path.basename(str(path))):
            self._provide(path)
        return _real_stat(path, **named)

    def _provide(self, name: Any) -> None:
        if not self.is_serving or isinstance(name, int):
            return
        file = Path.cwd() / os.fsdecode(name)
        if file.suffix == ".py" or os.access(file, os.F_OK):
            return
        for folder in reversed(file.parents):
            if not os.access(folder, os.F_OK):
                folder.mkdir()
                self.made.append(folder)
        with _real_open(file, "w", encoding="utf-8", errors="replace") as copy:
            copy.write(self._text)
        self.made.append(file)

    def remove_files(self) -> None:
        """Otherwise the next run would find this run's input."""
        self.is_serving = False
        for path in reversed(self.made):
            with suppress(OSError):  # the script may have moved it, or added files of its own
                path.rmdir() if path.is_dir() else path.unlink()


@contextmanager
def serving_input(text: str) -> Iterator[None]:
    """The text is standard input, and also any file that is to be read but does not exist."""
    with ExitStack() as afterwards:
        server = _InputServer(text)
        afterwards.callback(server.remove_files)
        stdin = afterwards.enter_context(open(INPUT_FILE, encoding="utf-8"))
        stand_ins: list[tuple[object, str, object]] = [
            (sys, "stdin", stdin),
            (builtins, "open", server.open),
            (io, "open", server.open),
            (os, "open", server.os_open),
            (os, "stat", server.stat),
        ]
        for module, name, stand_in in stand_ins:
            afterwards.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, stand_in)
        yield


class Printed(io.BufferedIOBase):
    """Keeps only the end of what is written to it, since a script may print without end."""

    def __init__(self) -> None:
        self._end, self._is_cut = b"", False

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        whole = self._end + bytes(data)
        self._end = whole[-MOST_PRINTED_BYTES:]
        self._is_cut |= len(whole) > MOST_PRINTED_BYTES
        return len(data)

    def as_stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def text(self) -> str:
        return ("…" if self._is_cut else "") + self._end.decode(errors="replace")

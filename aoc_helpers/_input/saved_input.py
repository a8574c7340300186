"""The reader's own input, kept as plain text in `inputs/mine/` from one day to the next."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

import IPython

from aoc_helpers._input.text import MAX_BYTES
from aoc_helpers._input.writing import write_new
from aoc_helpers.errors import InputError

MAX_LESSON_BYTES = 100_000  # a larger input would stall the lessons' slow methods
# A folder that this environment variable names is never read or written. The tests and
# tools/refresh.py set it, so that a maintainer's own input cannot get into a stored lesson.
IGNORED = "AOC_NOTEBOOKS_IGNORE"
_FOLDER_AT_IMPORT = Path.cwd()


def notebook_folder() -> Path:
    """The folder that the notebook lies in, whatever `os.chdir` has done since it opened."""
    if not (shell := IPython.get_ipython()):
        return Path.cwd()
    started = Path(shell.starting_dir)
    # Some kernels, such as JupyterLite's, start elsewhere and then move to the lessons.
    is_among_lessons = folder_for(started).parent.is_dir()
    return started if is_among_lessons else _FOLDER_AT_IMPORT


def folder_for(notebooks: Path) -> Path:
    """Where to save inputs: in the `inputs` folder beside these notebooks, or one level up."""
    homes = (home for home in (notebooks, notebooks.parent) if (home / "inputs").is_dir())
    return next(homes, notebooks) / "inputs" / "mine"


class SavedInput:
    """The files that hold the reader's input for one puzzle.

    A pasted input's file has a digest of its content in its name. If the two no longer match,
    the reader has edited the file, and we must not delete it.
    """

    def __init__(self, name: str) -> None:
        self._name, self._folder = name, folder_for(notebook_folder())
        self._is_ignored = str(self._folder.resolve()) == os.environ.get(IGNORED)
        self._set_aside = self._folder / f"{name}-use-ours"  # empty: it only has to be there

    def outlasts_the_kernel(self) -> bool:
        """JupyterLite stores what is in /drive. Without a service worker, there is no such
        folder, and every file is only in Python's memory.
        """
        return sys.platform != "emscripten" or self._folder.is_relative_to("/drive")

    def file(self) -> Path | None:
        """The file to use: the last paste, or else a NAME.txt that the reader put there."""
        files = [*self._pastes(), self._folder / f"{self._name}.txt"]
        return None if self._is_ignored else next(filter(os.path.isfile, files), None)

    def keep(self, content: bytes) -> None:
        """Save a paste, and delete the earlier ones that the reader has not edited."""
        if self._is_ignored:
            raise PermissionError(0, f"{IGNORED} names its folder")
        earlier = self._pastes()
        write_new(self._folder / ".gitignore", b"*\n")
        for number in count(1 + max(map(_number_of, earlier), default=0)):
            name = f"{self._name}-pasted-{number}-{_digest(content)}.txt"
            if write_new(self._folder / name, content):
                break
        for file in earlier:
            with suppress(OSError):  # one that we cannot read may have been edited, so it stays
                if file.stem.endswith(_digest(file.read_bytes())):
                    file.unlink()
        self.set_aside(False)

    def is_set_aside(self) -> bool:
        return not self._is_ignored and os.path.exists(self._set_aside)

    def set_aside(self, aside: bool) -> None:
        if aside:
            write_new(self._set_aside, b"")
        elif self.is_set_aside() and not self._set_aside.stat().st_size:
            self._set_aside.unlink()

    def _pastes(self) -> list[Path]:
        """Newest first."""
        files = self._folder.glob(f"{self._name}-pasted-*-{'[0-9a-f]' * 8}.txt")
        return sorted(filter(os.path.isfile, files), key=_number_of, reverse=True)


def _number_of(paste: Path) -> int:
    number = paste.stem.split("-")[-2]
    return int(number) if number.isdecimal() else 0


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:8]


def shown(file: Path) -> str:
    """A saved file's name without the reader's full path, which a notebook would store."""
    return f"inputs/mine/{file.name}"


def read_file(file: Path) -> bytes:
    """A file's content. Of one that is over the limit, it is just enough to show that."""
    try:
        with file.open("rb") as opened:
            return opened.read(min(file.stat().st_size, MAX_BYTES) + 1)
    except OSError as error:
        raise InputError(f"the file could not be opened ({error.strerror})") from None


def why_too_large(file: Path) -> str:
    """Why a lesson cannot run on a file of this size, or "" if it can."""
    if file.stat().st_size <= MAX_LESSON_BYTES:
        return ""
    return f"it is over the limit of {MAX_LESSON_BYTES // 1000} kB for a lesson's slow methods"

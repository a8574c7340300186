"""A reader's own copy of the lessons: writing it, and noticing when ours have moved on."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from aoc_helpers._input.shipped_files import HOME, inputs, lessons
from aoc_helpers._input.writing import write_new

COPY_FOLDER = "aoc-lessons"
# The digest of each lesson as we ship it. In a clone, the reader may have changed the file.
DIGESTS = Path(__file__).with_name("lessons.sha256")
# Under this key, a lesson's metadata holds the fingerprint that it had when we shipped it.
# A reader's edits leave that alone, so it still says which edition their copy began as.
EDITION = "aoc_notebooks_edition"
_IGNORE_ALL = (
    b"# Git ignores this folder, since a saved lesson holds pictures of your input.\n*\n"
)


def is_clone(folder: Path) -> bool:
    """Is this the project's own folder, whose notebooks git tracks?"""
    return all((folder / part).exists() for part in ("aoc_helpers/__init__.py", "notebooks"))


def folder_to_open(here: Path) -> Path:
    """Where the reader's copy is, or will be made, when the command is run from `here`."""
    if (here / lessons()[0]).exists() and not is_clone(here):
        return here
    if (here / COPY_FOLDER).exists():
        return here / COPY_FOLDER
    # HOME is a clone too, if uv or conda runs us from one.
    return next(filter(is_clone, [here, *here.parents, HOME]), here) / COPY_FOLDER


def take_from_clone(folder: Path) -> bool:
    """If this is a clone's new copy, give it the clone's notebooks and inputs as they stand.

    It appears whole or not at all, because a half-made one would never get the rest. Returns
    whether it was made.
    """
    if folder.exists() or folder.name != COPY_FOLDER or not is_clone(folder.parent):
        return False
    with TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        write_new(Path(scratch, ".gitignore"), _IGNORE_ALL)
        draft = Path(scratch, folder.name)
        for part in ("notebooks", "inputs"):
            shutil.copytree(folder.parent / part, draft / part, copy_function=shutil.copy)
        draft.rename(folder)
    return True


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy what `folder` lacks. Returns how many files were written, and how many kept."""
    # A folder that was there before may hold other work of the reader's, which git should see.
    if not folder.exists() or folder.resolve().name == COPY_FOLDER:
        write_new(folder / ".gitignore", _IGNORE_ALL)
    names = lessons() + inputs()
    written = sum(write_new(folder / name, (HOME / name).read_bytes()) for name in names)
    write_new(folder / "inputs" / "mine" / ".gitignore", b"*\n")
    return written, len(names) - written


def shipped_digests() -> dict[Path, str]:
    rows = map(str.split, DIGESTS.read_text(encoding="utf-8").splitlines())
    return {Path(lesson): digest for digest, lesson in rows}


def unchanged_lessons(folder: Path) -> list[Path]:
    """The lessons in this folder that are byte for byte as we ship them."""
    files = {folder / lesson: digest for lesson, digest in shipped_digests().items()}
    return [file for file in files if file.is_file() and digest_of(file) == files[file]]


def digest_of(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()


def fingerprint(notebook: dict[str, Any]) -> str:
    """A short digest of what a notebook's cells say. Their outputs do not affect it."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return sha256(json.dumps(sources).encode()).hexdigest()[:16]


def condition(folder: Path, lesson: Path) -> Literal["current", "older", "too old", "damaged"]:
    """How does the reader's copy of this lesson compare with ours? An older one still runs."""
    try:
        notebook = json.loads((folder / lesson).read_bytes())
        if _editions(notebook) & _editions(json.loads((HOME / lesson).read_bytes())):
            return "current"
    except (OSError, ValueError, LookupError, TypeError):
        return "damaged"
    # Every lesson makes a Lesson, which came with version 0.3.0. We run none from before then.
    makes_a_lesson = any("Lesson(" in "".join(cell["source"]) for cell in notebook["cells"])
    return "older" if makes_a_lesson else "too old"


def _editions(notebook: dict[str, Any]) -> set[str]:
    """The fingerprint that a notebook has now, and the one that it had when we shipped it."""
    return {fingerprint(notebook), notebook["metadata"].get(EDITION)} - {None}

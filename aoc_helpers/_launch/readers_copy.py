"""A reader's own copy of the lessons: writing it, and noticing when ours have moved on."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from aoc_helpers._input.shipped_files import HOME, inputs, lessons
from aoc_helpers._input.writing import write_new

# The digest of each lesson as we ship it. In a clone, the reader may have changed the file.
DIGESTS = Path(__file__).with_name("lessons.sha256")
# Under this key, a lesson's metadata holds the fingerprint that it had when we shipped it.
# A reader's edits leave that alone, so it still says which edition their copy began as.
EDITION = "aoc_notebooks_edition"


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy what `folder` lacks. Returns how many files were written, and how many kept."""
    names = lessons() + inputs()
    written = sum(write_new(folder / name, (HOME / name).read_bytes()) for name in names)
    write_new(folder / "inputs" / "mine" / ".gitignore", b"*\n")
    return written, len(names) - written


def shipped_digests() -> dict[Path, str]:
    rows = map(str.split, DIGESTS.read_text(encoding="utf-8").splitlines())
    return {Path(lesson): digest for digest, lesson in rows}


def digest_of(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()


def fingerprint(notebook: dict[str, Any]) -> str:
    """A short digest of what a notebook's cells say. Their outputs do not affect it."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return sha256(json.dumps(sources).encode()).hexdigest()[:16]


def condition(folder: Path, lesson: Path) -> Literal["current", "older", "damaged"]:
    """How does the reader's copy of this lesson compare with ours?"""
    try:
        theirs = json.loads((folder / lesson).read_bytes())
        editions = fingerprint(theirs), theirs["metadata"].get(EDITION)
    except (OSError, ValueError, LookupError, TypeError):
        return "damaged"
    ours = fingerprint(json.loads((HOME / lesson).read_bytes()))
    return "current" if ours in editions else "older"

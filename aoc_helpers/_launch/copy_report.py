"""Making the reader's copy from the command line, and telling them what it holds."""

from itertools import count
from pathlib import Path

from aoc_helpers._input.shipped_files import lessons
from aoc_helpers._launch.readers_copy import (
    condition,
    copy_lessons,
    shipped_digests,
    take_from_clone,
    unchanged_lessons,
)
from slow_to_fast.wording import plural

_EDITS_WERE_TAKEN = """\
Your edits are in that copy. They are also still in the clone's own notebooks, where they would
stop a `git pull`, and where a commit could publish your input. To put those aside, run:

    git stash push -- notebooks
"""
_ABOUT_COPIES_THAT_ARE = {
    "older": "There are newer lessons than your {}. Yours still work, and are kept.",
    "too old": (
        "These lessons of yours are from before version 0.3.0: {}.\n"
        "They are kept, and open with all your edits, but do not expect them to run."
    ),
    "damaged": "These are not whole notebooks: {}. Rename or delete one to get it afresh.",
}


def copy_and_report(folder: Path, version: str) -> None:
    if take_from_clone(folder):
        print(f"Your notebooks and inputs are now in {folder.name}, which git ignores.")
        if len(unchanged_lessons(folder.parent)) < len(shipped_digests()):
            print(_EDITS_WERE_TAKEN)
    written, kept = copy_lessons(folder)
    print(f"The lessons are in {folder} ({plural(written, 'file')} written, {kept} kept).")
    conditions = {lesson: condition(folder, lesson) for lesson in lessons()}
    for kind, message in _ABOUT_COPIES_THAT_ARE.items():
        if of_this_kind := [lesson for lesson in conditions if conditions[lesson] == kind]:
            print("\n" + message.format(", ".join(lesson.name for lesson in of_this_kind)))
    if outdated := [lesson for lesson in conditions if conditions[lesson] != "current"]:
        _offer_newer(folder, outdated, version)


def _offer_newer(folder: Path, outdated: list[Path], version: str) -> None:
    # They go inside the reader's folder, so that JupyterLab's file browser shows both. A pull
    # can change the lessons and not the version, so its folder may hold older ones already.
    for number in count(1):
        beside = folder / (f"lessons-{version}" + (f"-{number}" if number > 1 else ""))
        if not beside.exists():
            print("To get the current lessons beside your own, run:")
            print(f'\n    aoc-notebooks copy "{beside}"\n')
            return
        if all(condition(beside, lesson) == "current" for lesson in outdated):
            print(f"You have the newer ones in {beside}\n")
            return

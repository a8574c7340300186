"""The `aoc-notebooks` command."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from aoc_helpers import files
from aoc_helpers.answers import in_full
from aoc_helpers.errors import InputError
from aoc_helpers.text import MAX_BYTES, recognise, tidy

COPY_FOLDER = "aoc-lessons"


def main() -> int:
    arguments = sys.argv[1:]
    try:
        if not arguments or (arguments[0][:1] == "-" and arguments[0] not in ("-h", "--help")):
            open_lessons(arguments)
        elif (call := _command_line().parse_args(arguments)).command == "copy":
            copy(Path(call.DIR))
        else:
            solve(call.FILE)
    except InputError as error:
        print(f"aoc-notebooks: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"aoc-notebooks: {error.filename or 'error'}: {error.strerror}", file=sys.stderr)
        return 1
    return 0


def _command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="aoc-notebooks",
        description="With no command, opens the lessons in JupyterLab; "
        "options such as --no-browser go on to Jupyter.",
    )
    commands = parser.add_subparsers(dest="command")
    copier = commands.add_parser("copy", help="write an editable copy; overwrites nothing")
    copier.add_argument("DIR", help="the folder to write to")
    solver = commands.add_parser("solve", help="print both answers for a puzzle input")
    solver.add_argument("FILE", help="the input, or - for standard input")
    return parser


def solve(name: str) -> None:
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        text = tidy(file.read(MAX_BYTES + 1))
    solver = import_module(f"aoc_helpers.{recognise(text).folder}")
    puzzle = solver.parse(text)
    print(f"Part 1: {in_full(solver.part1(puzzle))}", flush=True)  # part 2 may have no answer
    print(f"Part 2: {in_full(solver.part2(puzzle))}")


def copy(folder: Path) -> None:
    written, kept = files.copy_lessons(folder)
    report = f"The lessons are in {folder.resolve()} ({written} files written, {kept} kept)."
    encoding = sys.stdout.encoding  # which may not be able to spell the folder's name
    print(report.encode(encoding, "replace").decode(encoding), flush=True)


def open_lessons(jupyter_options: list[str]) -> None:
    from jupyterlab.labapp import LabApp  # slow to import, and `solve` has no use for it

    first_lesson = files.lessons()[0]
    if not files.INSTALLED:
        folder = files.HOME
    else:
        folder = Path() if first_lesson.exists() else Path(COPY_FOLDER)
    copy(folder)
    defaults = {
        "ServerApp.root_dir": folder.resolve(),
        "LabApp.default_url": f"/lab/tree/{first_lesson.as_posix()}",
        # An upload travels as one message, which by default may be only 10 MB.
        "ServerApp.tornado_settings": {"websocket_max_message_size": 2 * MAX_BYTES},
    }
    given = {option.split("=")[0] for option in jupyter_options}
    if "--notebook-dir" in given:
        given |= {"--ServerApp.root_dir", "--LabApp.default_url"}
    options = [
        f"--{name}={value}" for name, value in defaults.items() if f"--{name}" not in given
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in given:
        options.append("--allow-root")
    LabApp.launch_instance(options + jupyter_options)  # type: ignore[no-untyped-call]

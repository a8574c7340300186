"""The `aoc-notebooks` command."""

import argparse
import io
import os
import sys
from pathlib import Path

from aoc_helpers import __version__
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers._input.text import MAX_BYTES, tidy
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError
from aoc_helpers.puzzles import recognise

# The statuses that a shell gives a program that Ctrl-C, or a closed pipe, has ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal may not be able to spell a folder's name.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would write again at exit
        return PIPE_CLOSED
    except InputError as error:
        _complain(str(error))
        return 1
    except OSError as error:
        _complain(f"{error.filename or 'error'}: {error.strerror or error}")
        return 1
    return 0


def _complain(message: str) -> None:
    print(f"aoc-notebooks: {message}", file=sys.stderr)


def _run(arguments: list[str]) -> None:
    if "--version" in arguments:
        print(f"aoc-notebooks {__version__}")
    elif not arguments or (arguments[0][:1] == "-" and arguments[0] not in ("-h", "--help")):
        open_lessons(arguments)
    elif (call := _command_line().parse_args(arguments)).command == "copy":
        copy(Path(call.DIR))
    else:
        solve(call.FILE)


def _command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="aoc-notebooks",
        description="With no command, opens the lessons in JupyterLab; "
        "options such as --no-browser go on to Jupyter.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command")
    # Windows shells, and quotes in any shell, leave a "~" as it is.
    copier = commands.add_parser("copy", help="write an editable copy; overwrites nothing")
    copier.add_argument("DIR", type=os.path.expanduser, help="the folder to write to")
    solver = commands.add_parser("solve", help="print both answers for a puzzle input")
    solver.add_argument(
        "FILE", type=os.path.expanduser, help="the input, or - for standard input"
    )
    return parser


def solve(name: str) -> None:
    with open(0 if name == "-" else name, "rb") as file:  # 0 is standard input
        text = tidy(file.read(MAX_BYTES + 1))
    record = recognise(text)
    puzzle = record.parse(text)
    for note in record.notes(puzzle):
        _complain(note)
    for part in (1, 2):  # one at a time, since part 2 may have no answer
        print(f"Part {part}: {in_full(record.solve(puzzle, part))}")


def copy(folder: Path) -> None:
    from aoc_helpers._launch.copy_report import copy_and_report  # `solve` has no use for it

    copy_and_report(folder.resolve(), __version__)


def open_lessons(jupyter_options: list[str]) -> None:
    from aoc_helpers._launch.launcher import launch, names_a_folder  # this is slow to import
    from aoc_helpers._launch.readers_copy import folder_to_open

    if names_a_folder(jupyter_options):
        launch(HOME, jupyter_options)
    else:
        copy(folder := folder_to_open(Path.cwd()))
        launch(folder, jupyter_options)

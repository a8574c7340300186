"""The `why-slow` command. It needs only the standard library."""

import argparse
import os
import shutil
import sys
from contextlib import suppress

from slow_to_fast.errors import CheckError
from slow_to_fast.waste.watcher import Watcher
from slow_to_fast.waste.why_slow import SCRIPT_SECONDS, watch_script


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="why-slow",
        description="Runs a slow Python script, stops it, and says what work it wastes."
        " Press Ctrl-C to have the report at once.",
    )
    parser.add_argument("--seconds", type=float, default=SCRIPT_SECONDS, help="the time limit")
    parser.add_argument("script", help="the file to run, as `python` would")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="these go on to the script")
    call = parser.parse_args()
    if not call.seconds > 0:
        parser.error("--seconds must be above 0")
    del sys.path[0]  # the script's folder takes the place of ours
    # The script may close or replace its standard output, so the report has a copy of it.
    with open(os.dup(1), "w", encoding=sys.stdout.encoding, errors="replace") as screen:
        try:
            report = watch_script(call.script, call.arguments, call.seconds, _show_progress)
        except CheckError as error:
            print(f"why-slow: {error}", file=sys.stderr)
            return 1
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        _draw_at_right("")
        print(f"\n{report}", file=screen)
    return 0


def _show_progress(watcher: Watcher) -> None:
    _draw_at_right(f"watching: {watcher.seconds():.0f} s, {watcher.program.work():,.0f} steps")


def _draw_at_right(words: str) -> None:
    """On a terminal, write at the end of the line, out of the way of the script's output."""
    if os.isatty(2):
        column = max(1, shutil.get_terminal_size().columns - 42)
        os.write(2, f"\x1b7\x1b[{column}G{words:>41}\x1b8".encode())


if __name__ == "__main__":
    sys.exit(main())

"""Errors that are meant to be read by someone who is still learning Python."""

QUOTED_LENGTH = 70


class PlainError(Exception):
    """An error that a notebook shows as its message, with no traceback to wade through."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


class InputError(PlainError, ValueError):
    """An input that cannot be answered. `line` counts from 1; None if no line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line


class CheckError(PlainError, AssertionError):
    """A reader's function is wrong, or too slow."""


def quote(line: str) -> str:
    """A line of input, cut short, with invisible characters spelled out."""
    line = line.strip(" \t\n")
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line[:QUOTED_LENGTH])
    return f'"{shown}..."' if len(line) > QUOTED_LENGTH else f'"{shown}"'

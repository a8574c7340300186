"""The error for a puzzle input that we cannot answer."""

from slow_to_fast.errors import PlainError


class InputError(PlainError, ValueError):
    """An input that cannot be answered. `line` counts from 1; None if no line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line

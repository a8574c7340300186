"""Errors that are meant to be read by someone who is still learning Python."""


class PlainError(Exception):
    """An error that a notebook shows as its message, with no traceback to wade through."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


class ArgumentError(PlainError, ValueError):
    """One of the kit's functions was given something that it cannot work with."""


class CheckError(PlainError, AssertionError):
    """A reader's function is wrong, or too slow."""


class OverBudgetError(PlainError):
    """A method has used all the steps that it was allowed."""

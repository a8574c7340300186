"""Wording that the lessons need, beside the kit's."""

from decimal import Decimal


def in_full(answer: int | str) -> str:
    """An answer as text, with every digit, however many there are."""
    # str(int) refuses more than 4,300 digits, and lifting that limit would affect the caller.
    return answer if isinstance(answer, str) else str(Decimal(answer))


def sentence(text: str) -> str:
    """The text with a full stop, unless it ends in an error's message that has one already."""
    return text if text.endswith((".", "?")) else f"{text}."

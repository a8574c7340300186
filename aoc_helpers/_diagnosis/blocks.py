"""The pieces of a reply. A notebook shows them as plain text, and the site as HTML."""

import re
from collections.abc import Iterable
from textwrap import fill, indent
from typing import NamedTuple

WIDTH = 88  # characters in a line of plain text


class Paragraph(NamedTuple):
    words: str
    has_gap: bool = False  # it begins a new subject, so an empty line comes before it

    def as_text(self) -> str:
        text = fill(self.words, WIDTH, break_long_words=False, break_on_hyphens=False)
        return f"\n{text}" if self.has_gap else text


class Item(NamedTuple):
    """An item of a list. A nested one belongs to the item above it."""

    words: str
    is_nested: bool = False

    @property
    def sentence(self) -> str:
        return self.words[0].upper() + self.words[1:]

    def as_text(self) -> str:
        # No line may break beside an operator, or the "- 1" of "start - 1" would look like a
        # new item. So those spaces are replaced by "\0" while the text is wrapped.
        glued = re.sub(r" ([-+*/%<>=]+) ", "\0\\1\0", self.sentence)
        margin = "    " if self.is_nested else ""
        item = fill(
            f"- {glued}", WIDTH - len(margin), subsequent_indent="  ", break_on_hyphens=False
        )
        return indent(item.replace("\0", " "), margin)


class TinyInput(NamedTuple):
    """An input for the reader to try, and the steps to its answer."""

    heading: str
    text: str
    steps: str

    def as_text(self) -> str:
        steps = indent(self.steps, "  ")
        return f"\n--- {self.heading} ---\n\n{self.text}\nStep by step:\n{steps}"


Block = Paragraph | Item | TinyInput


def as_text(blocks: Iterable[Block]) -> str:
    return "\n".join(block.as_text() for block in blocks).lstrip("\n")

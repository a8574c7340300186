"""Where the book puts a notebook's heading. The build uses this too."""

import re
from html import unescape


def anchor_in_book(in_jupyter: str) -> str:
    """Sphinx names a heading's anchor in lower case, and with no punctuation."""
    return "-".join(re.findall(r"[a-z0-9]+", unescape(in_jupyter).lower()))


def address_in_book(notebook: str, anchor_in_jupyter: str) -> str:
    """Such as "04_find_the_trick.html#keep-counts"."""
    return f"{notebook.removesuffix('.ipynb')}.html#{anchor_in_book(anchor_in_jupyter)}"

"""A Sphinx extension that marks each line of code with its indent, for code.css to wrap it.

It adds only tags and no characters, so code that is copied from the page is unchanged.
"""

import re
from typing import Any

from sphinx.application import Sphinx

_BLOCK = re.compile(r"(?P<opening><pre\b[^>]*>)(?P<lines>.*?)(?=</pre>)", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")
_LINE = re.compile(
    # In a listing by why_slow, a count and a line number come before the code.
    r'(?:(?P<count><span style="background[^>]*>[^<]*</span>)(?P<number> +\d+  ))?'
    r"(?P<tags>(?:<[^>]*>)*)(?P<indent> *)(?P<code>.*)"
)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _mark_page)


def _mark_page(
    app: Sphinx, name: str, template: str, context: dict[str, Any], page: object
) -> None:
    if "body" in context:
        context["body"] = _BLOCK.sub(_marked_block, context["body"])


def _marked_block(block: re.Match[str]) -> str:
    # A line must close its own tags, but why_slow's heading ends on the line after it.
    lines = block["lines"].replace("\n</b>", "</b>\n").split("\n")
    return block["opening"] + "\n".join(map(_marked_line, lines))


def _marked_line(line: str) -> str:
    if not _TAG.sub("", line):
        return line
    count, number, tags, indent, code = _LINE.fullmatch(line).groups()
    gutter = ""
    if count:
        gutter = f'<span class="aoc-gutter">{count}<span>{number}</span></span>'
    # A long call with no spaces in it may wrap after an opening bracket.
    code = code.replace("(</span>", "(</span><wbr>")
    return (
        f'<span class="aoc-line" style="--indent:{len(indent)}ch">{gutter}{tags}'
        f'<span class="aoc-indent">{indent}</span>{code}</span>'
    )

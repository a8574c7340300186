"""An explorer's cell as HTML: native inputs above its picture, for explorers.js to wake."""

import ast
import json
from collections.abc import Iterator
from html import escape
from itertools import count
from typing import Any

from nbformat import NotebookNode

from tools.website.live import bridge
from tools.website.sources import SiteError

SCRIPT = (
    '<link rel="stylesheet" href="live/live.css">'
    '<script type="module" src="live/explorers.js"></script>'
)
_STATUS = (
    '<p class="aoc-status" role="status"><progress aria-label="Loading" hidden></progress>'
    "<span>The first touch of a control downloads {}.</span></p>"
)


def live_explorer(puzzle: str, cell: NotebookNode) -> str:
    code = ast.unparse(ast.parse(cell.source))  # without its comments
    try:
        explorer = bridge.explorer_of(puzzle, code)
        rows = [list(map(bridge.describe, row)) for row in bridge.rows_of(explorer)]
    except (NameError, SyntaxError, TypeError) as error:
        raise SiteError(f"`{code}` cannot run on a page: {error}") from None
    still, _ = explorer._stills()[0]
    if still["text/html"] != cell.outputs[0].data["text/html"]:
        raise SiteError(f"on a page, `{code}` would not start on its stored picture")
    groups = (f"{cell.id}-{number}" for number in count())  # radio buttons need a shared name
    controls = "".join(_row(row, groups) for row in rows)
    status = _STATUS.format("Python and matplotlib" if explorer.chart else "Python")
    return (
        '<div class="aoc-explorer no-search"'
        f' data-puzzle="{puzzle}" data-code="{escape(code)}">'
        f'<div class="aoc-controls">{controls}</div>{status}'
        f'<div class="aoc-diagram">{bridge.diagram_of(explorer)}</div>'
        f'<p class="aoc-words">{escape(explorer.caption)}</p>'
        f"{_chart(cell.outputs[1], explorer.alt) if explorer.chart else ''}</div>"
    )


def _chart(output: NotebookNode, alt: str) -> str:
    address = f"data:image/png;base64,{output.data['image/png'].strip()}"
    return f'<img class="aoc-chart" src="{address}" alt="{escape(alt)}">'


def _row(controls: list[dict[str, Any]], groups: Iterator[str]) -> str:
    """A label such as "crane:" shares a box with its radio buttons, so they wrap together."""
    parts: list[str] = []
    for before, control in zip([None, *controls], controls):
        html = _control(control, next(groups))
        if control["kind"] == "choice" and before and _introduces(before):
            html = f'<span class="aoc-labelled">{parts.pop()}{html}</span>'
        parts.append(html)
    return f'<div class="aoc-row">{"".join(parts)}</div>'


def _introduces(control: dict[str, Any]) -> bool:
    """The other kind of label is the number beside a slider."""
    return control["kind"] == "label" and control["label"].endswith(":")


def _control(control: dict[str, Any], group: str) -> str:
    kind, label = control["kind"], escape(control["label"])
    match kind:
        case "slider":
            return _slider(control)
        case "choice":
            options = "".join(
                f"<label>{_input('radio', n == control['value'], name=group, value=n)}"
                f"{escape(name)}</label>"
                for n, name in enumerate(control["names"])
            )
            return f'<span data-kind="choice" role="radiogroup">{label}{options}</span>'
        case "checkbox":
            box = _input("checkbox", control["value"])
            return f'<label data-kind="checkbox">{box}{label}</label>'
        case "button" | "play":
            return f'<button data-kind="{kind}" type="button">{label}</button>'
    return f'<span data-kind="label">{label}</span>'


def _slider(control: dict[str, Any]) -> str:
    label, names, value = escape(control["label"]), control["names"], control["value"]
    track = _input(
        "range", min=control["min"], max=control["max"], value=value, aria_label=label
    )
    readout = ""
    if control["has_readout"]:
        words = escape(names[value] if names else f"{value:,}")
        width = max(map(len, names or [f"{control['max']:,}"]))
        readout = f'<span class="aoc-readout" style="width:{width}ch">{words}</span>'
    data = f'data-kind="slider" data-names="{escape(json.dumps(names))}"'
    return f"<label {data}>{label}{track}{readout}</label>"


def _input(kind: str, checked: bool = False, **attributes: object) -> str:
    """Autocomplete is off, or after a reload a browser would put back the reader's values."""
    listed = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f'<input type="{kind}" autocomplete="off" {listed}{" checked" if checked else ""}>'

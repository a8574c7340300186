"""The bridge between any explorer and a page of the book.

The explorer's own widgets hold its state, with no notebook attached to them. This describes
them as plain data, and passes on what the reader does. The build uses it too, to write the
controls into the page.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

import ipywidgets as widgets

from aoc_helpers._explorers.explorer import Explorer
from aoc_helpers._input.shipped_files import HOME


@cache
def explorer_of(puzzle: str, code: str) -> Explorer:
    """Run a cell's call, such as `explorers.odds(puzzle)`, without the cells above it.

    It may use the names below, and any of the puzzle's reference solvers.
    """
    reference = import_module(f"aoc_helpers.{puzzle}")
    names = {
        "explorers": import_module(f"aoc_helpers.{puzzle}.explorers"),
        "reference": reference,
        "story": reference.parse((HOME / f"inputs/{puzzle}_example.txt").read_bytes()),
        "puzzle": reference.parse((HOME / f"inputs/{puzzle}_full.txt").read_bytes()),
    }
    return eval(code, vars(reference.solvers) | names)


def rows_of(explorer: Explorer) -> list[list[Any]]:
    parts = explorer.children[0].children
    return [list(part.children) for part in parts if isinstance(part, widgets.HBox)]


def describe(control: Any) -> dict[str, Any]:
    """A widget as plain data. For a choice among names, the value is the chosen one's index."""
    label = control.description
    match control:
        case widgets.Play():
            label, playing = "Pause" if control.playing else "Play", control.playing
            return _data("play", label, value=playing, interval=control.interval)
        case widgets.IntSlider():
            scale = {"value": control.value, "min": control.min, "max": control.max}
            return _data("slider", label, **scale, names=[], has_readout=control.readout)
        case widgets.SelectionSlider():
            scale = {"value": control.index, "min": 0, "max": len(control.options) - 1}
            return _data("slider", label, **scale, names=_names(control), has_readout=True)
        case widgets.ToggleButtons():
            return _data("choice", label, value=control.index, names=_names(control))
        case widgets.Checkbox():
            return _data("checkbox", label, value=control.value)
        case widgets.Button():
            return _data("button", label)
        case widgets.Label():
            return _data("label", control.value)
    raise TypeError(f"a page has no native input for a {type(control).__name__}")


def _data(kind: str, label: str, **details: Any) -> dict[str, Any]:
    return {"kind": kind, "label": label, **details}


def _names(control: Any) -> list[str]:
    """The options' names, whether they were given as a dictionary, as pairs or as a list."""
    return [str(each[0] if isinstance(each, tuple) else each) for each in control.options]


def diagram_of(explorer: Explorer) -> str:
    """The SVG that the notebook would be showing, if there is one."""
    picture = re.search(r"(?s)<svg.*</svg>", explorer.children[0].children[-1].value)
    return picture[0] if picture else ""


def touch(puzzle: str, code: str, touches: Iterable[tuple[int, str, Any]]) -> str:
    """Do what the reader did, and return the explorer's whole state as JSON.

    A touch is a control's number, an action ("set", "click" or "tick"), and a value to set.
    """
    explorer = explorer_of(puzzle, code)
    controls = [control for row in rows_of(explorer) for control in row]
    for number, action, value in touches:
        _apply(controls[number], action, value)
    png = explorer.children[-1].value if explorer.chart else b""
    state = {
        "diagram": diagram_of(explorer),
        "caption": explorer.caption,
        "chart": f"data:image/png;base64,{b64encode(png).decode()}" if png else "",
        "controls": [describe(control) for control in controls],
    }
    return json.dumps(state)


def _apply(control: Any, action: str, value: Any) -> None:
    if action == "click":
        control.click()
    elif action == "tick":
        control.value += 1
    elif isinstance(control, widgets.Play):
        control.playing = value
    elif control.has_trait("index"):
        control.index = value
    else:
        control.value = value

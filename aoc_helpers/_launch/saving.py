"""Saving a notebook so that its explorers reopen as pictures, not as "model not found"."""

from typing import Any

from aoc_helpers._explorers.explorer import HAS_STILL

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_only_stills(notebook: dict[str, Any]) -> None:
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if HAS_STILL in output.get("metadata", {}):
                output["data"].pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_: object) -> None:
    """Jupyter's hook. It changes only the file: the open notebook's explorers stay live."""
    if model["type"] == "notebook":
        keep_only_stills(model["content"])

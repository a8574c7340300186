"""What the lessons need from Jupyter's server. `jupyter_config/` tells Jupyter to load this.

As an extension, it adds to the reader's own settings, where a command-line option would
replace them.
"""

from typing import Any

from aoc_helpers._explorers.explorer import HAS_STILL
from aoc_helpers._input.text import MAX_BYTES

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(before_save)
    # An upload travels as one message, which by default may be only 10 MB.
    server.web_app.settings.setdefault("websocket_max_message_size", 2 * MAX_BYTES)


def keep_only_stills(notebook: dict[str, Any]) -> None:
    """Drop our widgets, so that an explorer reopens as a picture, not as "model not found"."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if HAS_STILL in output.get("metadata", {}):
                output["data"].pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_: object) -> None:
    """This changes only the file. The explorers in the open notebook stay live."""
    if model["type"] == "notebook":
        keep_only_stills(model["content"])

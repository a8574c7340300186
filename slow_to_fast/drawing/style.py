"""The size and look that all charts share. Importing this does not import matplotlib."""

import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

WIDTH = 8.4  # inches; at 100 dpi this fits a notebook in a window 1280 px wide
DPI = 200  # a chart is shown at half this size, so that it is sharp on a 2× screen

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata

# JupyterLab may run a slider's callback on another thread. If two threads drew at once, one
# could mistake our settings for the reader's, and leave those in place afterwards.
_drawing = threading.RLock()


@contextmanager
def house_style() -> Iterator[None]:
    """Use matplotlib's default settings for now. Both build and draw a figure inside this."""
    with _drawing, import_module("matplotlib.style").context("default"):
        yield


def picture_bundle(png: bytes, alt: str) -> Bundle:
    data = {"image/png": b64encode(png).decode(), "text/plain": alt}
    return data, {"image/png": {"alt": alt, "width": round(WIDTH * 100)}}

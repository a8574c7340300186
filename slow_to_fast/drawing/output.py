"""How a finished chart appears in a notebook. Explorers use this without matplotlib."""

from base64 import b64encode
from typing import Any

WIDTH = 8.4  # inches; at 100 dpi this fits a notebook in a window 1280 px wide
DPI = 200  # a chart is shown at half this size, so that it is sharp on a 2× screen

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata


def picture_bundle(png: bytes, alt: str) -> Bundle:
    data = {"image/png": b64encode(png).decode(), "text/plain": alt}
    return data, {"image/png": {"alt": alt, "width": round(WIDTH * 100)}}

"""The sliders and buttons that explorers share."""

from typing import Any

import ipywidgets as widgets


def slider(label: str, value: int, low: int, high: int, width: int = 0) -> Any:
    """A slider `width` pixels wide, or with no width, one that takes the rest of its row."""
    return widgets.IntSlider(
        value,
        min=low,
        max=high,
        description=label,
        style={"description_width": "initial"},
        layout={"width": f"{width}px"} if width else {"flex": "1 1 0", "width": "auto"},
    )


class PlayButton(widgets.Play):  # type: ignore[misc]
    """Steps a slider along, every `interval` milliseconds."""

    def __init__(self, driven: Any, interval: int) -> None:
        super().__init__(
            driven.value, min=driven.min, max=driven.max, interval=interval, show_repeat=False
        )
        self._link = widgets.jslink((driven, "value"), (self, "value"))
        widgets.dlink((driven, "max"), (self, "max"))

    def close(self) -> None:
        self._link.close()  # a widget in its own right, which would keep the slider alive
        super().close()

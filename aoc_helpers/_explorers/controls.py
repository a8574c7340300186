"""The sliders and buttons that explorers share."""

from typing import Any

import ipywidgets as widgets


def slider(label: str, value: int, low: int, high: int) -> Any:
    """It shares its row, and moves to the next rather than lose its track."""
    return widgets.IntSlider(
        value,
        min=low,
        max=high,
        description=label,
        style={"description_width": "initial"},
        layout={"flex": f"1 1 {150 + 7 * len(label)}px", "width": "auto"},
    )


class PlayButton(widgets.Play):  # type: ignore[misc]
    """Steps a slider along, every `interval` milliseconds."""

    def __init__(self, driven: Any, interval: int) -> None:
        super().__init__(
            driven.value, min=driven.min, max=driven.max, interval=interval, show_repeat=False
        )
        self.layout.flex = "none"
        self._link = widgets.jslink((driven, "value"), (self, "value"))
        widgets.dlink((driven, "max"), (self, "max"))

    def close(self) -> None:
        self._link.close()  # a widget in its own right, which would keep the slider alive
        super().close()

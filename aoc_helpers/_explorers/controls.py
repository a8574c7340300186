"""The sliders and buttons that explorers share."""

from typing import Any

import ipywidgets as widgets


def slider(label: str, value: int, low: int, high: int) -> Any:
    """A slider that shares its row, or moves to the next row if its track gets too short."""
    return widgets.IntSlider(
        value,
        min=low,
        max=high,
        description=label,
        style={"description_width": "initial"},
        layout={"flex": f"1 1 {150 + 7 * len(label)}px", "width": "auto"},
    )


class PlayButton(widgets.Play):  # type: ignore[misc]
    """Moves a slider on by one step every `interval` milliseconds."""

    def __init__(self, driven: Any, interval: int) -> None:
        super().__init__(
            driven.value, min=driven.min, max=driven.max, interval=interval, show_repeat=False
        )
        self.layout.flex = "none"
        self._link = widgets.jslink((driven, "value"), (self, "value"))
        widgets.dlink((driven, "max"), (self, "max"))

    def close(self) -> None:
        self._link.close()  # the link is a widget too, and would keep the slider alive
        super().close()

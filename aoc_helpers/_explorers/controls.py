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
    """Moves a slider on by one step every `interval` milliseconds, until something else does.

    The browser only counts the ticks, and it is Python that moves the slider. If the browser
    moved it, a tick that was already on its way would overwrite a jump that Python had made.
    """

    def __init__(self, driven: Any, interval: int) -> None:
        # The stop button sets the count to 0. We count from 1, so that this is always a change.
        super().__init__(1, max=10**9, interval=interval, show_repeat=False)
        self.layout.flex = "none"
        self._driven = driven
        self._played_to = None
        self.observe(self._tick, "value")
        driven.observe(self._pause_if_moved, "value")

    def _tick(self, change: Any) -> None:
        driven = self._driven
        if change.new == 0:
            self.playing = False
            self.value = 1
            driven.value = driven.min
        elif self.playing:
            self._played_to = driven.value + 1 if driven.value < driven.max else driven.min
            if self._played_to == driven.max:
                self.playing = False
            driven.value = self._played_to

    def _pause_if_moved(self, change: Any) -> None:
        if change.new != self._played_to:
            self.playing = False

    def close(self) -> None:
        self.playing = False  # or the browser would go on sending ticks
        self._driven = None  # or a closed explorer's button would keep the slider alive
        super().close()

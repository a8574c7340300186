"""An explorer: controls, a caption, and one figure that is repainted in place."""

import html
import threading
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from aoc_helpers.canvas import LiveFigure, Rectangle
from aoc_helpers.errors import PlainError
from aoc_helpers.style import WIDTH, picture_bundle, title

# The stock readout is so wide that it leaves a short slider no track to drag along.
_CSS = """<style>
.aoc-explorer .widget-hslider .widget-readout { min-width: 40px; text-align: left }
</style>"""


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Calls `draw(axes, **values of the controls)` on each change; it returns the caption."""

    def __init__(
        self,
        alt: str,
        controls: dict[str, Any],
        rows: Sequence[Sequence[Any]],
        draw: Callable[..., str],
        panels: Sequence[Rectangle],
        height: float,
        caption_lines: int | None = 2,
    ) -> None:
        self.alt, self.controls = alt, controls
        self.draw, self.panels, self.inches_high = draw, panels, height
        self._figure = LiveFigure(panels, height)
        self._lock = threading.RLock()  # JupyterLab may call back from another thread
        self.caption = ""
        # Fixed sizes, so that nothing jumps as the caption and the picture change.
        self._caption = widgets.HTML(layout={"overflow": "auto", "max_height": "400px"})
        if caption_lines:
            self._caption.layout.height = f"{20 * caption_lines + 2}px"
        self.picture = widgets.Image(width=round(WIDTH * 100), height=round(height * 100))
        self.picture.layout.margin = "0"
        super().__init__(
            [
                widgets.HTML(_CSS, layout={"display": "none"}),
                *map(widgets.HBox, rows),
                self._caption,
                self.picture,
            ],
            layout={"max_width": f"{round(WIDTH * 100)}px"},
        )
        self.add_class("aoc-explorer")
        for control in controls.values():
            control.observe(self.refresh, "value")
        self.refresh()

    def refresh(self, _change: object = None) -> None:
        with self._lock:
            self._figure.clear()
            values = {name: control.value for name, control in self.controls.items()}
            try:
                self._say(self.draw(self._figure.axes, **values))
            except PlainError as refusal:
                self._say(str(refusal))
                self._figure.clear()
                for ax in self._figure.axes:
                    ax.set_axis_off()
                title(self._figure.axes[0], "Nothing to draw: see the message above.")
            except Exception as error:
                # JupyterLab hides a callback's traceback in its log, so say so here too.
                self._say(f"{type(error).__name__}: {error}")
                raise
            self.picture.value = self._figure.png()

    def _say(self, caption: str) -> None:
        self.caption = caption
        style = "white-space: pre-wrap; overflow-wrap: anywhere; font: 12px/20px monospace"
        self._caption.value = f'<div style="{style}">{html.escape(caption)}</div>'

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live view, and a still picture for readers who have no kernel."""
        data, metadata = picture_bundle(bytes(self.picture.value), self.alt)
        return super()._repr_mimebundle_(**options) | data, metadata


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


def play_button(driven: Any, interval: int) -> Any:
    play = widgets.Play(driven.value, min=driven.min, max=driven.max, interval=interval)
    play.show_repeat = False
    widgets.jslink((driven, "value"), (play, "value"))
    widgets.dlink((driven, "max"), (play, "max"))
    return play

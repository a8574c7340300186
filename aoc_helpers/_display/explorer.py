"""An explorer: controls, a caption, and one figure that is repainted in place."""

import html
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from aoc_helpers._display.live_figure import LiveFigure, Rectangle
from aoc_helpers._display.picture import picture_bundle
from aoc_helpers._display.reruns import close_on_rerun
from aoc_helpers._display.style import WIDTH, house_style, title
from aoc_helpers.errors import PlainError

# The stock readout is so wide that it leaves a short slider no track to drag along.
_CSS = """<style>
.aoc-explorer .widget-hslider .widget-readout { min-width: 40px; text-align: left }
</style>"""
_ONE_PANEL = ((0.085, 0.16, 0.9, 0.73),)


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Calls `draw(axes, **values of the controls)` on each change; it returns the caption.

    With no `rows`, the controls stand two to a row.
    """

    def __init__(
        self,
        alt: str,
        draw: Callable[..., str],
        controls: dict[str, Any],
        rows: Sequence[Sequence[Any]] = (),
        panels: Sequence[Rectangle] = _ONE_PANEL,
        height: float = 2.8,
        caption_lines: int | None = 2,
    ) -> None:
        self.alt, self.controls = alt, controls
        self.draw, self.panels, self.inches_high = draw, panels, height
        self._figure = LiveFigure(panels, height)
        self.caption = ""
        # Fixed sizes, so that nothing jumps as the caption and the picture change.
        self._caption = widgets.HTML(layout={"overflow": "auto", "max_height": "400px"})
        if caption_lines:
            self._caption.layout.height = f"{20 * caption_lines + 2}px"
        self.picture = widgets.Image(width=round(WIDTH * 100), height=round(height * 100))
        self.picture.layout.margin = "0"
        in_order = list(controls.values())
        rows = rows or [in_order[i : i + 2] for i in range(0, len(in_order), 2)]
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
        close_on_rerun(self)
        for control in in_order:
            control.observe(self.refresh, "value")
        self.refresh()

    @house_style()  # which also keeps two threads from drawing at once
    def refresh(self, _change: object = None) -> None:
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

    def close(self) -> None:
        """Close every part and let go of it, since IPython's `Out` keeps the explorer."""
        if self.comm is not None:
            super().close()
            _close_parts(self)
            self.children, self.controls = (), {}
            del self.draw, self.picture, self._figure, self._caption

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live view, and a still picture for readers who have no kernel."""
        data, metadata = picture_bundle(bytes(self.picture.value), self.alt)
        return super()._repr_mimebundle_(**options) | data, metadata


def _close_parts(widget: Any) -> None:
    own = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    for part in [*own, *getattr(widget, "children", ())]:
        part.close()
        _close_parts(part)

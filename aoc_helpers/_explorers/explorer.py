"""An explorer: controls, and a picture that Python works out again as they change."""

import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import ipywidgets as widgets
from IPython.display import publish_display_data

from aoc_helpers._cells import close_on_rerun
from slow_to_fast.drawing.shapes import Diagram, add_image, svg, to_element
from slow_to_fast.drawing.style import WIDTH, Bundle, picture_bundle
from slow_to_fast.errors import PlainError

if TYPE_CHECKING:
    from aoc_helpers._explorers.live_chart import LiveChart

HAS_STILL = "aoc_still"  # marks our outputs, which can be saved without their widgets
WAKE = "This is a still picture. Choose Run ▸ Run All Cells to wake its controls."
# A slider's usual readout is so wide that it would leave a short slider no track to drag.
_CSS = """<style>
.aoc-explorer .widget-hslider .widget-readout { min-width: 32px; text-align: left }
.aoc-explorer .widget-html-content { min-width: 0 }
</style>"""
_CAPTION_LOOK = "white-space:pre-wrap;overflow-wrap:anywhere;line-height:20px;min-height:40px"
_CODE_LOOK = ";font-family:monospace;font-size:12px;max-height:400px;overflow:auto"


class View(NamedTuple):
    """What an explorer shows for one setting of its controls."""

    caption: str
    diagram: Diagram | None = None
    is_code: bool = False  # use a fixed-width font, so that the columns of a drawing line up
    hides_chart: bool = False


def live_chart(height: float, panel: Sequence[float] = (0.085, 0.17, 0.9, 0.71)) -> "LiveChart":
    """A chart for an explorer. Its panel is (left, bottom, width, height), from 0 to 1."""
    from aoc_helpers._explorers.live_chart import LiveChart  # it imports matplotlib

    return LiveChart(height, panel)


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Whenever a control changes, this calls `draw` and shows the View that it returns.

    `draw` is given each control's value, under the name that the control has in `controls`.
    If there is a `chart`, `draw` should also draw on that chart's axes. `rows` arranges the
    controls; without it they share one row, which wraps.
    """

    def __init__(
        self,
        alt: str,
        draw: Callable[..., View],
        controls: dict[str, Any],
        rows: Sequence[Sequence[Any]] = (),
        chart: "LiveChart | None" = None,
    ) -> None:
        self.alt, self.controls, self.chart, self._draw = alt, controls, chart, draw
        self.view = View("")
        self._lock = threading.RLock()  # JupyterLab may call back from another thread
        self._page = widgets.HTML()
        width = {"max_width": f"{round(WIDTH * 100)}px"}
        wrapping = {"flex_flow": "row wrap"}
        rows = [widgets.HBox(row, layout=wrapping) for row in rows or [[*controls.values()]]]
        styles = widgets.HTML(_CSS, layout={"display": "none"})
        parts = [widgets.VBox([styles, *rows, self._page], layout=width)]
        parts[0].add_class("aoc-explorer")
        if chart:
            parts.append(widgets.Image(layout=width | {"width": "100%", "margin": "0"}))
        super().__init__(parts)
        self.children: tuple[Any, ...]
        close_on_rerun(self)
        for control in controls.values():
            control.observe(self.refresh, "value")
        self.refresh()

    @property
    def caption(self) -> str:
        return self.view.caption

    def refresh(self, _change: object = None) -> None:
        with self._lock, self.chart.redrawing() if self.chart else nullcontext():
            self._update_view()
            if self.chart:
                image, hidden = self.children[-1], self.view.hides_chart
                image.value = b"" if hidden else self.chart.png()
                image.layout.display = "none" if hidden else None

    def _update_view(self) -> None:
        """Show the view for the controls' values, or else why `draw` refused them."""
        try:
            self.view = self._draw(**{name: each.value for name, each in self.controls.items()})
        except PlainError as refusal:
            self.view = View(str(refusal), hides_chart=True)
        except Exception as error:
            # JupyterLab hides a callback's traceback in its log, so say so here too.
            self.view = View(f"{type(error).__name__}: {error}")
            raise
        finally:
            self._page.value = self._html(live=True)

    def _html(self, live: bool) -> str:
        page = Element("div")
        if diagram := self.view.diagram:
            picture = svg(self.alt, diagram.height, [to_element(diagram.scene)])
            if live:
                page.append(picture)
            else:
                add_image(page, picture)
        look = _CAPTION_LOOK + _CODE_LOOK if self.view.is_code else _CAPTION_LOOK
        SubElement(page, "div", style=look).text = (
            self.caption if live else self._still_caption()
        )
        if not live:
            SubElement(page, "em").text = WAKE
        return tostring(page, encoding="unicode", method="html")

    def _still_caption(self) -> str:
        return self.caption

    def close(self) -> None:
        """Close the parts and drop them, because IPython's `Out` keeps the explorer itself."""
        if self.comm is not None:
            super().close()
            _close_parts(self)
            self.children, self.controls, self.chart = (), {}, None
            del self._draw, self._page, self.view

    def _stills(self) -> list[Bundle]:
        """The still pictures that stand in for the widgets when there is no kernel.

        The chart has an output of its own, as a PNG, because nbval does not compare those.
        """
        page = {"text/html": self._html(live=False), "text/plain": self.alt}
        stills: list[Bundle] = [(page, {})]
        if self.chart:
            png = bytes(self.children[-1].value)
            stills.append(picture_bundle(png, self.alt) if png else ({"text/plain": ""}, {}))
        return [(data, metadata | {HAS_STILL: True}) for data, metadata in stills]

    def _ipython_display_(self) -> None:
        for part, (data, metadata) in zip(self.children, self._stills()):
            publish_display_data(part._repr_mimebundle_() | data, metadata)  # type: ignore[no-untyped-call]


def _close_parts(widget: Any) -> None:
    own = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    for part in [*own, *getattr(widget, "children", ())]:
        part.close()
        _close_parts(part)

"""An explorer: controls, and a picture that Python works out again as they change."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import ipywidgets as widgets
from IPython.display import publish_display_data

from aoc_helpers._charts.live_chart import LiveChart
from aoc_helpers._charts.output import WIDTH, Bundle, picture_bundle
from aoc_helpers._charts.style import house_style
from aoc_helpers._explorers.reruns import close_on_rerun
from aoc_helpers._films.shapes import Diagram, add_image, svg, to_element
from aoc_helpers.errors import PlainError

HAS_STILL = "aoc_still"  # marks our outputs, which can be saved without their widgets
WAKE = "This is a still picture. Choose Run ▸ Run All Cells to wake its controls."
# The stock readout is so wide that it leaves a short slider no track to drag along.
_CSS = """<style>
.aoc-explorer .widget-hslider .widget-readout { min-width: 32px; text-align: left }
.aoc-explorer .widget-html-content { min-width: 0 }
</style>"""
_CAPTION_LOOK = "white-space:pre-wrap;overflow-wrap:anywhere;line-height:20px;min-height:40px"
_CODE_LOOK = ";font-family:monospace;font-size:12px;max-height:400px;overflow:auto"


class View(NamedTuple):
    caption: str
    diagram: Diagram | None = None
    is_code: bool = False  # the caption may hold a drawing, whose columns must line up
    hides_chart: bool = False


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Calls `draw(**values of the controls)` on each change, and shows the View it returns.

    If there is a `chart`, `draw` also draws on its axes. With no `rows`, the controls share one
    row, which wraps.
    """

    def __init__(
        self,
        alt: str,
        draw: Callable[..., View],
        controls: dict[str, Any],
        rows: Sequence[Sequence[Any]] = (),
        chart: LiveChart | None = None,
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
        with self._lock:
            if not self.chart:
                self._update()
                return
            with house_style():
                self.chart.clear()
                if not self._update():
                    self.chart.give_up("Nothing to draw: see the message above.")
                image, hidden = self.children[-1], self.view.hides_chart
                image.value = b"" if hidden else self.chart.png()
                image.layout.display = "none" if hidden else None

    def _update(self) -> bool:
        """Whether there was anything to show."""
        try:
            self.view = self._draw(**{name: each.value for name, each in self.controls.items()})
        except PlainError as refusal:
            self.view = View(str(refusal))
            return False
        except Exception as error:
            # JupyterLab hides a callback's traceback in its log, so say so here too.
            self.view = View(f"{type(error).__name__}: {error}")
            raise
        finally:
            self._page.value = self._html(live=True)
        return True

    def _html(self, live: bool) -> str:
        page = Element("div")
        if diagram := self.view.diagram:
            picture = svg(self.alt, diagram.height, [to_element(diagram.scene)])
            (Element.append if live else add_image)(page, picture)
        look = _CAPTION_LOOK + _CODE_LOOK * self.view.is_code
        SubElement(page, "div", style=look).text = self.caption
        if not live:
            SubElement(page, "em").text = WAKE
        return tostring(page, encoding="unicode", method="html")

    def close(self) -> None:
        """Close every part and let go of it, since IPython's `Out` keeps the explorer."""
        if self.comm is not None:
            super().close()
            _close_parts(self)
            self.children, self.controls, self.chart = (), {}, None
            del self._draw, self._page, self.view

    def _stills(self) -> list[Bundle]:
        """What each part shows with no kernel. A chart stays a PNG, which nbval passes over."""
        stills: list[Bundle] = [
            ({"text/html": self._html(live=False), "text/plain": self.alt}, {})
        ]
        charts = [
            (
                picture_bundle(bytes(image.value), self.alt)
                if image.value
                else ({"text/plain": ""}, {})
            )
            for image in self.children[1:]
        ]
        return [(data, metadata | {HAS_STILL: True}) for data, metadata in stills + charts]

    def _ipython_display_(self) -> None:
        for part, (data, metadata) in zip(self.children, self._stills()):
            publish_display_data(part._repr_mimebundle_() | data, metadata)  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **options: Any) -> Bundle:
        data, metadata = self._stills()[0 if self.view.hides_chart else -1]
        return super()._repr_mimebundle_(**options) | data, metadata


def _close_parts(widget: Any) -> None:
    own = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    for part in [*own, *getattr(widget, "children", ())]:
        part.close()
        _close_parts(part)

"""A still figure, and how a notebook shows it."""

import io
from typing import Any

from IPython.display import publish_display_data
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from slow_to_fast.drawing.colours import INK
from slow_to_fast.drawing.output import DPI, WIDTH, picture_bundle
from slow_to_fast.drawing.style import house_style, style_axes


class Picture(Figure):
    """A figure with alt text. Build it in a function that is decorated `@house_style()`."""

    def __init__(self, alt: str, height: float = 3.3) -> None:
        super().__init__(figsize=(WIDTH, height), dpi=100, layout="constrained")
        FigureCanvasAgg(self)
        self.alt = alt

    def panels(self, columns: int = 1, rows: int = 1, **options: Any) -> list[Axes]:
        return [
            style_axes(ax) for ax in self.subplots(rows, columns, squeeze=False, **options).flat
        ]

    def headline(self, finding: str) -> None:
        self.suptitle(finding, x=0.01, ha="left", fontsize=12, color=INK)

    @house_style()
    def draw(self, renderer: RendererBase) -> None:
        super().draw(renderer)

    @house_style()
    def savefig(self, *arguments: Any, **options: Any) -> None:
        super().savefig(*arguments, **options)

    def _ipython_display_(self) -> None:
        # Once a reader has used pyplot, IPython shows every Figure in pyplot's way, and ignores
        # `_repr_mimebundle_`. This method is the only one that it still asks first.
        publish_display_data(*self._repr_mimebundle_())  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        png = io.BytesIO()
        self.savefig(png, format="png", dpi=DPI, metadata={"Software": None})
        return picture_bundle(png.getvalue(), self.alt)

"""A still figure, and how a notebook shows it."""

import io
from typing import Any

from IPython.display import publish_display_data
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from slow_to_fast.drawing.colours import GREY, INK
from slow_to_fast.drawing.style import DPI, WIDTH, Bundle, house_style, picture_bundle


class Picture(Figure):
    """A figure with alt text. Build it in a function that is decorated `@house_style()`."""

    def __init__(self, alt: str, height: float = 3.3) -> None:
        super().__init__(figsize=(WIDTH, height), dpi=100, layout="constrained")
        self.alt = alt

    def panels(self, columns: int = 1, **options: Any) -> list[Axes]:
        grid = self.subplots(ncols=columns, squeeze=False, **options)
        return [style_axes(ax) for ax in grid.flat]

    def headline(self, finding: str) -> None:
        self.suptitle(finding, x=0.01, ha="left", fontsize=12, color=INK)

    @house_style()
    def savefig(self, *arguments: Any, **options: Any) -> None:
        super().savefig(*arguments, **options)

    def _ipython_display_(self) -> None:
        # Once a reader has used pyplot, IPython shows every Figure in pyplot's way, and ignores
        # `_repr_mimebundle_`. This method is the only one that it still asks first.
        publish_display_data(*self._repr_mimebundle_())  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        png = io.BytesIO()
        self.savefig(png, format="png", dpi=DPI, metadata={"Software": None})
        return picture_bundle(png.getvalue(), self.alt)


def style_axes(ax: Axes) -> Axes:
    """Give the axes two grey edges, small labels and ticks at round numbers."""
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)
    ax.tick_params(labelsize=9, color=GREY)
    for axis in (ax.xaxis, ax.yaxis):
        axis.label.set_fontsize(9)
        round_numbers = MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
        axis.set_major_locator(round_numbers)
    return ax

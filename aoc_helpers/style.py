"""The look that all figures share. Nothing here touches pyplot or rcParams."""

import io
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, IdentityTransform

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, PINK, SKY, GOLD = (
    "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#56B4E9", "#E69F00"
)  # fmt: skip
INK, GREY, PALE, WHITE = "#222222", "#8A8A8A", "#E4E4E4", "#FFFFFF"

WIDTH = 8.4  # inches; at 100 dpi this fits a notebook in a window 1280 px wide

Point = tuple[float, float]


class Picture(Figure):
    """A figure with alt text that a notebook shows exactly once, whatever pyplot is doing."""

    def __init__(self, alt: str, height: float = 3.3) -> None:
        super().__init__(figsize=(WIDTH, height), dpi=100, layout="constrained")
        FigureCanvasAgg(self)
        self.alt = alt

    def panels(self, columns: int = 1, rows: int = 1, **options: Any) -> list[Axes]:
        return [dress(ax) for ax in self.subplots(rows, columns, squeeze=False, **options).flat]

    def headline(self, finding: str) -> None:
        self.suptitle(finding, x=0.01, ha="left", fontsize=12, color=INK)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        png = io.BytesIO()
        self.savefig(png, format="png", dpi=150, metadata={"Software": None})
        return picture_bundle(png.getvalue(), self.alt)


def picture_bundle(png: bytes, alt: str) -> tuple[dict[str, Any], dict[str, Any]]:
    data = {"image/png": b64encode(png).decode(), "text/plain": alt}
    return data, {"image/png": {"alt": alt, "width": round(WIDTH * 100)}}


def dress(ax: Axes) -> Axes:
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)
    ax.tick_params(labelsize=9, color=GREY)
    for axis in (ax.xaxis, ax.yaxis):
        axis.label.set_fontsize(9)
        axis.set_major_locator(
            MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
        )
    return ax


def title(ax: Axes, text: str, colour: str = INK, size: float = 10) -> None:
    # A fixed y spares matplotlib from measuring the axis on every frame.
    ax.set_title(text, x=0, y=1, ha="left", fontsize=size, color=colour)


@lru_cache(maxsize=1024)
def _outline(text: str, size: float) -> Path:
    font = FontProperties(
        family="DejaVu Sans Mono" if len(text) == 1 and text.isalpha() else None
    )
    path = TextPath((0, 0), text, size=size, prop=font)
    across = np.asarray(path.vertices)[path.codes != Path.CLOSEPOLY, 0]
    return path.transformed(
        Affine2D().translate(-(across.min() + across.max()) / 2, -0.36 * size)
    )


def stamp(
    ax: Axes,
    centres: Sequence[Point],
    texts: Sequence[str],
    colours: str | Sequence[str] = INK,
    size: float = 9,
) -> None:
    """Many short labels as one artist, which draws far faster than one `Text` each."""
    if texts:
        outlines = PathCollection(
            [_outline(text, size) for text in texts],
            sizes=[1],
            offsets=centres,
            offset_transform=ax.transData,
            transform=IdentityTransform(),
            facecolors=colours,
            linewidths=0,
            zorder=5,
            clip_on=False,
        )
        outlines.set_snap(False)
        outlines.set_in_layout(False)
        ax.add_collection(outlines, autolim=False)


def tiles(
    ax: Axes, centres: Sequence[Point], colours: Any, width: float = 0.9, height: float = 0.9
) -> None:
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)
    rectangles: Any = np.reshape(centres, (-1, 1, 2)) + corners
    ax.add_collection(
        PolyCollection(rectangles, facecolors=colours, linewidths=0), autolim=False
    )


def round_up(value: float) -> float:
    """The next of 10, 15, 20, 30, 45, 70, 100..., so that an axis seldom has to move."""
    scale = 10.0 ** (len(str(int(max(value, 10)))) - 2)
    return next(step * scale for step in (10, 15, 20, 30, 45, 70, 100) if step * scale >= value)

"""Labels, tiles, titles and axis limits that matplotlib can redraw quickly."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, IdentityTransform

from slow_to_fast.drawing.colours import INK
from slow_to_fast.drawing.shapes import Point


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
    """Draw many labels as one set of outlines, which is far faster than one at a time."""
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
    """Draw a rectangle at each centre, all in one go."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)
    rectangles: Any = np.reshape(centres, (-1, 1, 2)) + corners
    ax.add_collection(
        PolyCollection(rectangles, facecolors=colours, linewidths=0), autolim=False
    )


def title(ax: Axes, text: str, colour: str = INK, size: float = 10) -> None:
    # A fixed y spares matplotlib from measuring the axis on every frame.
    ax.set_title(text, x=0, y=1, ha="left", fontsize=size, color=colour)


def round_up(value: float) -> float:
    """The next of 10, 15, 20, 30, 45, 70, 100..., so that an axis seldom has to move."""
    scale = 10.0 ** (len(str(int(max(value, 10)))) - 2)
    return next(step * scale for step in (10, 15, 20, 30, 45, 70, 100) if step * scale >= value)

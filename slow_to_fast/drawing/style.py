"""The look that all figures share, whatever a reader has done to matplotlib's settings."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from matplotlib import rcParams, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from slow_to_fast.drawing.colours import GREY

_LOOKS = [key for key in rcParamsDefault if not key.startswith(("backend", "interactive"))]
# JupyterLab may run a slider's callback on another thread. If two threads drew at once, one
# could mistake our settings for the reader's, and leave those in place afterwards.
_drawing = threading.RLock()


@contextmanager
def house_style() -> Iterator[None]:
    """Use matplotlib's default settings for now. Both build and draw a figure inside this."""
    with _drawing:
        # We put back only the settings that we replaced. rc_context would put back all of them,
        # and so undo any change that the reader's cell makes while we are drawing.
        theirs = {key: rcParams[key] for key in _LOOKS if rcParams[key] != rcParamsDefault[key]}
        rcParams.update({key: rcParamsDefault[key] for key in theirs})
        try:
            yield
        finally:
            rcParams.update(theirs)


def style_axes(ax: Axes) -> Axes:
    """Give the axes two grey edges, small labels and ticks at round numbers."""
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)
    ax.tick_params(labelsize=9, color=GREY)
    for axis in (ax.xaxis, ax.yaxis):
        axis.label.set_fontsize(9)
        axis.set_major_locator(
            MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
        )
    return ax

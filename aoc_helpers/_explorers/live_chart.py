"""A chart that repaints quickly, by redrawing only what has changed."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import PIL.Image
from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from slow_to_fast.drawing.picture import style_axes
from slow_to_fast.drawing.style import DPI, WIDTH, house_style


class LiveChart:
    """Drawing text is slow, so each frame is built in three layers, and two are reused.

    The bottom layer holds the axes and titles that have never changed. The middle one adds the
    axes that have. Both are kept as bitmaps, and only the data on top is drawn every time.
    """

    @house_style()
    def __init__(self, height: float, panel: Sequence[float]) -> None:
        self._canvas: Any = FigureCanvasAgg(Figure(figsize=(WIDTH, height), dpi=DPI))
        self.ax = style_axes(self._canvas.figure.add_axes(panel))  # type: ignore[call-overload]
        self._states: dict[Artist, object] = {}
        self._changeable: set[Artist] = set()
        self._fixed_layer: Any = None
        self._background: Any = None

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Draw the next frame inside this block. It starts with empty axes."""
        with house_style():
            for artist in self._data():
                artist.remove()
            self.ax.title.set_text("")
            yield

    def png(self) -> bytes:
        self._update_background()
        titles = [self.ax.title] if self.ax.title in self._changeable else []
        self._paint(self._background, sorted(self._data() + titles, key=Artist.get_zorder))
        size, rgba = self._canvas.get_width_height(), self._canvas.buffer_rgba()
        png = io.BytesIO()
        PIL.Image.frombuffer("RGBA", size, rgba).convert("RGB").save(
            png, "png", compress_level=1
        )
        return png.getvalue()

    def _data(self) -> list[Artist]:
        return [*self.ax.collections, *self.ax.patches, *self.ax.lines, *self.ax.texts]

    def _update_background(self) -> None:
        states: dict[Artist, object] = {self.ax.title: self.ax.get_title()}
        states |= {axis: _state_of(axis) for axis in (self.ax.xaxis, self.ax.yaxis)}
        changed = {part for part, before in self._states.items() if before != states[part]}
        has_new_changes = not changed <= self._changeable
        self._states, self._changeable = states, self._changeable | changed
        if has_new_changes or self._fixed_layer is None:
            left_out = [*self._changeable, *self._data()]
            for artist in left_out:
                artist.set_visible(False)
            self._canvas.draw()
            for artist in left_out:
                artist.set_visible(True)
            self._fixed_layer, self._background = self._snapshot(), None
        if self._background is None or any(isinstance(part, Axis) for part in changed):
            self._paint(self._fixed_layer, (p for p in self._changeable if isinstance(p, Axis)))
            self._background = self._snapshot()

    def _paint(self, layer: Any, artists: Iterable[Artist]) -> None:
        self._canvas.restore_region(layer)
        for artist in artists:
            self._canvas.figure.draw_artist(artist)

    def _snapshot(self) -> Any:
        return self._canvas.copy_from_bbox(self._canvas.figure.bbox)


def _state_of(axis: Axis) -> object:
    """Everything about an axis that a drawing function changes."""
    ticks = axis.get_major_formatter().format_ticks(list(axis.get_majorticklocs()))
    return tuple(axis.get_view_interval()), axis.get_label_text(), ticks

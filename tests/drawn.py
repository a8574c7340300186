"""Reading back what a figure shows, to hold it against the data that it was given."""

from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.colors import to_hex

from slow_to_fast.drawing.colours import PALE

# A stamped label is only an outline, so conftest.py notes the text that each was made from.
OUTLINES = {}


def colour(value):
    return to_hex(value).upper()


def point(xy):
    return tuple(round(float(n), 3) for n in xy)


def rectangles(ax):
    """The corners and the colour of every tile."""
    for tiles in ax.collections:
        if isinstance(tiles, PolyCollection):
            colours = tiles.get_facecolor()
            for n, path in enumerate(tiles.get_paths()):
                yield path.vertices[:4], colour(colours[n % len(colours)])


def tiles(ax):
    """The colour of each tile that is not plain, by its centre."""
    return {point(at.mean(axis=0)): fill for at, fill in rectangles(ax) if fill != PALE}


def labels(ax):
    """The text of each stamped label, by its centre."""
    return {
        point(centre): OUTLINES[path]
        for stamps in ax.collections
        if isinstance(stamps, PathCollection)
        for centre, path in zip(stamps.get_offsets(), stamps.get_paths(), strict=True)
    }


def points(line):
    return [point(xy) for xy in line.get_xydata()]


def tick_labels(axis):
    return {
        tick: text.get_text() for tick, text in zip(axis.get_ticklocs(), axis.get_ticklabels())
    }

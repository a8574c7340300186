"""The chart of the discs' phases: each one's position at each second."""

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from aoc_helpers._explorers.marks import stamp, tiles, title
from aoc_helpers.discs.diagrams.scenery import MOST_DISCS, colour_of, describe_fall, limit_note
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.solvers import bounces_at
from slow_to_fast.drawing.colours import INK, ORANGE, PALE, WHITE
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.shapes import Point
from slow_to_fast.drawing.style import house_style
from slow_to_fast.wording import in_brief

__all__ = ["phases"]


def draw_phases(ax: Axes, discs: Discs, press: int, first: int, seconds: int) -> None:
    """Each disc's position at each second from `first`, and the capsule's path through them."""
    shown = discs[:MOST_DISCS]
    _draw_positions(ax, shown, first, seconds)
    _draw_capsule(ax, discs, press, first, seconds)
    ax.set_xlim(-0.6, seconds - 0.4)
    ax.set_ylim(len(shown) + 0.6, -0.5)
    ax.set_yticks(range(len(shown) + 1), ["button", *(f"disc {d.depth:.4g}" for d in shown)])
    if first < 10**7:
        every = 1 if seconds < 25 and first < 1000 else 5
        ticks = range(-first % every, seconds, every)
        ax.set_xticks(ticks, [f"{first + t:,}" for t in ticks])
        ax.set_xlabel(f"time in seconds, from {first:,}{limit_note(discs)}")
    else:
        ax.set_xticks(range(0, seconds, 5), [f"+{t}" for t in range(0, seconds, 5)])
        ax.set_xlabel(f"seconds after time {in_brief(first)}{limit_note(discs)}")


def _draw_positions(ax: Axes, discs: Discs, first: int, seconds: int) -> None:
    centres: list[Point] = [(t, row + 1) for row in range(len(discs)) for t in range(seconds)]
    cells = [(d, (d.start + first + t) % d.size) for d in discs for t in range(seconds)]
    tiles(ax, centres, [PALE if position else colour_of(disc) for disc, position in cells])
    if max(disc.size for disc in discs) <= 100:
        numbers = [str(position) for _, position in cells]
        inks = ["#555555" if position else WHITE for _, position in cells]
        stamp(ax, centres, numbers, inks, 10 if seconds < 25 else 7)


def _draw_capsule(ax: Axes, discs: Discs, press: int, first: int, seconds: int) -> None:
    """A ring round each position that the capsule meets, and an orange one where it bounces."""
    shown = discs[:MOST_DISCS]
    stop = bounces_at(discs, press)
    path = [(press - first, 0)] + [
        (press - first + disc.depth, row)
        for row, disc in enumerate(shown, 1)
        if (stop is None or disc.depth <= stop) and press - first + disc.depth < seconds
    ]
    times, rows = zip(*path)
    ring = min(20, 560 / seconds)
    ax.plot(times, rows, "o", color=INK, markersize=ring, markerfacecolor="none", zorder=6)
    links = [
        [(t + 0.36 * (u - t), row + 0.36), (u - 0.36 * (u - t), row + 0.64)]
        for t, u, row in zip(times, times[1:], rows)
    ]
    ax.add_collection(LineCollection(links, colors=INK, zorder=6), autolim=False)
    ax.plot(times[0], 0, "o", color=INK, markersize=ring / 2)
    if stop is not None and stop == shown[len(path) - 2].depth and len(path) > 1:
        ax.plot(
            times[-1], rows[-1], "o", ms=ring + 1, mfc="none", mec=ORANGE, mew=2.5, zorder=7
        )


def draw_around(ax: Axes, discs: Discs, press: int) -> None:
    """The phases just before and after one release."""
    seconds = min(40, 8 + 4 * len(discs))
    draw_phases(ax, discs, press, max(0, press - seconds // 2), seconds)
    title(ax, describe_fall(discs, press), size=12)


@house_style()
def phases(discs: Discs, press: int) -> Picture:
    """Each disc's position over time, with the path of a capsule released at `press`."""
    alt = f"A grid of each disc's position at each second. {describe_fall(discs, press)}."
    picture = Picture(alt, 1.5 + 0.27 * min(len(discs), MOST_DISCS) + 0.25 * (len(discs) < 4))
    draw_around(picture.panels()[0], discs, press)
    return picture

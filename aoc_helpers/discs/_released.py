"""Pictures that today's lessons do not use. Readers' copies of older lessons still do."""

from collections.abc import Sequence
from math import cos, lcm, pi, sin, tau

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import MaxNLocator

from aoc_helpers._explorers.marks import stamp, tiles
from aoc_helpers.discs.diagrams.scenery import MOST_DISCS, colour_of, fate, thinning
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival
from aoc_helpers.errors import InputError
from slow_to_fast.drawing.colours import GREY, INK, ORANGE, PALE
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.shapes import Point
from slow_to_fast.drawing.style import house_style, title

MOST_SECONDS = 300


def _label_rows(ax: Axes, labels: Sequence[str], bottom: float = 0.5) -> None:
    ax.set_ylim(len(labels) + bottom, -0.5)
    ax.set_yticks(range(len(labels)), labels)


def _draw_wheels(ax: Axes, discs: Discs, press: int) -> None:
    """Each disc as it stands when the capsule arrives, at the top of the wheel."""
    stop = bounces_at(discs, press)
    shown = discs[:MOST_DISCS]
    lines, colours, widths = [], [], []
    centres: list[Point] = []
    texts: list[str] = []
    for i, disc in enumerate(shown):
        x, position = 3.2 * (i - (len(shown) - 1) / 2), position_on_arrival(disc, press)
        reached = stop is None or disc.depth <= stop
        slot, gap = pi / 2 - tau * (position / disc.size), 0.3
        angles = [slot + gap + (tau - 2 * gap) * n / 40 for n in range(41)]
        notches = [
            slot + tau * n / disc.size for n in range(1, disc.size if disc.size <= 40 else 0)
        ]
        lines += [[(x + cos(a), sin(a)) for a in angles]]
        lines += [[(x + r * cos(a), r * sin(a)) for r in (0.78, 0.95)] for a in notches]
        colours += [colour_of(disc) if reached else PALE] * (1 + len(notches))
        widths += [4] + [1] * len(notches)
        if reached:
            marker, colour = ("X", ORANGE) if position else ("o", INK)
            ax.plot(x, 1.38 if position else 1, marker, color=colour, markersize=8)
        verdict = "not reached" if not reached else "bounces" if position else "passes"
        centres += [(x, 0), (x, -1.5), (x, -2.05)]
        texts += [f"{position:.4g}", f"disc {disc.depth:.4g}", verdict]
    ax.add_collection(LineCollection(lines, colors=colours, linewidths=widths), autolim=False)
    stamp(ax, centres, texts, size=9)
    ax.set(xlim=(-13, 13), ylim=(-2.4, 1.8), aspect="equal")
    ax.set_axis_off()


@house_style()
def wheels(discs: Discs, press: int) -> Picture:
    """Each disc at the moment that a capsule released at `press` reaches it."""
    picture = Picture(f"The discs as wheels with one slot each. {fate(discs, press)}.", 2.1)
    picture.headline(fate(discs, press) + thinning(discs))
    (ax,) = picture.panels()
    _draw_wheels(ax, discs, press)
    if len(discs) < 5:
        ax.set_xlim(-9, 9)
    return picture


@house_style()
def sieve(discs: Discs, survivors: Sequence[Sequence[int]], seconds: int) -> Picture:
    """`survivors[n]` holds the times below `seconds` that pass the first n + 1 discs."""
    if seconds > MOST_SECONDS or len(discs) > MOST_DISCS:
        raise InputError(
            f"The limit for this plot is {MOST_DISCS} discs and {MOST_SECONDS} seconds."
        )
    finding = "After each disc, the survivors are fewer but still evenly spaced"
    picture = Picture(f"Rows of dots for the release times still possible. {finding}.", 2.6)
    picture.headline(finding)
    (ax,) = picture.panels()
    ax.plot(range(seconds), [0] * seconds, ".", color=GREY, markersize=3)
    for row, (disc, times) in enumerate(zip(discs, survivors), 1):
        ax.plot(times, [row] * len(times), "o", color=colour_of(disc), markersize=5)
        named = times[: 2 + row]
        stamp(ax, [(t, row - 0.35) for t in named], [str(t) for t in named], size=8)
    names = [f"and disc {disc.depth} (size {disc.size})" for disc in discs]
    _label_rows(ax, ["all times", "pass " + names[0][4:], *names[1:]], bottom=-0.5)
    ax.set(xlim=(-2, seconds + 1), xlabel="release time")
    return picture


@house_style()
def remainders(*pairs: tuple[int, int]) -> Picture:
    """For each pair of sizes, the first time that leaves each pair of remainders."""
    if max(map(max, pairs)) > 20:
        raise InputError("The limit for this plot is a size of 20.")
    finding = "Time fills every cell, unless the sizes share a factor"
    picture = Picture(
        f"Grids of remainders, with the first time that gives each. {finding}.", 2.9
    )
    picture.headline(finding)
    for ax, (rows, columns) in zip(picture.panels(len(pairs)), pairs):
        first_time = {(t % columns, t % rows): t for t in range(lcm(rows, columns))}
        cells = [(x, y) for x in range(columns) for y in range(rows)]
        tiles(ax, cells, ["#BFE1F6" if cell in first_time else PALE for cell in cells])
        stamp(ax, list(first_time), [str(t) for t in first_time.values()], size=10)
        ax.set(xlim=(-0.6, columns - 0.4), ylim=(rows - 0.4, -0.6), aspect="equal")
        ax.set(xlabel=f"time % {columns}", ylabel=f"time % {rows}")
        ax.xaxis.set_major_locator(MaxNLocator(columns + 1, integer=True))
        title(ax, f"sizes {rows} and {columns}: {len(first_time)} of {len(cells)} cells")
    return picture

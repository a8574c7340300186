"""The chart of the stacks' heights."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.ticker import MaxNLocator

from aoc_helpers._charts.picture import Picture
from aoc_helpers._charts.style import house_style, title
from aoc_helpers._films.colours import GREEN, INK
from aoc_helpers.stacks._released import both_cranes, filmstrip, quarter_turn
from aoc_helpers.stacks.solvers import Place

__all__ = ["both_cranes", "filmstrip", "heights", "quarter_turn"]

MOST_STACKS, MOST_POINTS = 20, 600


def draw_heights(
    ax: Axes, heights: Sequence[Sequence[int]], every: int = 1, path: Sequence[Place] = ()
) -> None:
    """Draw a row for each stack. From one entry of `heights` to the next is `every` moves."""
    thinning = max(1, ceil((len(heights) - 1) / MOST_POINTS))
    table = np.array(heights[::thinning])[:, :MOST_STACKS].T
    tallest = max(1, table.max())
    moves = np.arange(table.shape[1]) * thinning * every
    outline = np.concatenate([moves[:1], moves, moves[-1:]])
    rows = [
        np.column_stack([outline, label + 0.45 - 0.9 * np.pad(row, 1) / tallest])
        for label, row in enumerate(table, 1)
    ]
    ax.add_collection(PolyCollection(rows, color="#BDBDBD" if path else GREEN, linewidths=0.5))
    if path:
        levels = [
            i + 1.45 - 0.9 * (now[i] - depth - 0.5) / tallest
            for now, (i, depth) in zip(heights, path)
        ]
        ax.plot(levels, color=INK, linewidth=1, drawstyle="steps-post")
    xlabel = "moves made"
    if thinning * every > 1:
        xlabel += f"; thinned to one move in {thinning * every:,}"
    if len(heights[0]) > MOST_STACKS:
        xlabel += f"; first {MOST_STACKS} stacks only"
    ax.set(xlim=(0, max(1, (len(heights) - 1) * every)), ylim=(len(table) + 0.55, 0.45))
    ax.set(xlabel=xlabel, ylabel="stack")
    ax.yaxis.set_major_locator(MaxNLocator(11, integer=True, min_n_ticks=1))
    black = " In black: the followed crate." if path else ""
    title(ax, f"Stack heights: a full row is {tallest:,} crates.{black}")


@house_style()
def heights(heights: Sequence[Sequence[int]], path: Sequence[Place] = ()) -> Picture:
    """Each stack's height at the start and after every move, and perhaps one crate's path."""
    finding = "Stacks pile up and empty, again and again"
    if path:
        jumps = sum(before[0] != after[0] for before, after in pairwise(path))
        finding = f"This crate is carried in only {jumps:,} of {len(path) - 1:,} moves"
    picture = Picture(f"A row for each stack shows its height over the moves. {finding}.", 3.9)
    picture.headline(finding)
    draw_heights(picture.panels()[0], heights, path=path)
    return picture

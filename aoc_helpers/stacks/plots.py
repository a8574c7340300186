"""The chart of the stacks' heights."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.ticker import FixedFormatter, FixedLocator, MaxNLocator

from aoc_helpers._explorers.marks import stamp, title
from aoc_helpers.stacks.diagrams.numbering import MOST_STACKS
from aoc_helpers.stacks.solvers import Place
from slow_to_fast.drawing.colours import INK
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.style import house_style
from slow_to_fast.wording import plural

__all__ = ["heights"]

MOST_POINTS = 600
_ACROSS, _DOWN = 1.1, 1.3  # from one panel to the next, where a panel is 1 wide and 1 high
_INCHES_A_TICK = 0.13  # the least room that a number on the scale of heights needs


class HeightPanels:
    """A small chart for each stack, all to the same scales.

    They share one Axes, because an explorer redraws that far faster than it would twelve.
    """

    def __init__(self, ax: Axes, stacks: range, moves: int, tallest: int) -> None:
        self.ax, self.stacks = ax, stacks
        self._moves, self._tallest = max(1, moves), max(1, tallest)
        self._rows = ceil(len(stacks) / (3 if len(stacks) <= 9 else 4))
        self._columns = ceil(len(stacks) / self._rows)

    def at(self, stack: int, made: Any, height: Any) -> tuple[Any, Any]:
        """Where a stack's height after `made` moves is drawn. Both numbers may be arrays."""
        row, column = divmod(stack, self._columns)
        return column * _ACROSS + made / self._moves, height / self._tallest - row * _DOWN

    def draw_scales(self) -> None:
        """Name each panel, number the left and bottom edges, and rule a line at each height."""
        ax = self.ax
        inches = ax.bbox.height / ax.figure.dpi / (self._rows * _DOWN)
        levels = _round_numbers(self._tallest, min(6, max(2, int(inches / _INCHES_A_TICK))))
        moves = _round_numbers(self._moves, 5 if self._moves < 1000 else 2)
        top_row, left_column = self.stacks[: self._columns], self.stacks[:: self._columns]
        across = {self.at(stack, n, 0)[0]: f"{n:,}" for stack in top_row for n in moves}
        up = {self.at(stack, 0, n)[1]: f"{n:,}" for stack in left_column for n in levels}
        for axis, ticks in ((ax.xaxis, across), (ax.yaxis, up)):
            axis.set_major_locator(FixedLocator(list(ticks)))
            axis.set_major_formatter(FixedFormatter(list(ticks.values())))
        right, bottom = (self._columns - 1) * _ACROSS + 1, (1 - self._rows) * _DOWN
        ax.set(xlim=(-0.02, right + 0.02), ylim=(bottom - 0.02, _DOWN - 0.04))
        ax.spines[["left", "bottom"]].set_visible(False)
        rules = [
            [self.at(stack, 0, level), self.at(stack, self._moves, level)]
            for stack in self.stacks
            for level in levels
        ]
        lines = LineCollection(rules, colors=INK, alpha=0.25, linewidths=0.5)
        ax.add_collection(lines, autolim=False)
        names = [f"stack {stack + 1}" for stack in self.stacks]
        stamp(ax, [self._heading(stack, 0.16) for stack in self.stacks], names)

    def _heading(self, stack: int, share: float) -> tuple[float, float]:
        """A point in the gap above a panel, which is `share` of the way along it."""
        return self.at(stack, share * self._moves, 1.12 * self._tallest)

    def draw_cursor(self, made: int, heights: Sequence[int], colour: str) -> None:
        """Mark one moment in every panel, and write each stack's height at that moment."""
        lines = [[self.at(n, made, 0), self.at(n, made, self._tallest)] for n in self.stacks]
        self.ax.add_collection(LineCollection(lines, colors=colour), autolim=False)
        dots = [self.at(stack, made, heights[stack]) for stack in self.stacks]
        self.ax.plot(*zip(*dots), "o", color=colour, markersize=4, clip_on=False)
        readings = [f"now {heights[stack]:,}" for stack in self.stacks]
        stamp(self.ax, [self._heading(stack, 0.6) for stack in self.stacks], readings, colour)

    def draw_path(self, heights: Sequence[Sequence[int]], path: Sequence[Place]) -> None:
        """Draw one crate's level, in the panel of whichever stack it is on at the time."""
        points = []
        for made, (now, (stack, depth)) in enumerate(zip(heights, path)):
            if stack not in self.stacks or (made and stack != path[made - 1][0]):
                points.append((np.nan, np.nan))  # a gap, since the crate has left a panel
            if stack in self.stacks:
                points.append(self.at(stack, made, now[stack] - depth - 0.5))
        self.ax.plot(*zip(*points), ".-", color=INK, linewidth=1, markersize=2)


def _round_numbers(most: int, gaps: int) -> list[int]:
    """Round numbers from 0 up to `most`, with no more than `gaps` steps between them."""
    ticks = MaxNLocator(gaps, integer=True, steps=[1, 2, 2.5, 5, 10]).tick_values(0, most)
    return [int(tick) for tick in ticks if tick <= most]


def draw_heights(
    ax: Axes,
    heights: Sequence[Sequence[int]],
    every: int = 1,
    path: Sequence[Place] = (),
    peaks: Sequence[int] = (),
) -> HeightPanels:
    """Draw a panel for each stack. From one row of `heights` to the next is `every` moves.

    Rows that skip moves may miss a stack's greatest height, so give those as `peaks`.
    """
    count = len(heights[0])
    stacks = range(min(count, MOST_STACKS))
    thinning = max(1, ceil((len(heights) - 1) / MOST_POINTS))
    table = np.array([row[: len(stacks)] for row in heights[::thinning]]).T
    tallest = max(max(row[: len(stacks)]) for row in ([peaks] if peaks else heights))
    panels = HeightPanels(ax, stacks, (len(heights) - 1) * every, tallest)
    moves = np.arange(table.shape[1]) * thinning * every
    outline = np.concatenate([moves[:1], moves, moves[-1:]])
    areas = [
        np.column_stack(panels.at(stack, outline, np.pad(row, 1)))
        for stack, row in zip(stacks, table)
    ]
    colour = "#BDBDBD" if path else "#5CC1A5"
    ax.add_collection(PolyCollection(areas, color=colour, linewidths=0.5), autolim=False)
    panels.draw_scales()
    xlabel = "moves made"
    if thinning * every > 1:
        xlabel += f"; thinned to one move in {thinning * every:,}"
    if len(stacks) < count:
        xlabel += f"; stacks 1 to {len(stacks)} of {count:,}"
    ax.set(xlabel=xlabel, ylabel="height in crates")
    finding = f"The tallest of these stacks reaches {plural(tallest, 'crate')}."
    if path:
        panels.draw_path(heights, path)
        finding += " The followed crate is in black."
    title(ax, finding)
    return panels


@house_style()
def heights(heights: Sequence[Sequence[int]], path: Sequence[Place] = ()) -> Picture:
    """Each stack's height at the start and after every move, and perhaps one crate's path."""
    finding = f"How the stacks' heights change over {plural(len(heights) - 1, 'move')}"
    if path:
        jumps = sum(before[0] != after[0] for before, after in pairwise(path))
        finding = f"This crate is carried in {jumps:,} of {plural(len(path) - 1, 'move')}"
    alt = f"A panel for each stack shows its height over the moves. {finding}."
    picture = Picture(alt, 4.8 if len(heights[0]) > 3 else 3.3)
    picture.headline(finding)
    draw_heights(picture.panels()[0], heights, path=path)
    return picture

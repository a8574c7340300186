"""Charts of the universes, and of what it costs to count them."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import log10
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from aoc_helpers._explorers.marks import round_up, stamp, tiles, title
from aoc_helpers.dice.parsing import TRACK, Starts
from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PALE, WHITE
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.style import house_style
from slow_to_fast.wording import in_brief, plural, power_of_ten

__all__ = ["growth", "matrix", "start_maps", "steps"]

_FAVOURITE = LinearSegmentedColormap.from_list(
    "favourite", [(0, ORANGE), (0.42, "#F3CFB3"), (0.5, WHITE), (0.58, "#B3D5E8"), (1, BLUE)]
)


def draw_growth(ax: Axes, censuses: Sequence[Sequence[int]]) -> None:
    """Draw the chart of `growth` on these axes. The explorers use this too."""
    series = (
        ("universes playing", INK, "-"),
        ("won by player 1", BLUE, "-"),
        ("won by player 2", ORANGE, "--"),
        ("distinct states", GREEN, "-."),
    )
    for row, (counts, (name, colour, dashes)) in enumerate(zip(zip(*censuses), series)):
        # The counts soon overflow a float, so matplotlib cannot be left to take the log.
        logs = [log10(count) if count else np.nan for count in counts]
        ax.plot(logs, dashes, color=colour, marker="." if len(logs) < 30 else "", clip_on=False)
        y = 0.96 - 0.075 * row
        ax.plot([0.03, 0.09], [y, y], dashes, color=colour, transform=ax.transAxes)
        ax.text(0.1, y, name, color=colour, va="center", fontsize=9, transform=ax.transAxes)
    ax.set(
        xlim=(0, round_up(len(censuses))),
        ylim=(0, round_up(log10(max(map(max, censuses))) * 1.1)),
    )
    ax.set(xlabel="turns played", ylabel="how many (log scale)")
    ax.yaxis.set_major_formatter(lambda exponent, _: power_of_ten(exponent))
    title(ax, "Universes multiply, states stay few")


@house_style()
def growth(censuses: Sequence[Sequence[int]]) -> Picture:
    """For each turn: universes still playing, won so far by each player, distinct states."""
    picture = Picture("Universe counts by turn on a log scale, far above the distinct states.")
    (ax,) = picture.panels()
    draw_growth(ax, censuses)
    ax.title.set_fontsize(12)
    return picture


def _draw_start_map(
    ax: Axes, name: str, shares: Mapping[Starts, Any], marked: Sequence[Starts]
) -> None:
    """A grid of player 1's share from each pair of starts, with a box round those `marked`."""
    title(ax, f"Player 1's {name}, %")
    centres = [(second, first) for first, second in shares]
    values = [float(share) for share in shares.values()]
    tiles(ax, centres, _FAVOURITE(values), 1, 1)
    inks = [WHITE if abs(value - 0.5) > 0.36 else INK for value in values]
    stamp(ax, centres, [f"{100 * value:.0f}" for value in values], inks, size=8)
    for first, second in marked:
        xs, ys = np.array([(-1, 1, 1, -1, -1), (-1, -1, 1, 1, -1)]) / 2
        ax.plot(second + xs, first + ys, color=INK, linewidth=2, clip_on=False)
    ax.set(xlim=(0.5, 10.5), xticks=TRACK, xlabel="player 2's start")
    ax.set(ylim=(0.5, 10.5), yticks=TRACK, ylabel="player 1's start")


@house_style()
def start_maps(shares: Mapping[Starts, Any], chances: Mapping[Starts, Any]) -> Picture:
    """Player 1's share of the universes beside their chance, with disagreements boxed."""
    differ = [s for s in shares if (shares[s] > 0.5) != (chances[s] > 0.5)]
    starts = plural(len(differ), "start")
    finding = f"Share and chance pick different favourites from {starts} (boxed)"
    picture = Picture(f"Two maps of all starts, blue where player 1 leads. {finding}.", 4.1)
    picture.headline(finding)
    names = ("share of universes", "chance of winning")
    for ax, values, name in zip(picture.panels(2), (shares, chances), names):
        _draw_start_map(ax, name, values, differ)
    return picture


@house_style()
def matrix(turn: Any) -> Picture:
    """The entries of one player's turn matrix that are not zero."""
    rows, live = turn.shape
    finding = "Every turn raises the score, so all entries lie below the diagonal"
    picture = Picture(f"The turn matrix as dots, whole and in close-up. {finding}.", 4.2)
    picture.headline(finding)
    whole, close_up = picture.panels(2, width_ratios=[3, 2])
    after, before = np.nonzero(turn)
    whole.plot(before, after, "s", color=BLUE, markersize=1, markeredgewidth=0)
    whole.plot([0, live], [0, live], ":", color=GREY)
    whole.axhspan(live, rows, color=PALE, zorder=0)
    whole.text(8, rows - 8, "these rows are wins", fontsize=9)
    whole.set(xlim=(0, live), ylim=(rows, 0))
    title(whole, f"all {rows} × {live}")
    whole.set(xlabel="pawn before the turn", ylabel="pawn after the turn")
    column = 3
    whole.axvline(column, color=GREEN, alpha=0.3, linewidth=4)
    reached = np.nonzero(turn[:, column])[0]
    names = [f"row {row}: square {row % 10 + 1}, score {row // 10}" for row in reached]
    close_up.bar_label(close_up.barh(names, turn[reached, column], color=GREEN), padding=3)
    close_up.set(xlabel="ways", yticks=range(len(names)), yticklabels=names)
    close_up.invert_yaxis()
    close_up.margins(x=0.12)
    title(close_up, f"column {column}: square {column + 1}, score 0")
    return picture


@house_style()
def steps(counted: Mapping[str, Mapping[int, int]]) -> Picture:
    """For each method by name, its number of steps at each target."""
    last = {name: counts[max(counts)] for name, counts in counted.items()}
    gain = in_brief(max(last.values()) // min(last.values()))
    finding = f"At the last target, the best method takes {gain} times fewer steps"
    picture = Picture(f"Steps against the target for each method, on a log scale. {finding}.")
    picture.headline(finding)
    (ax,) = picture.panels()
    for (name, counts), colour in zip(counted.items(), cycle([INK, GOLD, GREEN, BLUE])):
        heights = [log10(count) for count in counts.values()]
        ax.plot(list(counts), heights, ".-", color=colour)
        label, end = f"{name}\n{in_brief(last[name])}", (max(counts), log10(last[name]))
        ax.annotate(label, end, (8, 0), textcoords="offset points", color=colour, va="center")
    ax.set(xlabel="target", ylabel="steps (log scale)")
    ax.yaxis.set_major_formatter(lambda exponent, _: power_of_ten(exponent))
    return picture

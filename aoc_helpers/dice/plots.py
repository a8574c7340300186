"""Pictures of the track, the rolls and the universes."""

from collections.abc import Mapping, Sequence
from math import cos, log10, sin, tau
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import FuncFormatter, MaxNLocator

from aoc_helpers._display.marks import Point, stamp, tiles
from aoc_helpers._display.picture import Picture
from aoc_helpers._display.style import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    WHITE,
    house_style,
    round_up,
    title,
)
from aoc_helpers._feedback.long_numbers import power_of_ten
from aoc_helpers.dice.parsing import TRACK, Starts

__all__ = ["growth", "matrix", "race", "rolls", "start_maps", "track"]

PLAYER_COLOURS = (BLUE, ORANGE)
_FAVOURITE = LinearSegmentedColormap.from_list(
    "favourite", [(0, ORANGE), (0.42, "#F3CFB3"), (0.5, WHITE), (0.58, "#B3D5E8"), (1, BLUE)]
)


def _on_track(label: float, radius: float = 1) -> Point:
    return radius * sin(tau * label / 10), radius * cos(tau * label / 10)


def draw_track(ax: Axes, positions: tuple[int, int], mover: int = 0, steps: int = 0) -> None:
    """Player 1's pawn is outside the ring, player 2's inside. A trail shows the last move."""
    squares = [_on_track(label) for label in TRACK]
    ax.plot(*zip(*squares), "o", color=PALE, markersize=21)
    stamp(ax, squares, [str(label) for label in TRACK], size=10)
    for player, (position, radius) in enumerate(zip(positions, (1.38, 0.62))):
        pawn, colour = _on_track(position, radius), PLAYER_COLOURS[player]
        if player == mover and steps % 10:
            trail = np.linspace(position - steps % 10, position, 40)
            points = [_on_track(label, radius) for label in trail]
            ax.plot(*zip(*points), "o-", color=colour, markevery=[0], markersize=4)
        ax.plot(*pawn, "o", color=colour, markersize=17)
        stamp(ax, [pawn], [f"P{player + 1}"], WHITE, size=8)
    ax.set(xlim=(-1.65, 1.65), ylim=(-1.65, 1.65), aspect="equal")
    ax.set_axis_off()


@house_style()
def track(positions: Sequence[tuple[int, int]], rolled: Sequence[int]) -> Picture:
    """The pawns at the start and after the first two turns, given each turn's total roll."""
    finding = "Pawns move clockwise, and score the label that they land on"
    picture = Picture(f"The circular track at the start and after each turn. {finding}.", 3.2)
    picture.headline(finding)
    for turn, ax in enumerate(picture.panels(min(3, len(positions)))):
        mover, steps = (turn - 1) % 2, rolled[turn - 1] if turn else 0
        draw_track(ax, positions[turn], mover, steps)
        moved = f"player {mover + 1} moves {steps}, scores {positions[turn][mover]}"
        title(ax, moved if turn else "start")
    return picture


def draw_race(ax: Axes, scores: Sequence[Sequence[int]]) -> None:
    for player, column in enumerate(zip(*scores)):
        ax.plot(column, color=PLAYER_COLOURS[player], drawstyle="steps-post")
        ax.text(
            0.07,
            0.85 - 0.08 * player,
            f"player {player + 1}",
            color=PLAYER_COLOURS[player],
            transform=ax.transAxes,
        )
    ax.set(xlabel="turns played", ylabel="score")


@house_style()
def race(scores: Sequence[Sequence[int]], repeats_every: int) -> Picture:
    """Both players' scores after each turn of the practice game."""
    finding = "Both scores climb in a short pattern that repeats"
    picture = Picture(f"Each player's score against the turns played. {finding}.", 2.9)
    picture.headline(finding)
    (ax,) = picture.panels()
    draw_race(ax, scores)
    for turn in range(0, len(scores), repeats_every):
        ax.axvline(turn, color=GREY, linestyle=":")
    return picture


@house_style()
def rolls(ways: Mapping[int, int]) -> Picture:
    """How many of a turn's outcomes give each total."""
    finding = f"{sum(ways.values())} outcomes, but only {len(ways)} different totals"
    picture = Picture(f"A bar chart of the ways to roll each total. {finding}.", 2.4)
    picture.headline(finding)
    (ax,) = picture.panels()
    ax.bar_label(ax.bar(list(ways), list(ways.values()), color=GREEN))
    ax.set(xlabel="total of three rolls", ylabel="ways")
    ax.margins(y=0.15)
    return picture


def draw_growth(ax: Axes, censuses: Sequence[Sequence[int]]) -> None:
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
    ax.yaxis.set_major_formatter(FuncFormatter(lambda exponent, _: power_of_ten(exponent)))
    title(ax, "Universes multiply, states stay few")


@house_style()
def growth(censuses: Sequence[Sequence[int]]) -> Picture:
    """For each turn: universes still playing, won so far by each player, distinct states."""
    picture = Picture("Universe counts by turn on a log scale, far above the distinct states.")
    (ax,) = picture.panels()
    draw_growth(ax, censuses)
    ax.title.set_fontsize(12)
    return picture


def draw_start_map(
    ax: Axes, shares: Mapping[Starts, Any], marked: Sequence[Starts] = (), size: float = 8
) -> None:
    """Player 1's share from each start, in per cent."""
    centres = [(second, first) for first, second in shares]
    values = [float(share) for share in shares.values()]
    tiles(ax, centres, _FAVOURITE(values), 1, 1)
    inks = [WHITE if abs(value - 0.5) > 0.36 else INK for value in values]
    stamp(ax, centres, [f"{100 * value:.0f}" for value in values], inks, size)
    for first, second in marked:
        xs, ys = np.array([(-1, 1, 1, -1, -1), (-1, -1, 1, 1, -1)]) / 2
        ax.plot(second + xs, first + ys, color=INK, linewidth=2, clip_on=False)
    ax.set(
        xlim=(0.5, 10.5), ylim=(0.5, 10.5), xlabel="player 2's start", ylabel="player 1's start"
    )
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator(11, integer=True))


@house_style()
def start_maps(shares: Mapping[Starts, Any], chances: Mapping[Starts, Any]) -> Picture:
    """Player 1's share of the universes beside their chance, with disagreements boxed."""
    differ = [s for s in shares if (shares[s] > 0.5) != (chances[s] > 0.5)]
    finding = f"Share and chance pick different favourites from {len(differ)} starts (boxed)"
    picture = Picture(f"Two maps of all starts, blue where player 1 leads. {finding}.", 4.1)
    picture.headline(finding)
    names = ("share of universes", "chance of winning")
    for ax, values, name in zip(picture.panels(2), (shares, chances), names):
        draw_start_map(ax, values, differ)
        title(ax, f"Player 1's {name}, %")
    return picture


def draw_odds(ax: Axes, share: float, chance: float) -> None:
    """Two bars, each split between the players."""
    for x, first in enumerate((share, chance)):
        for colour, low, high in ((BLUE, 0, first), (ORANGE, first, 1)):
            tiles(ax, [(x, (low + high) / 2)], colour, 0.88, high - low)
            if high - low > 0.06:
                stamp(ax, [(x, (low + high) / 2)], [f"{high - low:.0%}"], WHITE)
    ax.plot([-0.5, 1.5], [0.5, 0.5], ":", color=INK, linewidth=1)
    ax.set(xlim=(-0.5, 1.5), ylim=(0, 1), yticks=[])
    ax.set_xticks([0, 1], ["share of\nuniverses", "chance of\nwinning"])
    title(ax, "Who is ahead?")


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

"""Pictures that today's lessons do not use. Readers' copies of older lessons still do."""

from collections.abc import Mapping, Sequence
from math import cos, sin, tau

import numpy as np
from matplotlib.axes import Axes

from aoc_helpers._explorers.marks import stamp
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS
from aoc_helpers.dice.diagrams.totals import totals_finding
from aoc_helpers.dice.parsing import TRACK
from slow_to_fast.drawing.colours import GREEN, GREY, PALE, WHITE
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.shapes import Point
from slow_to_fast.drawing.style import house_style, title


def _on_track(label: float, radius: float = 1) -> Point:
    return radius * sin(tau * label / 10), radius * cos(tau * label / 10)


def _draw_track(ax: Axes, positions: tuple[int, int], mover: int = 0, steps: int = 0) -> None:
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
        _draw_track(ax, positions[turn], mover, steps)
        moved = f"player {mover + 1} moves {steps}, scores {positions[turn][mover]}"
        title(ax, moved if turn else "start")
    return picture


@house_style()
def race(scores: Sequence[Sequence[int]], repeats_every: int) -> Picture:
    """Both players' scores after each turn of the practice game."""
    finding = "Both scores climb in a short pattern that repeats"
    picture = Picture(f"Each player's score against the turns played. {finding}.", 2.9)
    picture.headline(finding)
    (ax,) = picture.panels()
    for player, (column, colour) in enumerate(zip(zip(*scores), PLAYER_COLOURS)):
        ax.plot(column, color=colour, drawstyle="steps-post")
        y = 0.85 - 0.08 * player
        ax.text(0.07, y, f"player {player + 1}", color=colour, transform=ax.transAxes)
    ax.set(xlabel="turns played", ylabel="score")
    for turn in range(0, len(scores), repeats_every):
        ax.axvline(turn, color=GREY, linestyle=":")
    return picture


@house_style()
def rolls(ways: Mapping[int, int]) -> Picture:
    """How many of a turn's outcomes give each total."""
    finding = totals_finding(sum(ways.values()), len(ways))
    picture = Picture(f"A bar chart of the ways to roll each total. {finding}.", 2.4)
    picture.headline(finding)
    (ax,) = picture.panels()
    ax.bar_label(ax.bar(list(ways), list(ways.values()), color=GREEN))
    ax.set(xlabel="total of three rolls", ylabel="ways")
    ax.margins(y=0.15)
    return picture

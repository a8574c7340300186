"""Frozen: released pictures that the lessons no longer use, but readers' copies do."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import cos, sin, tau

import numpy as np
from matplotlib.axes import Axes

from aoc_helpers._charts.live_chart import LiveChart
from aoc_helpers._charts.marks import stamp, tiles
from aoc_helpers._charts.picture import Picture
from aoc_helpers._charts.style import house_style, title
from aoc_helpers._explorers.controls import slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._films.colours import BLUE, GREEN, GREY, INK, ORANGE, PALE, WHITE
from aoc_helpers._films.shapes import Point
from aoc_helpers._wording import in_brief
from aoc_helpers.dice import solvers
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS
from aoc_helpers.dice.parsing import TRACK, Starts
from aoc_helpers.dice.solvers import censuses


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


def universes(
    starts: Starts, draw_growth: Callable[..., None], draw_start_map: Callable[..., None]
) -> Explorer:
    """Part 2 for any starts, target and die."""
    controls = {
        "first": slider("player 1 starts on", starts[0], 1, 10),
        "second": slider("player 2 starts on", starts[1], 1, 10),
        "target": slider("target", 21, 1, 100),
        "sides": slider("sides of the die", 3, 2, 6),
    }
    # One table for each die serves every start and every target.
    tables = {sides: list(solvers.outlooks(100, sides)) for sides in range(2, 7)}

    @lru_cache(maxsize=1)
    def shares(target: int, sides: int) -> dict[Starts, float]:
        wins = solvers.wins_from_every_start(tables[sides][target - 1])
        return {starts: won[0] / sum(won) for starts, won in wins.items()}

    chart = LiveChart(
        3.3, [(0.08, 0.14, 0.34, 0.77), (0.45, 0.14, 0.17, 0.77), (0.685, 0.14, 0.305, 0.77)]
    )
    axes = chart.axes

    def draw(first: int, second: int, target: int, sides: int) -> View:
        view = tables[sides][target - 1]
        rows = censuses((first, second), target, view)
        share = shares(target, sides)[first, second]
        chance = float(solvers.chance(view.solo(first), view.solo(second), sides))
        draw_growth(axes[0], rows)
        draw_odds(axes[1], share, chance)
        draw_start_map(axes[2], shares(target, sides), [(first, second)], size=7)
        title(axes[2], "Player 1's share from each start, %")
        return View(
            f"Player 1 wins {in_brief(rows[-1].won_by_1)} universes: "
            f"a share of {share:.1%}, and a chance of {chance:.1%}.\n"
            f"Player 2 wins {in_brief(rows[-1].won_by_2)} universes: "
            f"a share of {1 - share:.1%}, and a chance of {1 - chance:.1%}."
        )

    return Explorer(
        "Explorer: universe counts by turn, share beside chance, and a map of all starts.",
        draw,
        controls,
        chart=chart,
    )

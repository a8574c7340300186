"""Controls for the Dirac Dice lesson."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from matplotlib.axes import Axes

from aoc_helpers._charts.live_chart import LiveChart
from aoc_helpers._explorers.controls import PlayButton, slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._explorers.input_box import InputBox
from aoc_helpers._films.shapes import Diagram, group, line, rect, text
from aoc_helpers._wording import in_brief
from aoc_helpers.dice import RECORD, _released, plots, solvers
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS, Board, rolled
from aoc_helpers.dice.mistakes import why_wrong
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Turn

__all__ = ["growth", "odds", "own_input", "practice", "universes"]

LARGEST_TARGET = 100


def _start_sliders(starts: Starts) -> dict[str, Any]:
    return {
        "first": slider("player 1 starts on", starts[0], 1, 10),
        "second": slider("player 2 starts on", starts[1], 1, 10),
    }


def practice(
    starts: Starts, play: Callable[[Starts], Iterable[Turn]] = solvers.practice_game
) -> Explorer:
    """Part 1, turn by turn. `play(starts)` gives the game's turns."""
    controls = _start_sliders(starts) | {"turn": slider("turn", 0, 0, 1)}

    @lru_cache(maxsize=1)
    def game(starts: Starts) -> list[Turn]:
        return [Turn(0, 0, starts, (0, 0)), *play(starts)]

    def draw(first: int, second: int, turn: int) -> View:
        turns = game((first, second))
        controls["turn"].max = len(turns) - 1
        now, end, rolls = (
            turns[turn := min(turn, len(turns) - 1)],
            turns[-1],
            3 * (len(turns) - 1),
        )
        sign = (
            rolled(f"rolls {now.rolled} in all", now.player)
            if turn
            else rolled("nobody has moved")
        )
        scene = group(Board(now, 1000).shape, sign, translate=(0, -26))
        caption = (
            f"Scores: {now.scores[0]} and {now.scores[1]}. Player {end.player + 1} will win, "
            f"and the answer is {min(end.scores)} × {rolls} = {min(end.scores) * rolls}."
        )
        return View(caption, Diagram(258, scene))

    *start_row, turn = controls.values()
    return Explorer(
        "Explorer: the pawns on the track, and both scores, at any turn of the practice game.",
        draw,
        controls,
        [start_row, [PlayButton(turn, 500), turn]],
    )


def growth(starts: Starts) -> Explorer:
    """The universes and the distinct states by turn, for any starts, target and die."""
    controls = _start_sliders(starts) | {
        "target": slider("target", 21, 1, LARGEST_TARGET),
        "sides": slider("sides of the die", 3, 2, 6),
    }
    chart = LiveChart(3.1)

    @cache
    def outlooks(sides: int) -> list[solvers.Outlook]:
        """One table serves every start and every target."""
        return list(solvers.outlooks(LARGEST_TARGET, sides))

    def draw(first: int, second: int, target: int, sides: int) -> View:
        rows = solvers.censuses((first, second), target, outlooks(sides)[target - 1])
        plots.draw_growth(chart.axes[0], rows)
        return View(
            f"Player 1 wins {in_brief(rows[-1].won_by_1)} universes, and player 2 wins"
            f" {in_brief(rows[-1].won_by_2)}. No turn has more than"
            f" {max(row.states for row in rows):,} distinct states."
        )

    sliders = list(controls.values())
    alt = "Explorer: universe counts by turn on a log scale, far above the distinct states."
    return Explorer(alt, draw, controls, [sliders[:2], sliders[2:]], chart)


def odds(starts: Starts) -> Explorer:
    """Each player's share of the universes, beside their chance with an ordinary die."""
    controls = _start_sliders(starts) | {"target": slider("target", 21, 1, LARGEST_TARGET)}

    def draw(first: int, second: int, target: int) -> View:
        wins = solvers.count_wins((first, second), target)
        share, chance = (
            wins[0] / sum(wins),
            float(solvers.win_probability((first, second), target)),
        )
        scene = group()
        for y, name, split in (
            (24, "share of the universes", share),
            (88, "chance of winning", chance),
        ):
            scene.add(text((320, y - 12), name, font_weight=600, role="name"))
            for player, (left, part) in enumerate(((0, split), (split, 1 - split))):
                colour, (x, anchor) = (
                    PLAYER_COLOURS[player],
                    ((10, "start"), (630, "end"))[player],
                )
                scene.add(rect(10 + 620 * left, y, 620 * part, 28, fill=colour, role="bar"))
                scene.add(
                    text(
                        (x, y - 12),
                        f"player {player + 1}: {part:.1%}",
                        fill=colour,
                        text_anchor=anchor,
                    )
                )
            scene.add(line((320, y - 2), (320, y + 32), stroke_width=2))
        caption = (
            f"Player 1 has {share:.1%} of the universes, and a chance of {chance:.1%}. The mark"
            " is halfway."
        )
        return View(caption, Diagram(124, scene))

    return Explorer(
        "Explorer: each player's share of the universes, beside their chance of winning.",
        draw,
        controls,
        [[controls["first"], controls["second"]], [controls["target"]]],
    )


def universes(starts: Starts) -> Explorer:
    """Part 2 for any starts, target and die: the counts, the odds and a map of all starts."""
    return _released.universes(starts, plots.draw_growth, plots.draw_start_map)


def own_input(starts: Starts | None = None) -> Explorer:
    """A box that keeps the reader's input for the lesson, and names the bug in an answer.

    Given `starts`, it starts on that, shows the answers at once, and keeps nothing.
    """

    def draw_headline(ax: Axes, starts: Starts) -> None:
        plots.draw_growth(ax, solvers.censuses(starts, 21, solvers.outlook(21, 3)))

    return InputBox(RECORD, starts, why_wrong, draw_headline, "universe counts by turn.")

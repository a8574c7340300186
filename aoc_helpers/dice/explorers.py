"""Controls for the Dirac Dice lesson."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from matplotlib.axes import Axes

from aoc_helpers._display.controls import PlayButton, slider
from aoc_helpers._display.explorer import Explorer
from aoc_helpers._display.input_box import input_box
from aoc_helpers._display.style import INK, title
from aoc_helpers._feedback.long_numbers import in_brief
from aoc_helpers.dice import RECORD, plots, solvers
from aoc_helpers.dice.mistakes import why_wrong
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import censuses

__all__ = ["own_input", "practice", "universes"]

LARGEST_TARGET = 100


def _start_sliders(starts: Starts) -> dict[str, Any]:
    return {
        "first": slider("player 1 starts on", starts[0], 1, 10),
        "second": slider("player 2 starts on", starts[1], 1, 10),
    }


def universes(starts: Starts) -> Explorer:
    """Part 2 for any starts, target and die."""
    controls = _start_sliders(starts) | {
        "target": slider("target", 21, 1, LARGEST_TARGET),
        "sides": slider("sides of the die", 3, 2, 6),
    }
    # One table for each die serves every start and every target.
    tables = {sides: list(solvers.outlooks(LARGEST_TARGET, sides)) for sides in range(2, 7)}

    @lru_cache(maxsize=1)
    def shares(target: int, sides: int) -> dict[Starts, float]:
        wins = solvers.wins_from_every_start(tables[sides][target - 1])
        return {starts: won[0] / sum(won) for starts, won in wins.items()}

    def draw(axes: list[Axes], first: int, second: int, target: int, sides: int) -> str:
        view = tables[sides][target - 1]
        rows = censuses((first, second), target, view)
        share = shares(target, sides)[first, second]
        chance = float(solvers.chance(view.solo(first), view.solo(second), sides))
        plots.draw_growth(axes[0], rows)
        plots.draw_odds(axes[1], share, chance)
        plots.draw_start_map(axes[2], shares(target, sides), [(first, second)], size=7)
        title(axes[2], "Player 1's share from each start, %")
        return (
            f"Player 1 wins {in_brief(rows[-1].won_by_1)} universes: "
            f"a share of {share:.1%}, and a chance of {chance:.1%}.\n"
            f"Player 2 wins {in_brief(rows[-1].won_by_2)} universes: "
            f"a share of {1 - share:.1%}, and a chance of {1 - chance:.1%}."
        )

    return Explorer(
        "Explorer: universe counts by turn, share beside chance, and a map of all starts.",
        draw,
        controls,
        panels=[(0.08, 0.14, 0.34, 0.77), (0.45, 0.14, 0.17, 0.77), (0.685, 0.14, 0.305, 0.77)],
        height=3.3,
    )


def practice(
    starts: Starts, play: Callable[[Starts], Iterable[solvers.Turn]] = solvers.practice_game
) -> Explorer:
    """Part 1, turn by turn. `play(starts)` gives the game's turns."""
    controls = _start_sliders(starts) | {"turn": slider("turn", 0, 0, 1)}

    @lru_cache(maxsize=1)
    def game(starts: Starts) -> list[solvers.Turn]:
        return [solvers.Turn(0, 0, starts, (0, 0)), *play(starts)]

    def fit_turn_slider(_change: object = None) -> None:
        controls["turn"].max = (
            len(game((controls["first"].value, controls["second"].value))) - 1
        )

    def draw(axes: list[Axes], first: int, second: int, turn: int) -> str:
        turns = game((first, second))
        player, rolled, positions, scores = turns[turn]
        plots.draw_track(axes[0], positions, player, rolled)
        plots.draw_race(axes[1], [turn.scores for turn in turns])
        axes[1].plot([turn, turn], [0, 1050], color=INK, linewidth=1, clip_on=False)
        axes[1].set(xlim=(0, max(450, len(turns))), ylim=(0, 1050))
        title(axes[1], "The race to 1000")
        moved = f"Player {player + 1} rolls {rolled} in all, and lands on {positions[player]}."
        end, rolls = turns[-1], 3 * (len(turns) - 1)
        return (
            f"{moved if turn else 'Nobody has moved.'} Scores: {scores[0]} and {scores[1]}.\n"
            f"Player {end.player + 1} will win. "
            f"The answer is {min(end.scores)} × {rolls} = {min(end.scores) * rolls}."
        )

    for name in ("first", "second"):
        controls[name].observe(fit_turn_slider, "value")
    fit_turn_slider()
    return Explorer(
        "Explorer: the pawns on the track, and both scores over the practice game.",
        draw,
        controls,
        [
            [controls["first"], controls["second"]],
            [PlayButton(controls["turn"], 500), controls["turn"]],
        ],
        panels=[(0.0, 0.02, 0.36, 0.96), (0.45, 0.15, 0.53, 0.75)],
        height=3.0,
    )


def own_input(starts: Starts) -> Explorer:
    """A box for the reader's input, showing `starts` until it has one."""

    def draw_headline(ax: Axes, starts: Starts) -> None:
        plots.draw_growth(ax, censuses(starts, 21, solvers.outlook(21, 3)))

    return input_box(RECORD, starts, why_wrong, draw_headline, "universe counts by turn.")

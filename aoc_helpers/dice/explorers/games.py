"""The explorers in which the reader changes the starts and the rules of a game."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from aoc_helpers._explorers.controls import PlayButton, slider
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers._films.shapes import bold
from aoc_helpers._input.shipped_files import whose_input
from aoc_helpers.dice import solvers
from aoc_helpers.dice.cases import EXAMPLE, full_size
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS, Board, roll_sign
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Turn
from slow_to_fast.drawing.shapes import Diagram, group, line, rect, text
from slow_to_fast.wording import in_brief, plural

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
        turn = min(turn, len(turns) - 1)
        now, end, rolls = turns[turn], turns[-1], 3 * (len(turns) - 1)
        sign = roll_sign("nobody has moved")
        if turn:
            sign = roll_sign(f"rolls {now.rolled} in all", now.player)
        scene = group(Board(now).shape, sign, translate=(0, -26))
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


def _game_controls(starts: Starts) -> dict[str, Any]:
    return _start_sliders(starts) | {"target": slider("target", 21, 1, LARGEST_TARGET)}


def _whose_starts(starts: Starts, given: Starts) -> str:
    """A sentence that says whose `starts` these are. The explorer began with those `given`."""
    source = f"as in {whose_input(starts, EXAMPLE, full_size())}"
    if starts not in (tuple(given), EXAMPLE, full_size()):
        source = "where you have put them"
    return f"The pawns start on {starts[0]} and {starts[1]}, {source}."


def growth(starts: Starts) -> Explorer:
    """The universes and the distinct states by turn, for any starts, target and die."""
    from aoc_helpers.dice import plots  # only a chart needs matplotlib

    controls = _game_controls(starts) | {"sides": slider("sides of the die", 3, 2, 6)}
    chart = live_chart(3.1)

    def draw(first: int, second: int, target: int, sides: int) -> View:
        rows = solvers.censuses((first, second), target, sides)
        plots.draw_growth(chart.ax, rows)
        most_states = plural(max(row.states for row in rows), "distinct state")
        return View(
            f"{_whose_starts((first, second), starts)} Player 1 wins"
            f" {plural(rows[-1].won_by_1, 'universe')}, and player 2 wins"
            f" {in_brief(rows[-1].won_by_2)}. No turn has more than {most_states}."
        )

    sliders = list(controls.values())
    alt = "Explorer: universe counts by turn on a log scale, far above the distinct states."
    return Explorer(alt, draw, controls, [sliders[:2], sliders[2:]], chart)


def _odds_bars(share: float, chance: float) -> Diagram:
    """Two bars, each split between the players. The arguments are player 1's parts of them."""
    scene = group()
    for y, name, split in (
        (24, "share of the universes", share),
        (88, "chance of winning", chance),
    ):
        scene.add(bold((320, y - 12), name, role="name"))
        for player, (left, part) in enumerate([(0, split), (split, 1 - split)]):
            colour, words = PLAYER_COLOURS[player], f"player {player + 1}: {part:.1%}"
            x, anchor = (630, "end") if player else (10, "start")
            scene.add(rect(10 + 620 * left, y, 620 * part, 28, fill=colour, role="bar"))
            scene.add(text((x, y - 12), words, fill=colour, text_anchor=anchor))
        scene.add(line((320, y - 2), (320, y + 32), stroke_width=2))
    return Diagram(124, scene)


def odds(starts: Starts) -> Explorer:
    """Each player's share of the universes, beside their chance with an ordinary die."""
    controls = _game_controls(starts)

    def draw(first: int, second: int, target: int) -> View:
        wins = solvers.count_wins((first, second), target)
        share = wins[0] / sum(wins)
        chance = float(solvers.win_probability((first, second), target))
        caption = (
            f"{_whose_starts((first, second), starts)}\nPlayer 1 has {share:.1%} of the"
            f" universes, and a chance of {chance:.1%}. The mark is halfway."
        )
        return View(caption, _odds_bars(share, chance))

    sliders = list(controls.values())
    alt = "Explorer: each player's share of the universes, beside their chance of winning."
    return Explorer(alt, draw, controls, [sliders[:2], sliders[2:]])

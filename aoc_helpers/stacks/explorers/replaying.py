"""The explorer that steps through a whole run of moves, above the chart of heights."""

from functools import cache

import ipywidgets as widgets

from aoc_helpers._explorers.controls import PlayButton, slider
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.cases import input_name
from aoc_helpers.stacks.diagrams.numbering import MOST_STACKS
from aoc_helpers.stacks.diagrams.scenery import CRANE_COLOUR, LOAD_COLOUR, Yard
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks, describe
from aoc_helpers.stacks.solvers import Step, apply_move, history, tops
from slow_to_fast.drawing.shapes import Diagram

MOST_MOVES, MOST_LETTERS = 10_000, 60


def heights(puzzle: Puzzle, step: Step = apply_move) -> Explorer:
    """The crates after any move, above the chart of heights. `step` makes one move."""
    from aoc_helpers.stacks import plots  # only a chart needs matplotlib

    name = input_name(puzzle.stacks, puzzle.moves)
    chart = live_chart(3.5, (0.08, 0.12, 0.9, 0.81))

    @cache
    def states_and_heights(flips: bool) -> tuple[list[Stacks], list[list[int]]]:
        if len(puzzle.moves) > MOST_MOVES:
            raise InputError(f"Too many moves to step through: the limit is {MOST_MOVES:,}.")
        states = history(puzzle, flips, step)
        return states, [list(map(len, state)) for state in states]

    def draw(move: int, flips: bool) -> View:
        states, rows = states_and_heights(flips)
        panels = plots.draw_heights(chart.ax, rows)
        panels.draw_cursor(move, rows[move], CRANE_COLOUR[flips])
        last_move = puzzle.moves[move - 1] if move else None
        shown = tuple(stack[-MOST_LETTERS:] for stack in states[move][:MOST_STACKS])
        when = f"After {describe(last_move)}" if last_move else "At the start"
        letters = tops(states[move])
        if len(letters) > 40:
            letters = f"{letters[:40]} and so on"
        caption = f"This is {name}. {when}, the tops (on the right) are {letters}."
        if shown != tuple(states[move]):
            part = f"the top {MOST_LETTERS} crates of the first {MOST_STACKS} stacks"
            caption += f" Only {part} are drawn."
        return View(caption, _crates(shown, last_move, flips, tallest=max(map(max, rows))))

    cranes = {"part 1": True, "part 2": False}
    controls = {
        "move": slider("move", 0, 0, len(puzzle.moves)),
        "flips": widgets.ToggleButtons(options=cranes, style={"button_width": "70px"}),
    }
    row = [PlayButton(controls["move"], 400), *controls.values()]
    alt = "Explorer: the crates after any move, and a chart of each stack's height over time."
    return Explorer(alt, draw, controls, [row], chart)


def _crates(stacks: Stacks, last_move: Move | None, flips: bool, tallest: int) -> Diagram:
    """Draw the stacks on their sides, to save room, with the last move's load in colour."""
    fills = {}
    amount, source, target = last_move or (0, 0, 0)
    if source != target and target < len(stacks):
        levels = range(len(stacks[target]))[::-1][:amount]
        fills = {(target, level): LOAD_COLOUR[flips] for level in levels}
    pitch = min(20, 126 / len(stacks))
    rise = min(18, pitch, 610 / min(MOST_LETTERS, max(1, tallest)))
    yard = Yard((4, 1, 634, 126), len(stacks), True, pitch, rise)
    return Diagram(128, yard.still(stacks, fills))

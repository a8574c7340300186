"""Controls for the Supply Stacks lesson."""

import random
from functools import cache
from string import ascii_uppercase

import ipywidgets as widgets
from matplotlib.axes import Axes

from aoc_helpers._charts.live_chart import LiveChart
from aoc_helpers._explorers.controls import PlayButton, slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._explorers.input_box import InputBox
from aoc_helpers._films.shapes import TEXT, Diagram, group, text
from aoc_helpers.errors import InputError
from aoc_helpers.stacks import RECORD, _released, plots
from aoc_helpers.stacks.diagrams.scenery import (
    CRANE_COLOUR,
    LIT,
    LOAD_COLOUR,
    MOST_STACKS,
    Yard,
    tops,
)
from aoc_helpers.stacks.mistakes import why_wrong
from aoc_helpers.stacks.parsing import Puzzle, Stacks, describe
from aoc_helpers.stacks.solvers import Step, apply_move, height_history, history

__all__ = ["cranes", "heights", "own_input", "starting_stacks"]

MOST_MOVES, MOST_LETTERS = 10_000, 60


def starting_stacks(puzzle: Puzzle) -> Explorer:
    """The same moves on other starting stacks, and what each crane then leaves."""
    if len(puzzle.stacks) > 4 or sum(map(len, puzzle.stacks)) > 10:
        raise InputError("This explorer is for a small puzzle: 4 stacks and 10 crates at most.")
    controls = {}
    for n, over_time in enumerate(zip(*height_history(puzzle))):
        least = over_time[0] - min(over_time)  # any lower, and a move would run out of crates
        controls[f"height{n}"] = slider(
            f"stack {n + 1} starts with", over_time[0], least, over_time[0] + 3
        )
    controls["shuffle"] = slider("shuffle the letters", 0, 0, 20)
    spare = [letter for letter in ascii_uppercase if letter not in "".join(puzzle.stacks)]
    room = max(map(max, height_history(puzzle))) + 3

    def draw(shuffle: int, **heights: int) -> View:
        start = [
            (stack + "".join(spare[3 * n : 3 * n + 3]))[:height]
            for n, (stack, height) in enumerate(zip(puzzle.stacks, heights.values()))
        ]
        letters = "".join(start)
        shuffled = random.Random(shuffle).sample(letters, len(letters)) if shuffle else letters
        swaps = str.maketrans(letters, "".join(shuffled))
        shown = Puzzle(tuple(stack.translate(swaps) for stack in start), puzzle.moves)
        ends = [history(shown, flips)[-1] for flips in (True, False)]
        scene = group()
        panels = (
            ("at the start", TEXT),
            ("after part 1's crane", CRANE_COLOUR[True]),
            ("after part 2's crane", CRANE_COLOUR[False]),
        )
        for n, (state, (name, colour)) in enumerate(zip([shown.stacks, *ends], panels)):
            lit = {(stack, len(crates) - 1): LIT for stack, crates in enumerate(state) if n}
            scene.add(text((213 * n + 106, 12), name, fill=colour, font_weight=600))
            scene.add(
                Yard.fitted((213 * n + 16, 26, 180, 196), len(state), room).still(state, lit)
            )
        caption = (
            f"After the same {len(puzzle.moves)} moves, the tops are {tops(ends[0])} in part 1,"
            f" and {tops(ends[1])} in part 2."
        )
        return View(caption, Diagram(224, scene))

    return Explorer(
        "Explorer: the starting stacks, and what each crane leaves on top.", draw, controls
    )


def heights(puzzle: Puzzle, step: Step = apply_move) -> Explorer:
    """The crates after any move, above the chart of heights. `step` makes one move."""
    controls = {
        "move": slider("move", 0, 0, len(puzzle.moves)),
        "flips": widgets.ToggleButtons(
            options={"part 1": True, "part 2": False}, style={"button_width": "70px"}
        ),
    }
    chart = LiveChart(2.35, [(0.06, 0.18, 0.92, 0.7)])

    @cache
    def play_out(flips: bool) -> tuple[list[Stacks], list[list[int]]]:
        if len(puzzle.moves) > MOST_MOVES:
            raise InputError(f"Too many moves to step through: the limit is {MOST_MOVES:,}.")
        states = history(puzzle, flips, step)
        return states, [list(map(len, state)) for state in states]

    def draw(move: int, flips: bool) -> View:
        states, table = play_out(flips)
        plots.draw_heights(ax := chart.axes[0], table)
        ax.plot([move, move], ax.get_ylim(), color=CRANE_COLOUR[flips], clip_on=False)
        shown = tuple(stack[-MOST_LETTERS:] for stack in states[move][:MOST_STACKS])
        last, load = puzzle.moves[move - 1] if move else None, {}
        if last and last.source != last.target and last.target < len(shown):
            levels = range(len(shown[last.target]))[::-1][: last.amount]
            load = {(last.target, level): LOAD_COLOUR[flips] for level in levels}
        # The box is too low for any stack to stand up in, so the rows match the chart's.
        yard = Yard(
            (4, 2, 634, 144),
            len(shown),
            True,
            min(20, 144 / len(shown)),
            min(18, 610 / min(MOST_LETTERS, max(1, *map(max, table)))),
        )
        note = (
            f" Only the top {MOST_LETTERS} crates of the first {MOST_STACKS} stacks are drawn."
        )
        when = f"After {describe(last)}" if last else "At the start"
        caption = (
            f"{when}, the tops (on the right) are"
            f" {tops(states[move])[:40]}.{note * (shown != states[move])}"
        )
        return View(caption, Diagram(148, yard.still(shown, load)))

    return Explorer(
        "Explorer: the crates after any move, and a chart of each stack's height over the"
        " moves.",
        draw,
        controls,
        [[PlayButton(controls["move"], 400), *controls.values()]],
        chart,
    )


def cranes(puzzle: Puzzle, step: Step = apply_move) -> Explorer:
    """Both cranes at work, move by move. `step(stacks, move, flips)` makes one move."""
    return _released.cranes(puzzle, step, plots.draw_heights)


def own_input(puzzle: Puzzle | None = None) -> Explorer:
    """A box that keeps the reader's input for the lesson, and names the bug in an answer.

    Given `puzzle`, it starts on that, shows the answers at once, and keeps nothing.
    """

    def draw_headline(ax: Axes, puzzle: Puzzle) -> None:
        every = max(1, -(-len(puzzle.moves) // plots.MOST_POINTS))
        plots.draw_heights(ax, height_history(puzzle, every), every)

    return InputBox(
        RECORD, puzzle, why_wrong, draw_headline, "each stack's height over the moves."
    )

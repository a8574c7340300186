"""Controls for the Supply Stacks lesson."""

from functools import lru_cache

import ipywidgets as widgets
from matplotlib.axes import Axes

from aoc_helpers._display.controls import PlayButton, slider
from aoc_helpers._display.explorer import Explorer
from aoc_helpers._display.input_box import input_box
from aoc_helpers._display.style import round_up, title
from aoc_helpers.errors import InputError
from aoc_helpers.stacks import RECORD, plots
from aoc_helpers.stacks.cases import deal
from aoc_helpers.stacks.mistakes import why_wrong
from aoc_helpers.stacks.parsing import Puzzle, Stacks
from aoc_helpers.stacks.solvers import Step, apply_move, height_history, history, path_of_top

__all__ = ["cranes", "own_input"]

MOST_MOVES = 10_000


def cranes(puzzle: Puzzle, step: Step = apply_move) -> Explorer:
    """Both cranes at work, move by move. `step(stacks, move, flips)` makes one move."""
    count, moves = len(puzzle.stacks), len(puzzle.moves)
    own_height = max(1, *map(len, puzzle.stacks))
    controls = {
        "move": slider("move", 0, 0, moves),
        "follow": slider("follow the final top of stack", 1, 1, count, width=350),
        "flips": widgets.ToggleButtons(
            options={"in part 1": True, "in part 2": False}, style={"button_width": "85px"}
        ),
        "height": slider("new puzzle: starting height", own_height, 1, max(10, own_height)),
        "shuffle": slider("shuffle", 0, 0, 99),
    }

    @lru_cache(maxsize=1)
    def play_out(
        height: int, shuffle: int
    ) -> tuple[Puzzle, dict[bool, list[Stacks]], list[list[int]]]:
        if moves > MOST_MOVES:
            raise InputError(f"Too many moves to step through: the limit is {MOST_MOVES:,}.")
        plots.refuse_if_crowded(puzzle.stacks)
        is_own = (height, shuffle) == (own_height, 0)
        shown = puzzle if is_own else deal(height, moves, max(2, count), shuffle)
        states = {flips: history(shown, flips, step) for flips in (True, False)}
        return shown, states, height_history(shown)

    def draw(
        axes: list[Axes], move: int, follow: int, flips: bool, height: int, shuffle: int
    ) -> str:
        shown, states, heights = play_out(height, shuffle)
        tallest = max(1, *map(max, heights))
        # The reader's own puzzle gets the largest letters; dealt ones get a steady axis.
        fits_exactly = shown is puzzle or tallest <= plots.TALLEST_UPRIGHT
        room = tallest if fits_exactly else int(round_up(tallest))
        path = path_of_top(shown, follow - 1, flips)
        last = shown.moves[move - 1] if move else None
        tops = {}
        for ax, crane in zip(axes, (True, False)):
            followed = path[move] if path and crane == flips else None
            plots.draw_crates(ax, states[crane][move], last, crane, room, followed)
            title(ax, plots.CRANE_NAME[crane], plots.CRANE_COLOUR[crane])
            tops[crane] = "".join(stack[-1:] for stack in states[crane][move])
        plots.draw_heights(axes[2], heights, path=path)
        axes[2].plot(
            [move, move], axes[2].get_ylim(), color=plots.CRANE_COLOUR[flips], clip_on=False
        )
        if path:
            stack, depth = path[0]
            crate = shown.stacks[stack][-1 - depth]
            origin = f"is {crate}, which starts on stack {stack + 1}"
        else:
            origin = "is missing: the stack ends empty"
        return (
            f"{'After ' + plots.describe(last) if last else 'At the start'}, "
            f"the tops are {tops[True]} (part 1) and {tops[False]} (part 2).\n"
            f"Stack {follow}'s final top {origin}. "
            f"This is {'the given' if shown is puzzle else 'a newly dealt'} puzzle."
        )

    return Explorer(
        "Explorer: the crates under both cranes, the stacks' heights, and one crate's path.",
        draw,
        controls,
        [
            [controls["height"], controls["shuffle"]],
            [PlayButton(controls["move"], 250), controls["move"]],
            [controls["follow"], controls["flips"]],
        ],
        panels=[(0.05, 0.585, 0.44, 0.35), (0.55, 0.585, 0.44, 0.35), (0.05, 0.1, 0.93, 0.31)],
        height=4.0,
    )


def own_input(puzzle: Puzzle) -> Explorer:
    """A box for the reader's input, showing `puzzle` until it has one."""

    def draw_headline(ax: Axes, puzzle: Puzzle) -> None:
        every = max(1, -(-len(puzzle.moves) // plots.MOST_POINTS))
        plots.draw_heights(ax, height_history(puzzle, every), every)

    return input_box(
        RECORD, puzzle, why_wrong, draw_headline, "each stack's height over the moves."
    )

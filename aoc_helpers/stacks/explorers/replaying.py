"""The explorers that step through a whole run of moves, above the chart of heights."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import Any

import ipywidgets as widgets

from aoc_helpers._explorers.controls import PlayButton, slider
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.cases import deal, whose
from aoc_helpers.stacks.diagrams.scenery import (
    CRANE_COLOUR,
    LOAD_COLOUR,
    MOST_STACKS,
    Yard,
    tops,
)
from aoc_helpers.stacks.parsing import Puzzle, Stacks, describe
from aoc_helpers.stacks.solvers import (
    Place,
    Step,
    apply_move,
    history,
    path_of_top,
)
from slow_to_fast.drawing.colours import INK
from slow_to_fast.drawing.shapes import Diagram, Shape, bold, group

MOST_MOVES, MOST_LETTERS = 10_000, 60


class _Replay:
    """One crane's whole run, which can be drawn as it stands after any move."""

    def __init__(self, puzzle: Puzzle, step: Step, flips: bool) -> None:
        if len(puzzle.moves) > MOST_MOVES:
            raise InputError(f"Too many moves to step through: the limit is {MOST_MOVES:,}.")
        self.moves, self.flips, self.states = puzzle.moves, flips, history(puzzle, flips, step)
        self.heights = [list(map(len, state)) for state in self.states]

    def when(self, made: int) -> str:
        return f"After {describe(self.moves[made - 1])}" if made else "At the start"

    def visible(self, made: int) -> Stacks:
        return tuple(stack[-MOST_LETTERS:] for stack in self.states[made][:MOST_STACKS])

    def thinning(self, made: int) -> str:
        if self.visible(made) == self.states[made]:
            return ""
        return (
            f" Only the top {MOST_LETTERS} crates of the first {MOST_STACKS} stacks are drawn."
        )

    def crates(self, made: int, top: int, room: int, followed: Place | None = None) -> Shape:
        """The stacks lie on their sides, to save room. The last load is in colour."""
        shown, fills = self.visible(made), {}
        amount, source, target = self.moves[made - 1] if made else (0, 0, 0)
        if source != target and target < len(shown):
            levels = range(len(shown[target]))[::-1][:amount]
            fills = {(target, level): LOAD_COLOUR[self.flips] for level in levels}
        if followed and followed[0] < len(shown):
            stack, depth = followed
            fills[stack, len(shown[stack]) - 1 - depth] = INK
        longest = min(MOST_LETTERS, max(1, *map(max, self.heights)))
        pitch = min(20, room / len(shown))
        rise = min(18, pitch, 610 / longest)
        return Yard((4, top, 634, room), len(shown), True, pitch, rise).still(shown, fills)

    def tops(self, made: int) -> str:
        letters = tops(self.states[made])
        return letters if len(letters) <= 40 else f"{letters[:40]} and so on"

    def draw_heights(
        self, ax: Any, made: int, path: Sequence[Place] = (), first: int = 0
    ) -> None:
        from aoc_helpers.stacks import plots  # only a chart needs matplotlib

        panels = plots.draw_heights(ax, self.heights, path=path, first=first)
        panels.draw_cursor(made, self.heights[made], CRANE_COLOUR[self.flips])


def _playback_controls(puzzle: Puzzle) -> dict[str, Any]:
    parts = {"part 1": True, "part 2": False}
    return {
        "move": slider("move", 0, 0, len(puzzle.moves)),
        "flips": widgets.ToggleButtons(options=parts, style={"button_width": "70px"}),
    }


def heights(puzzle: Puzzle, step: Step = apply_move) -> Explorer:
    """The crates after any move, above the chart of heights. `step` makes one move."""
    controls, chart = _playback_controls(puzzle), live_chart(3.5, (0.08, 0.12, 0.9, 0.81))
    rows = [[PlayButton(controls["move"], 400), *controls.values()]]
    if (last := len(puzzle.stacks) - MOST_STACKS + 1) > 1:
        controls["first"] = slider("chart the stacks from", 1, 1, last)
        rows.append([controls["first"]])
    replay_of, name = cache(partial(_Replay, puzzle, step)), whose(puzzle.stacks, puzzle.moves)

    def draw(move: int, flips: bool, first: int = 1) -> View:
        replay = replay_of(flips)
        replay.draw_heights(chart.axes[0], move, first=first - 1)
        caption = (
            f"This is {name}. {replay.when(move)}, the tops (on the right) are"
            f" {replay.tops(move)}.{replay.thinning(move)}"
        )
        return View(caption, Diagram(128, replay.crates(move, top=1, room=126)))

    alt = "Explorer: the crates after any move, and a chart of each stack's height over time."
    return Explorer(alt, draw, controls, rows, chart)


def cranes(puzzle: Puzzle, step: Step = apply_move) -> Explorer:
    """Like `heights`, but it shows both cranes, follows one crate, and deals new puzzles."""
    count, own_height = len(puzzle.stacks), max(1, *map(len, puzzle.stacks))
    controls = _playback_controls(puzzle) | {
        "follow": slider("follow the final top of stack", 1, 1, count),
        "height": slider("new puzzle: starting height", own_height, 1, max(10, own_height)),
        "shuffle": slider("shuffle", 0, 0, 99),
    }
    chart = live_chart(3.0, (0.08, 0.14, 0.9, 0.78))

    @lru_cache(maxsize=1)
    def replays(height: int, shuffle: int) -> tuple[Puzzle, dict[bool, _Replay]]:
        is_own = (height, shuffle) == (own_height, 0)
        shown = puzzle if is_own else deal(height, len(puzzle.moves), max(2, count), shuffle)
        return shown, {flips: _Replay(shown, step, flips) for flips in (True, False)}

    def draw(move: int, flips: bool, follow: int, height: int, shuffle: int) -> View:
        shown, both = replays(height, shuffle)
        path, origin = _followed(shown, both[flips], follow - 1)
        both[flips].draw_heights(chart.axes[0], move, path)
        scene = group()
        for top, crane, name in ((0, True, "part 1"), (120, False, "part 2")):
            followed = path[move] if path and crane == flips else None
            scene.add(both[crane].crates(move, top, 112, followed))
            scene.add(bold((612, top + 8), name, fill=CRANE_COLOUR[crane]))
        flipped, kept = (replay.tops(move) for replay in both.values())
        caption = (
            f"{both[flips].when(move)}, the tops are {flipped} (part 1) and {kept} (part 2)."
            f"{both[flips].thinning(move)}\nStack {follow}'s final top {origin}."
            f" This is {'the given' if shown is puzzle else 'a newly dealt'} puzzle."
        )
        return View(caption, Diagram(234, scene))

    move, flips, follow, height, shuffle = controls.values()
    alt = "Explorer: the crates under both cranes, the stacks' heights, and one crate's path."
    rows = [[height, shuffle], [PlayButton(move, 250), move], [follow, flips]]
    return Explorer(alt, draw, controls, rows, chart)


def _followed(puzzle: Puzzle, replay: _Replay, stack: int) -> tuple[list[Place], str]:
    """The path of the crate that ends on top of `stack`, and what a caption says about it."""
    if replay.states != history(puzzle, replay.flips):
        return [], "is not shown: these moves break the rules"
    if not (path := path_of_top(puzzle, stack, replay.flips)):
        return [], "is not shown: the stack ends empty"
    first, depth = path[0]
    return path, f"is {puzzle.stacks[first][-1 - depth]}, which starts on stack {first + 1}"

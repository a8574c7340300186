"""The explorer in which the reader follows one final place back to its letter."""

from functools import partial
from itertools import pairwise
from math import log10
from typing import Any

import ipywidgets as widgets

from aoc_helpers._explorers.controls import slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._films.shapes import bold, heading, path
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.cases import EXAMPLE
from aoc_helpers.stacks.diagrams.scenery import CRANE_COLOUR, LIT, LOAD_COLOUR, Yard
from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks
from aoc_helpers.stacks.solvers import Place, final_heights, history, undo_move
from slow_to_fast.drawing.colours import GOLD, GREY
from slow_to_fast.drawing.shapes import (
    FAINT,
    SPAN,
    TEXT,
    Diagram,
    Point,
    Shape,
    Value,
    group,
    rect,
    small_print,
    text,
)
from slow_to_fast.wording import plural

SCALES = [10**power for power in range(7)]
_HEIGHT = 342
_TOP, _FLOOR = 78, 226  # the yards lie between these two heights
_FRAME: dict[str, Value] = {"rx": 6, "fill": "none", "stroke": FAINT, "stroke_width": 1.5}


def follow_back(puzzle: Puzzle = EXAMPLE) -> Explorer:
    """Pick a place in the final stacks, and see the moves undone until it reaches a letter.

    One slider multiplies every height and every load, by up to a million.
    """
    crates = sum(map(len, puzzle.stacks))
    if len(puzzle.stacks) > 4 or len(puzzle.moves) > 5 or not 0 < crates <= 10:
        raise InputError(
            "This explorer is for a small puzzle: 1 to 10 crates, and at most 4 stacks and"
            " 5 moves."
        )
    controls = _controls(final_heights(puzzle))
    stack, depth, scale, flips = controls.values()
    crane = widgets.Label("crane:", layout={"margin": "2px 4px 0 16px"})
    alt = (
        "Explorer: one place in the final stacks, followed back through each move to a letter."
    )
    return Explorer(
        alt, partial(_draw, puzzle), controls, [[stack, depth], [scale, crane, flips]]
    )


def _draw(puzzle: Puzzle, stack: int, depth: int, scale: int, flips: bool) -> View:
    moves = [Move(amount * scale, source, target) for amount, source, target in puzzle.moves]
    board = _Storyboard(history(puzzle, flips), moves, scale, flips)
    if not final_heights(puzzle)[stack - 1]:
        caption = f"Stack {stack} ends empty, so it has no place to follow."
        return View(caption, Diagram(_HEIGHT, board.yards([])))
    places = [(stack - 1, depth)]
    for move in reversed(moves):
        places.insert(0, undo_move(places[0], move, 1 if flips else None))
    first_stack, first_depth = places[0]
    letter = puzzle.stacks[first_stack][-1 - first_depth // scale]
    moved = sum(move.amount for move in moves if move.source != move.target)
    caption = (
        f"The crate that ends at depth {depth:,} of stack {stack} starts at depth"
        f" {first_depth:,} of stack {first_stack + 1}, so its letter is {letter}. Finding"
        f" that took {plural(len(moves), 'step')}, where the crane moves"
        f" {plural(moved, 'crate')}."
    )
    if flips:
        caption += _about_reversals(moves, places)
    bars = _work_bars(moved, len(moves), moved // scale * SCALES[-1], flips)
    scene = group(board.trail(places), board.yards(places), _colour_key(scale, flips), bars)
    return View(caption, Diagram(_HEIGHT, scene))


def _about_reversals(moves: list[Move], places: list[Place]) -> str:
    """A sentence for the first step at which the crate's depth changes inside a load."""
    steps = zip(reversed(moves), pairwise(reversed(places)))
    for step, (move, (after, before)) in enumerate(steps, 1):
        is_in_the_load = after[0] != before[0]
        if is_in_the_load and after[1] != before[1]:
            return (
                f" At step {step} it is inside a load of {move.amount:,} that the crane"
                f" reversed, so depth {after[1]:,} goes back to depth {before[1]:,}."
            )
    return ""


def _colour_key(scale: int, flips: bool) -> Shape:
    key = group()
    meanings = (
        (6, LIT, "the crate that we follow"),
        (180, LOAD_COLOUR[flips], "the load that has just landed"),
    )
    for x, colour, meaning in meanings:
        key.add(rect(x, 275, 12, 12, rx=2, fill=colour, role="swatch"))
        key.add(small_print((x + 17, 281), meaning, text_anchor="start"))
    if scale > 1:
        words = f"Each box is {scale:,} crates of one letter."
        key.add(small_print((SPAN - 4, 281), words, text_anchor="end"))
    return key


def _controls(heights: list[int]) -> dict[str, Any]:
    """The controls, of which the depth always covers the whole of the chosen stack."""
    tallest = max(heights)
    stack = slider("final stack", heights.index(tallest) + 1, 1, len(heights))
    depth = slider("depth (crates above it)", 0, 0, tallest - 1)
    depth.readout_format = ",d"
    scale = widgets.SelectionSlider(
        options={f"{scale:,}": scale for scale in SCALES},
        description="multiply the crates by",
        style={"description_width": "initial"},
        layout={"flex": "1 1 340px", "width": "auto"},
    )
    cranes = {"part 1": True, "part 2": False}
    flips = widgets.ToggleButtons(options=cranes, style={"button_width": "70px"})

    def fit_depth(_change: object) -> None:
        depth.max = max(0, heights[stack.value - 1] * scale.value - 1)

    def stay_in_the_same_block(change: Any) -> None:
        scaled = depth.value * change.new // change.old
        fit_depth(change)
        depth.value = scaled

    stack.observe(fit_depth, "value")
    scale.observe(stay_in_the_same_block, "value")
    return {"stack": stack, "depth": depth, "scale": scale, "flips": flips}


class _Storyboard:
    """Every state of a run, side by side. Each letter stands for a block of `scale` crates."""

    def __init__(
        self, states: list[Stacks], moves: list[Move], scale: int, flips: bool
    ) -> None:
        self._states, self._moves, self._scale, self._flips = states, moves, scale, flips
        self._width = SPAN / len(states)
        count = len(states[0])
        pitch = min(36, (self._width - 26) / count)
        tallest = max(len(stack) for state in states for stack in state)
        rise = min(pitch - 3, (_FLOOR - _TOP - 22) / tallest)
        self._yards = [
            Yard((self._width * n, _TOP, self._width, _FLOOR - _TOP), count, False, pitch, rise)
            for n in range(len(states))
        ]

    def yards(self, places: list[Place]) -> Shape:
        """The stacks, with each move's load in the crane's colour and our crate in yellow."""
        scene = group()
        for made, (yard, state) in enumerate(zip(self._yards, self._states)):
            fills = {}
            if made:
                amount, source, target = self._moves[made - 1]
                blocks = amount // self._scale if source != target else 0
                for level in range(len(state[target]) - blocks, len(state[target])):
                    fills[target, level] = LOAD_COLOUR[self._flips]
                scene.add(self._undo_arrow(made))
            if places:
                stack, depth = places[made]
                fills[stack, len(state[stack]) - 1 - depth // self._scale] = LIT
            left, top, width, height = yard.box
            scene.add(rect(left + 3, top - 6, width - 6, height + 44, **_FRAME))
            scene.add(yard.still(state, fills))
        scene.add(small_print((4, 12), "the start", text_anchor="start"))
        scene.add(small_print((SPAN - 4, 12), "the end", text_anchor="end"))
        return scene

    def _undo_arrow(self, made: int) -> Shape:
        """An arrow that points back from one state to the one before, under the move's name."""
        amount, source, target = self._moves[made - 1]
        x, reach = self._width * made, min(46, self._width / 2 - 12)
        shaft = ("M", (x + reach, 62), "H", x - reach)
        head = "m7 -5l-7 5l7 5"
        colour = CRANE_COLOUR[self._flips]
        return group(
            bold((x, 12), f"step {len(self._moves) + 1 - made}: undo", 13),
            text((x, 30), plural(amount, "crate"), 12, fill=colour, role="load"),
            text((x, 46), f"moved from {source + 1} to {target + 1}", 12),
            path(*shaft, head, stroke=TEXT, stroke_width=1.5),
        )

    def _spot(self, made: int, place: Place) -> Point:
        """Where one crate is, which may be anywhere in the height of its block."""
        stack, depth = place
        level = len(self._states[made][stack]) - 0.5 - (depth + 0.5) / self._scale
        return self._yards[made].spot(stack, level)

    def trail(self, places: list[Place]) -> Shape:
        """A line through our crate in each state, with its two numbers written underneath."""
        spots = [self._spot(made, place) for made, place in enumerate(places)]
        trail = group()
        for (x, y), (next_x, next_y) in pairwise(spots):
            middle = (x + next_x) / 2
            curve = ("M", (x, y), "C", (middle, y), (middle, next_y), (next_x, next_y))
            trail.add(path(*curve, stroke=GOLD, stroke_width=3, role="trail"))
        for made, (stack, depth) in enumerate(places):
            middle, words = self._width * (made + 0.5), f"depth {depth:,}"
            size = min(13, 1.4 * self._width / len(words))  # long numbers need smaller type
            trail.add(bold((middle, 238), f"stack {stack + 1}", 13, role="stack"))
            trail.add(bold((middle, 254), words, size, role="depth"))
        return trail


def _work_bars(moved: int, steps: int, most: int, flips: bool) -> Shape:
    """A bar for the work of each method. The scale is logarithmic, so that both can be seen."""
    bars = group()
    rows = (
        (306, "crates that the crane moves", moved, CRANE_COLOUR[flips]),
        (328, "steps to follow one place back", steps, GOLD),
    )
    for y, name, count, colour in rows:
        length = 330 * log10(1 + count) / log10(10 + most)
        bars.add(text((214, y), name, 13, text_anchor="end"))
        bars.add(rect(222, y - 8, length, 16, rx=2, fill=colour, role="bar"))
        bars.add(heading((228 + length, y), f"{count:,}", role="tally"))
    bars.add(text((SPAN - 4, 330), "bars on a log scale", 11, text_anchor="end", fill=GREY))
    return bars

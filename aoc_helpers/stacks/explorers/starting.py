"""The explorer in which the reader changes the starting stacks."""

import random
from string import ascii_uppercase

from aoc_helpers._explorers.controls import slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._films.shapes import bold
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.diagrams.scenery import CRANE_COLOUR, LIT, Yard
from aoc_helpers.stacks.parsing import Puzzle, Stacks
from aoc_helpers.stacks.solvers import height_history, history, tops
from slow_to_fast.drawing.shapes import TEXT, Diagram, group
from slow_to_fast.wording import plural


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
    room = max(map(max, height_history(puzzle))) + 3

    def draw(shuffle: int, **heights: int) -> View:
        shown = Puzzle(_restacked(puzzle.stacks, [*heights.values()], shuffle), puzzle.moves)
        flipped, kept = (history(shown, flips)[-1] for flips in (True, False))
        panels = (
            (shown.stacks, "at the start", TEXT),
            (flipped, "after part 1's crane", CRANE_COLOUR[True]),
            (kept, "after part 2's crane", CRANE_COLOUR[False]),
        )
        scene = group()
        for n, (state, name, colour) in enumerate(panels):
            lit = {(stack, len(crates) - 1): LIT for stack, crates in enumerate(state) if n}
            yard = Yard.fitted((213 * n + 16, 26, 180, 196), len(state), room)
            scene.add(bold((213 * n + 106, 12), name, fill=colour))
            scene.add(yard.still(state, lit))
        caption = (
            f"After the same {plural(len(puzzle.moves), 'move')}, the tops are"
            f" {tops(flipped)} in part 1, and {tops(kept)} in part 2."
        )
        return View(caption, Diagram(224, scene))

    alt = "Explorer: the starting stacks, and what each crane leaves on top."
    return Explorer(alt, draw, controls)


def _restacked(stacks: Stacks, heights: list[int], shuffle: int) -> Stacks:
    """The stacks cut down or built up to these heights, with their letters shuffled."""
    spare = "".join(letter for letter in ascii_uppercase if letter not in "".join(stacks))
    resized = [
        (stack + spare[3 * n : 3 * n + 3])[:height]
        for n, (stack, height) in enumerate(zip(stacks, heights))
    ]
    letters = "".join(resized)
    shuffled = random.Random(shuffle).sample(letters, len(letters)) if shuffle else letters
    swaps = str.maketrans(letters, "".join(shuffled))
    return tuple(stack.translate(swaps) for stack in resized)

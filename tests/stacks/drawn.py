"""Reading the stacks back out of a picture."""

import re

from tests.drawn import labels


def crates(ax, count):
    """The stacks that are drawn, upright or lying down, as the axis's own label says."""
    step = 1 if ax.get_xlabel() == "stack" else -1
    letters = {place[::step]: letter for place, letter in labels(ax).items()}
    heights = [sum(stack == n for stack, _ in letters) for n in range(1, count + 1)]
    return tuple(
        "".join(letters[stack, level + 1] for level in range(height))
        for stack, height in enumerate(heights, 1)
    )


def rows_of_heights(ax):
    """Each stack's height after each move, by the scale that the title gives."""
    full = int(re.search(r"a full row is (\d+)", ax.get_title())[1])
    rows = [
        [round((label + 0.45 - y) / 0.9 * full) for _, y in outline.vertices[1:-2]]
        for label, outline in enumerate(ax.collections[0].get_paths(), 1)
    ]
    return [list(heights) for heights in zip(*rows)]

"""Reading the stacks back out of a picture."""

import re
from math import dist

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


def piles(yard):
    """The crates over each of a yard's labels, bottom first, whether upright or lying down."""
    found = {label.words: [] for label in yard.all("label")}
    first, last = yard.all("label")[0].at, yard.all("label")[-1].at
    axis = 0 if first[1] == last[1] else 1
    for crate in yard.all("crate"):
        label = min(yard.all("label"), key=lambda label: abs(label.at[axis] - crate.at[axis]))
        assert abs(label.at[axis] - crate.at[axis]) < 1, "a crate is between two stacks"
        found[label.words].append((dist(label.at, crate.at), crate))
    return [
        [crate for _, crate in sorted(pile, key=lambda pair: pair[0])]
        for pile in found.values()
    ]


def state(yard):
    return tuple("".join(crate.words for crate in pile) for pile in piles(yard))


def filled(yard, fill):
    """The letters of the crates of one colour, stack by stack and bottom first."""
    return "".join(
        c.words for pile in piles(yard) for c in pile if c.inside[0].look["fill"] == fill
    )


def ringed(yard):
    """The stack and depth of the crate in the ring."""
    (place,) = [
        (stack, len(pile) - 1 - level)
        for stack, pile in enumerate(piles(yard))
        for level, crate in enumerate(pile)
        if dist(crate.at, yard.one("marker").at) < 1
    ]
    return place

"""Reading the stacks back out of a picture."""

from math import dist

from tests.drawn import labels, tick_labels


def reading(ax, x, y):
    """A point on the chart of heights as (stack, moves, height), by its labels and scales."""
    names = {at: words for at, words in labels(ax).items() if words.startswith("stack")}
    values, origin = [], []
    for axis, at in ((ax.xaxis, x), (ax.yaxis, y)):
        ticks = {place: int(n.replace(",", "")) for place, n in tick_labels(axis).items()}
        zero = max(place for place, n in ticks.items() if n == 0 and place <= at + 1e-3)
        following = min(place for place in ticks if place > zero)
        values.append(round((at - zero) / (following - zero) * ticks[following], 1))
        origin.append(zero)
    above = [at for at in names if at[0] > origin[0] and at[1] > origin[1]]
    name = names[min(above, key=lambda at: dist(at, origin))]
    return int(name.split()[1]), *values


def rows_of_heights(ax):
    """The height of each stack that is drawn, after each move."""
    rows = []
    for outline in ax.collections[0].get_paths():
        (left, floor), *points, _, _ = outline.vertices
        _, top = max(points, key=lambda point: point[1])
        # Reading the scale is slow, so it is read at the highest point and applied to the rest.
        scale = reading(ax, left, top)[2] / (top - floor) if top > floor else 0
        rows.append([round((y - floor) * scale) for _, y in points])
    return [list(heights) for heights in zip(*rows)]


def cursor(ax):
    """The (stack, moves, height) at each of the cursor's dots."""
    return [reading(ax, x, y) for x, y in ax.lines[-1].get_xydata()]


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

"""Pictures that today's lessons do not use. Readers' copies of older lessons still do."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from aoc_helpers._explorers.marks import stamp, tiles
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.diagrams.scenery import CRANE_COLOUR
from aoc_helpers.stacks.parsing import Move, Stacks, describe
from aoc_helpers.stacks.solvers import Place
from slow_to_fast.drawing.colours import INK, PALE, WHITE
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.style import house_style, title

CRANE_NAME = {True: "Part 1's crane flips the load", False: "Part 2's crane keeps its order"}
MOST_STACKS, MOST_CRATES, MOST_FRAMES = 20, 2000, 8
TALLEST_UPRIGHT, TALLEST_LETTERED = 12, 70


def _draw_crates(
    ax: Axes, stacks: Stacks, move: Move | None, flips: bool, room: int, followed: Place | None
) -> None:
    """One state, with the last move's load in colour. Tall stacks are drawn lying down."""
    if len(stacks) > MOST_STACKS or sum(map(len, stacks)) > MOST_CRATES:
        raise InputError(
            f"Too much to draw: the limit is {MOST_STACKS} stacks and {MOST_CRATES:,} crates."
        )
    places = [(i, level) for i, stack in enumerate(stacks) for level in range(len(stack))]
    colour = dict.fromkeys(places, PALE)
    if move and move.source != move.target:
        top = len(stacks[move.target])
        colour |= {(move.target, n): CRANE_COLOUR[flips] for n in range(top - move.amount, top)}
    if followed:
        stack, depth = followed
        colour[stack, len(stacks[stack]) - 1 - depth] = INK
    across, up = (0.4, len(stacks) + 0.6), (0.5, room + 0.5)
    if room <= TALLEST_UPRIGHT:
        centres = [(i + 1.0, level + 1.0) for i, level in places]
        ax.set(xlim=across, ylim=up, xlabel="stack", ylabel="height")
        ax.xaxis.set_major_locator(MaxNLocator(MOST_STACKS + 1, integer=True))
    else:
        centres = [(level + 1.0, i + 1.0) for i, level in places]
        ax.set(
            xlim=up,
            ylim=across[::-1],
            xlabel="height (the top is on the right)",
            ylabel="stack",
        )
        ax.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_locator(MaxNLocator(TALLEST_UPRIGHT + 1, integer=True, min_n_ticks=1))
    width = 0.9 if room <= 30 else 1  # gaps between narrow crates would look like letters
    tiles(ax, centres, [colour[place] for place in places], width)
    if room > TALLEST_LETTERED:
        ax.set_xlabel("height (too many crates to show their letters)")
    else:
        letters = [stacks[i][level] for i, level in places]
        inks = [INK if colour[place] == PALE else WHITE for place in places]
        stamp(ax, centres, letters, inks, size=min(10, round(400 / room)))


@house_style()
def filmstrip(
    states: Sequence[Stacks], moves: Sequence[Move], flips: bool, path: Sequence[Place] = ()
) -> Picture:
    """A short history, state by state. `path` marks one crate in each."""
    if len(states) > MOST_FRAMES:
        raise InputError(f"A filmstrip shows at most {MOST_FRAMES} states; pass fewer.")
    tops = "".join(stack[-1:] for stack in states[-1])
    finding = f"{CRANE_NAME[flips]}, and leaves {tops} on top"
    if path:
        stack, depth = path[0]
        crate = states[0][stack][-1 - depth]
        finding = f"Read from right to left: the black place leads back to {crate}"
    picture = Picture(f"The crates at the start and after each move. {finding}.", 2.5)
    picture.headline(finding)
    room = max(1, *(len(stack) for state in states for stack in state))
    for n, ax in enumerate(picture.panels(len(states), sharey=True)):
        move = moves[n - 1] if n else None
        _draw_crates(ax, states[n], move, flips, room, path[n] if path else None)
        note = f"\nblack: depth {path[n][1]}" if path else ""
        title(ax, (describe(move) if move else "start") + note, size=9)
        ax.label_outer()
    return picture


@house_style()
def both_cranes(flipped: Stacks, kept: Stacks, move: Move | None = None) -> Picture:
    """The crates that each crane has left, just after the same move."""
    finding = "The cranes build the same shapes from different crates"
    picture = Picture(f"The stacks under each crane, side by side. {finding}.", 3.0)
    picture.headline(finding + (f" (after {describe(move)})" if move else ""))
    room = max(1, *map(len, flipped))
    for ax, stacks, flips in zip(picture.panels(2), (flipped, kept), (True, False)):
        _draw_crates(ax, stacks, move, flips, room, None)
        title(ax, CRANE_NAME[flips], CRANE_COLOUR[flips])
    return picture


@house_style()
def quarter_turn(before: Sequence[str], after: Sequence[str]) -> Picture:
    """Two grids of characters, with the lines that hold a stack in colour."""
    if max(len(before), len(after)) > 50:
        raise InputError("This drawing is too large to show character by character.")
    finding = "After a quarter turn, each stack is a row that starts with its label"
    picture = Picture(f"The drawing as a grid of characters, before and after. {finding}.", 3.2)
    picture.headline(finding)
    for ax, grid, turned in zip(picture.panels(2), (before, after), (False, True)):
        cells = [(x, y, char) for y, row in enumerate(grid) for x, char in enumerate(row)]
        labels = [grid[y][0] if turned else grid[-1][x : x + 1] for x, y, _ in cells]
        colours = ["#A8E0CF" if label.isdigit() else PALE for label in labels]
        tiles(ax, [(x, y) for x, y, _ in cells], colours)
        inked = [cell for cell in cells if cell[2] != " "]
        stamp(ax, [(x, y) for x, y, _ in inked], [char for *_, char in inked])
        ax.set(xlim=(-0.6, max(map(len, grid)) - 0.4), ylim=(len(grid) - 0.4, -0.6))
        ax.set(aspect="equal", xlabel="column", ylabel="row", anchor="N")
        title(ax, "after" if turned else "before")
    return picture

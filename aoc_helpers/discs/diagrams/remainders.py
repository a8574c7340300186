"""The films about remainders: those of negative numbers, and two remainders at once."""

from collections.abc import Sequence
from itertools import product

from aoc_helpers._films.film import LATE, Film, Label, only_first
from aoc_helpers._films.shapes import bold, circle, ring, tile, window
from aoc_helpers.discs.diagrams.scenery import Dial
from aoc_helpers.errors import InputError
from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, GREY
from slow_to_fast.drawing.shapes import FAINT, TEXT, Point, group, line, text
from slow_to_fast.wording import plural

MOST_NUMBERS, LARGEST_SIZE = 10, 12
_LEFT, _TOP = 120, 76  # the corner of the grid in `walk`

Cell = tuple[int, int]  # a row and a column


def counting_back(size: int, remainders: Sequence[int]) -> Film:
    """Show a hand stepping backwards from 0, round a dial of `size` positions.

    `remainders` holds what 0, -1, -2 and so on leave when they are divided by `size`.
    """
    about = "a hand steps backwards round a dial, beside a marker on the negative numbers."
    film = Film("Below 0, a remainder goes on round the dial", about, 210)
    note = only_first(remainders, MOST_NUMBERS, "numbers")
    remainders = remainders[:MOST_NUMBERS]
    dial = Dial(size, remainders[0], (110, 120), 66, BLUE)
    film.add(dial.shape)
    pitch = 340 / len(remainders)
    film.add(line((270, 140), (626, 140), stroke=GREY))
    film.add(text((268, 160), "number", 13, text_anchor="end", fill=TEXT))
    film.add(text((268, 188), f"% {size}", 13, text_anchor="end", fill=BLUE))
    marker = film.add(group(circle((0, 0), 7), translate=(620 - pitch / 2, 140)))
    sum_shown = Label(film, (440, 80), 26, font_family="monospace", role="sum")
    for back, remainder in enumerate(remainders):
        x = 620 - pitch * (back + 0.5)
        film.add(text((x, 160), f"{-back}".replace("-", "−")))
        if back == 0:
            film.step(
                f"A dial of {plural(size, 'position')}, with its hand on {remainder}.{note}"
            )
        else:
            is_round = back == size and remainder == 0
            again = "We are back at 0 after one whole turn." if is_round else ""
            film.step(f"{back} back from 0 on this dial is {remainder}. {again}", 0.9)
        dial.turn(film, -((dial.turned - remainder) % size))
        film.move(marker, translate=(x, 140))
        film.show(text((x, 188), remainder, fill=BLUE, font_weight=700))
        sum_shown.say(f"{-back} % {size} == {remainder}")
    return film


class _Grid:
    """A cell for each pair of remainders, and a ring that walks from cell to cell."""

    def __init__(self, film: Film, sizes: tuple[int, int], side: float, start: Cell) -> None:
        self.film = film
        self._rows, self._columns = rows, columns = sizes
        self._side = side
        self._at = start
        width, height = side * columns, side * rows
        film.add(bold((_LEFT + width / 2, 42), f"time % {columns}", fill=GOLD))
        beside = (_LEFT - 30, _TOP + height / 2)
        film.add(bold(beside, f"time % {rows}", fill=BLUE, text_anchor="end"))
        for column in range(columns):
            film.add(text((self._centre(0, column)[0], _TOP - 12), column, role="column"))
        for row in range(rows):
            film.add(text((_LEFT - 14, self._centre(row, 0)[1]), row, role="row"))
        self._tiles = {
            cell: film.add(tile(self._centre(*cell), side - 3, side - 3, fill=FAINT))
            for cell in product(range(rows), range(columns))
        }
        # The ring has three copies, so that one comes in as another leaves by the far edge.
        self._walker = group(translate=self._centre(*start))
        for offset in product((0, -width), (0, -height)):
            self._walker.add(ring(offset, 0.36 * side, stroke_width=3, role="ring"))
        film.add(window(_LEFT, _TOP, width, height, self._walker))

    def _centre(self, row: int, column: int) -> Point:
        return _LEFT + self._side * (column + 0.5), _TOP + self._side * (row + 0.5)

    def walk_to(self, cell: Cell) -> None:
        """Move down and to the right. If that crosses an edge, jump back on to the grid."""
        row, column = self._at
        row += (cell[0] - row) % self._rows
        column += (cell[1] - column) % self._columns
        self.film.move(self._walker, translate=self._centre(row, column))
        self.film.move(self._walker, (1, 1), translate=self._centre(*cell))
        self._at = cell

    def mark(self, cell: Cell, time: int) -> None:
        self.film.move(self._tiles[cell], LATE, fill=GREEN + "55")
        self.film.show(text(self._centre(*cell), time, min(17, self._side / 2), role="visit"))


def walk(sizes: tuple[int, int], remainders: Sequence[tuple[int, int]]) -> Film:
    """Show time walking over a grid of pairs of remainders, until it comes back to a cell.

    `remainders[t]` holds what the time t leaves when it is divided by each of the two `sizes`.
    """
    rows, columns = sizes
    if max(sizes) > LARGEST_SIZE:
        raise InputError(f"The limit for this film is a size of {LARGEST_SIZE}.")
    cells = rows * columns
    visited = len(set(remainders))
    share = "all" if visited == cells else f"only {visited} of the"
    title = f"With sizes {rows} and {columns}, time visits {share} {plural(cells, 'cell')}"
    about = (
        "time steps diagonally over a grid of its two remainders, wrapping round at the edges."
    )
    side = min(56, 236 / rows, 400 / columns)
    film = Film(title, about, 82 + side * rows)
    grid = _Grid(film, sizes, side, remainders[0])
    tally = Label(film, (630, _TOP + 14), 16, text_anchor="end")
    for time, cell in enumerate(remainders):
        if cell in remainders[:time]:
            back = f"Time {time} is back where time {remainders.index(cell)} was."
            film.step(f"{back} From here on, the walk only repeats.")
            grid.walk_to(cell)
            break
        pause = 0.25 if time > 3 else None
        film.step(f"Time {time} leaves the remainders {cell[0]} and {cell[1]}.", 0.6, pause)
        grid.walk_to(cell)
        grid.mark(cell, time)
        tally.say(f"{time + 1} of {plural(cells, 'cell')}")
    return film

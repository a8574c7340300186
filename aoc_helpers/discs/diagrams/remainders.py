"""The films of the arithmetic behind the discs: dials, grids and rectangles."""

from collections.abc import Sequence
from itertools import pairwise

from aoc_helpers._films.colours import BLUE, GOLD, GREEN, GREY
from aoc_helpers._films.film import LATE, Film, only_first
from aoc_helpers._films.shapes import (
    FAINT,
    TEXT,
    Point,
    Shape,
    circle,
    group,
    line,
    rect,
    text,
    tile,
    window,
)
from aoc_helpers.discs.diagrams.scenery import Dial
from aoc_helpers.errors import InputError

MOST_STEPS = 40


def counting_back(size: int, remainders: Sequence[int]) -> Film:
    """A hand going back from 0. `remainders` is what 0, -1, -2... leave, divided by `size`."""
    about = "a hand steps backwards round a dial, beside a marker on the negative numbers."
    film = Film("Below 0, a remainder goes on round the dial", about, 210)
    note, remainders = only_first(remainders, 10, "numbers"), remainders[:10]
    dial = Dial(size, remainders[0], (110, 120), 66, BLUE)
    film.add(dial.shape)
    pitch = 340 / len(remainders)
    film.add(line((270, 140), (626, 140), stroke=GREY))
    for y, name in ((160, "number"), (188, f"% {size}")):
        film.add(text((268, y), name, 13, text_anchor="end", fill=TEXT if y == 160 else BLUE))
    marker, sum_shown = (
        film.add(group(circle((0, 0), 7), translate=(620 - pitch / 2, 140))),
        film.add(group()),
    )
    for back, remainder in enumerate(remainders):
        x = 620 - pitch * (back + 0.5)
        film.add(text((x, 160), f"{-back}".replace("-", "−")))
        again = "We are back at 0 after one whole turn." if back == size else ""
        film.step(
            (
                f"{back} back from 0 on this dial is {remainder}. {again}"
                if back
                else f"A dial of {size} positions, with its hand on 0.{note}"
            ),
            0.9,
        )
        dial.turn(film, -((dial.turned - remainder) % size))
        film.move(marker, translate=(x, 140))
        film.show(film.add(text((x, 188), remainder, fill=BLUE, font_weight=700)))
        film.swap(
            sum_shown,
            text(
                (440, 80),
                f"{-back} % {size} == {remainder}",
                26,
                font_family="monospace",
                role="sum",
            ),
        )
    return film


def walk(sizes: tuple[int, int], remainders: Sequence[tuple[int, int]]) -> Film:
    """Time walking over a grid. `remainders[t]` is what t leaves by each of the two sizes."""
    rows, columns = sizes
    if max(sizes) > 12:
        raise InputError("The limit for this film is a size of 12.")
    cells, visited = rows * columns, len(set(remainders))
    finding = (
        f"visits all {cells} cells"
        if visited == cells
        else f"visits only {visited} of the {cells} cells"
    )
    about = (
        "time steps diagonally over a grid of its two remainders, wrapping round at the edges."
    )
    side = min(56, 236 / rows, 400 / columns)
    film = Film(f"With sizes {rows} and {columns}, time {finding}", about, 82 + side * rows)
    left, top = 120, 76

    def centre(row: float, column: float) -> Point:
        return left + side * (column + 0.5), top + side * (row + 0.5)

    film.add(
        text((left + side * columns / 2, 42), f"time % {columns}", fill=GOLD, font_weight=600)
    )
    film.add(
        text(
            (left - 30, top + side * rows / 2),
            f"time % {rows}",
            fill=BLUE,
            font_weight=600,
            text_anchor="end",
        )
    )
    film.scene.children += [
        text((centre(0, n)[0], top - 12), n, role="column") for n in range(columns)
    ]
    film.scene.children += [
        text((left - 14, centre(n, 0)[1]), n, role="row") for n in range(rows)
    ]
    tiles = {
        (r, c): film.add(tile(centre(r, c), side - 3, side - 3, fill=FAINT))
        for r in range(rows)
        for c in range(columns)
    }
    # Its twins, one grid further up and left, come in at one edge as it leaves by the other.
    rings = (
        circle(
            (-side * columns * dx, -side * rows * dy),
            0.36 * side,
            fill="none",
            stroke=TEXT,
            stroke_width=3,
            role="ring",
        )
        for dx in (0, 1)
        for dy in (0, 1)
    )
    walker = group(*rings, translate=centre(*remainders[0]))
    film.add(window(left, top, side * columns, side * rows, walker))
    first_time: dict[tuple[int, int], int] = {}
    tally, at = film.add(group()), remainders[0]
    for time, cell in enumerate(remainders[:145]):
        if cell in first_time:
            film.step(
                f"Time {time} is back where time {first_time[cell]} was. From here on, the walk"
                " only repeats."
            )
        else:
            film.step(
                f"Time {time} leaves the remainders {cell[0]} and {cell[1]}.",
                0.6,
                0.25 if time > 3 else None,
            )
        film.move(
            walker,
            translate=centre(
                at[0] + (cell[0] - at[0]) % rows, at[1] + (cell[1] - at[1]) % columns
            ),
        )
        film.move(walker, (1, 1), translate=centre(*cell))
        if cell in first_time:
            break
        at, first_time[cell] = cell, time
        film.move(tiles[cell], LATE, fill=GREEN + "55")
        film.show(film.add(text(centre(*cell), time, min(17, side / 2), role="visit")))
        film.swap(
            tally,
            text((630, top + 14), f"{len(first_time)} of {cells} cells", 16, text_anchor="end"),
        )
    return film


def euclid(rectangles: Sequence[Sequence[int]]) -> Film:
    """Squares cut from a rectangle: a stride wide, and a dial high.

    Each entry is (width, height, strides that add the width, strides that add the height).
    """
    stride, size, *_ = rectangles[0]
    about = "squares are cut from a rectangle, one by one, until what is left is a square."
    film = Film(
        f"Cutting squares from {stride} × {size} leads to a side of {min(rectangles[-1][:2])}",
        about,
        300,
    )
    unit, right, bottom = min(320 / stride, 240 / size), 334, 292

    def strides(count: int) -> str:
        return f"{count} stride{'s' * (abs(count) != 1)}".replace("-", "−")

    def note(row: int, length: int, count: int) -> Shape:
        y = 76 + row * min(28, 220 / (len(rectangles[:MOST_STEPS]) + 1))
        return film.add(
            group(
                text((384, y), length, font_weight=700),
                text((460, y), strides(count)),
                text(
                    (632, y),
                    f"{count} * {stride} % {size} == {count * stride % size}",
                    12,
                    text_anchor="end",
                    font_family="monospace",
                ),
                role="side",
            )
        )

    film.add(text((384, 48), "side", 13, font_weight=600))
    film.add(text((522, 48), f"is added, on a dial of {size}, by", 13, font_weight=600))
    rest = film.add(
        rect(
            right - unit * stride,
            bottom - unit * size,
            unit * stride,
            unit * size,
            fill=GOLD + "55",
            stroke=GOLD,
            stroke_width=2,
            role="rest",
        )
    )
    film.add(text((right - unit * stride / 2, bottom - unit * size - 10), stride))
    film.add(text((right + 13, bottom - unit * size / 2), size))
    left_over = film.add(group())
    note(0, stride, rectangles[0][2])
    note(1, size, rectangles[0][3])
    film.step(
        f"One stride adds {stride}. Adding {size} is a whole turn of the dial, the same as no"
        f" strides.{only_first(rectangles, MOST_STEPS, 'cuts')}"
    )
    for row, (before, after) in enumerate(pairwise(rectangles[:MOST_STEPS]), 2):
        long = int(before[0] == after[0])  # which side is cut
        square, x, y = before[1 - long], right - unit * before[0], bottom - unit * before[1]
        sums = f"{before[2 + long]} − {before[3 - long]}".replace("− -", "+ ").replace("-", "−")
        film.step(
            f"Cut off a square: {before[long]} − {square} = {after[long]}. Subtract their"
            f" strides too: {sums} makes {strides(after[2 + long])}.",
            1.5,
        )
        piece = group(
            rect(x, y, unit * square, unit * square, fill=FAINT, stroke=GREY),
            text(
                (x + unit * square / 2, y + unit * square / 2),
                square,
                min(18, unit * square * 0.7),
            ),
            role="square",
        )
        film.fade_in(film.add(piece), (0, 1))
        film.move(
            rest,
            x=right - unit * after[0],
            y=bottom - unit * after[1],
            width=unit * after[0],
            height=unit * after[1],
        )
        film.swap(
            left_over,
            text(
                (right, 38),
                f"left: {after[0]} × {after[1]}",
                fill=GOLD,
                font_weight=700,
                text_anchor="end",
            ),
        )
        film.fade_in(note(row, after[long], after[2 + long]))
    _, count = min((rectangles[-1][n], rectangles[-1][n + 2]) for n in (0, 1))
    film.step(
        f"So {strides(count)} of {stride} add {count * stride % size} on a dial of {size}:"
        f" {count} × {stride} = {count * stride}.",
        0.6,
    )
    film.move(rest, fill=GREEN + "99", stroke=GREEN)
    return film

"""The film of Euclid's algorithm, which cuts squares from a rectangle."""

from collections.abc import Sequence
from itertools import pairwise

from aoc_helpers._films.film import WHOLE, Film, Label, only_first
from aoc_helpers._films.shapes import bold
from slow_to_fast.drawing.colours import GOLD, GREEN, GREY
from slow_to_fast.drawing.shapes import FAINT, Shape, group, rect, text
from slow_to_fast.wording import plural

MOST_STEPS = 40
_RIGHT, _BOTTOM = 334, 292  # the corner of the rectangle that is never cut off


class _Sheet:
    """The rectangle that is being cut up, beside a table of every side that it has had."""

    def __init__(self, film: Film, rectangles: Sequence[Sequence[int]]) -> None:
        self.film = film
        stride, size, width_strides, height_strides = rectangles[0]
        self._stride, self._size = stride, size
        self._unit = min(320 / stride, 240 / size)
        self._row_height = min(28, 220 / (len(rectangles) + 1))
        film.add(bold((384, 48), "side", 13))
        film.add(bold((522, 48), f"is added, on a dial of {size}, by", 13))
        box = self._box(stride, size)
        _, y, width, height = box
        self.rest = rect(*box, fill=GOLD + "55", stroke=GOLD, stroke_width=2, role="rest")
        film.add(self.rest)
        film.add(text((_RIGHT - width / 2, y - 10), stride))
        film.add(text((_RIGHT + 13, _BOTTOM - height / 2), size))
        self._left = Label(film, (_RIGHT, 38), fill=GOLD, font_weight=700, text_anchor="end")
        film.add(self._table_row(0, stride, width_strides))
        film.add(self._table_row(1, size, height_strides))

    def _box(self, width: int, height: int) -> tuple[float, float, float, float]:
        """Where a rectangle with these sides is drawn: its left, top, width and height."""
        across, down = self._unit * width, self._unit * height
        return _RIGHT - across, _BOTTOM - down, across, down

    def _table_row(self, row: int, length: int, count: int) -> Shape:
        y = 76 + row * self._row_height
        turned = count * self._stride % self._size
        proof = f"{count} * {self._stride} % {self._size} == {turned}"
        return group(
            text((384, y), length, font_weight=700),
            text((460, y), _strides(count)),
            text((632, y), proof, 12, text_anchor="end", font_family="monospace"),
            role="side",
        )

    def cut(self, row: int, before: Sequence[int], after: Sequence[int]) -> None:
        """Add a step that cuts off one square, and puts the shortened side in the table."""
        long, short = (1, 0) if before[0] == after[0] else (0, 1)  # 0 is width, and 1 is height
        square = before[short]
        count = after[2 + long]
        long_count, square_count = before[2 + long], before[2 + short]
        sign = "+" if square_count < 0 else "−"
        sums = f"{long_count} {sign} {abs(square_count)}".replace("-", "−")
        self.film.step(
            f"Cut off a square: {before[long]} − {square} = {after[long]}. Subtract their"
            f" strides too: {sums} makes {_strides(count)}.",
            1.5,
        )
        x, y, _, _ = self._box(before[0], before[1])
        side = self._unit * square
        piece = rect(x, y, side, side, fill=FAINT, stroke=GREY)
        name = text((x + side / 2, y + side / 2), square, min(18, side * 0.7))
        self.film.fade_in(group(piece, name, role="square"), WHOLE)
        x, y, width, height = self._box(after[0], after[1])
        self.film.move(self.rest, x=x, y=y, width=width, height=height)
        self._left.say(f"left: {after[0]} × {after[1]}")
        self.film.fade_in(self._table_row(row, after[long], count))


def _strides(count: int) -> str:
    return plural(count, "stride", str).replace("-", "−")


def euclid(rectangles: Sequence[Sequence[int]]) -> Film:
    """Show squares being cut from a rectangle that is one stride wide and one dial high.

    `rectangles` holds the rectangle at the start and after each cut, as (width, height, the
    number of strides that turn the dial by the width, the number that turn it by the height).
    """
    stride, size, _, _ = rectangles[0]
    width, height, width_strides, height_strides = rectangles[-1]
    side, count = min((width, width_strides), (height, height_strides))
    about = "squares are cut from a rectangle, one by one, until what is left is a square."
    film = Film(f"Cutting squares from {stride} × {size} leads to a side of {side}", about, 300)
    sheet = _Sheet(film, rectangles[:MOST_STEPS])
    film.step(
        f"One stride adds {stride}. Adding {size} is a whole turn of the dial, the same as no"
        f" strides.{only_first(rectangles[1:], MOST_STEPS - 1, 'cuts')}"
    )
    for row, (before, after) in enumerate(pairwise(rectangles[:MOST_STEPS]), 2):
        sheet.cut(row, before, after)
    result = (
        f"So {_strides(count)} of {stride} will add {count * stride % size} on a dial of {size}"
    )
    film.step(f"{result}: {count} × {stride} = {count * stride}.", 0.6)
    film.move(sheet.rest, fill=GREEN + "99", stroke=GREEN)
    return film

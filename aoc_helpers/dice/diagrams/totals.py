"""The film which shows that many outcomes of a turn share the same total."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from aoc_helpers._films.film import Film, slices
from aoc_helpers._films.shapes import bold, tile
from aoc_helpers.errors import InputError
from slow_to_fast.drawing.colours import GREEN, GREY, INK
from slow_to_fast.drawing.shapes import Shape, group, line, small_print, text
from slow_to_fast.wording import plural

IN_A_ROW = 9  # how many outcomes lie side by side before they fall


def heaps(rolls: Sequence[Sequence[int]], totals: Sequence[int]) -> Film:
    """Show each outcome of a turn falling on to a heap with the others of the same total.

    `rolls` holds the three faces of each outcome, and `totals` holds each outcome's total.
    """
    ways = Counter(totals)
    if len(rolls) > 64 or len(ways) > 10:
        raise InputError("The limit for this film is 64 outcomes, with 10 totals.")
    link = "but only" if len(ways) < len(rolls) else "and"
    kind = "different total" if len(ways) > 1 else "total"
    title = f"{plural(len(rolls), 'outcome')}, {link} {plural(len(ways), kind)}"
    about = "the outcomes of three rolls drop, one by one, into a heap for each total."
    floor = 70 + 26 * ceil(len(rolls) / IN_A_ROW) + 22 * max(ways.values())
    film = Film(title, about, floor + 42)
    film.step("Each tile is one way for a turn's three rolls to fall.")
    tiles = [film.add(_outcome(n, faces)) for n, faces in enumerate(rolls)]
    film.add(small_print((320, floor + 32), "total of the three rolls"))
    for column, total in enumerate(sorted(ways)):
        x = 10 + 620 / len(ways) * (column + 0.5)
        film.add(line((x - 34, floor), (x + 34, floor), stroke=GREY))
        film.add(bold((x, floor + 13), total, role="total"))
        heap = [shape for shape, its_total in zip(tiles, totals) if its_total == total]
        words = plural(len(heap), "way")
        film.step(f"{words} to move {plural(total, 'square')}.", 0.6 + 0.25 * len(heap), 0.4)
        y = floor - 12
        for shape, (start, end) in zip(heap, slices(len(heap), (0, 0.6))):
            film.move(shape, (start, end + 0.4), translate=(x, y))
            y -= 22
        film.show(text((x, y), words, 13, fill=GREEN, font_weight=700, role="ways"))
    return film


def _outcome(number: int, faces: Sequence[int]) -> Shape:
    row, column = divmod(number, IN_A_ROW)
    body = tile((0, 0), 58, 20, fill="#A8E0CF")
    words = text((0, 0), "+".join(map(str, faces)), 13, fill=INK)
    return group(body, words, translate=(48 + 68 * column, 48 + 26 * row), role="outcome")

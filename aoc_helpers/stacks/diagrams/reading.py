"""The film about reading the stacks out of the puzzle's drawing."""

from collections.abc import Sequence

from aoc_helpers._films.film import EARLY, Film
from aoc_helpers._films.shapes import tile
from slow_to_fast.drawing.colours import GREEN
from slow_to_fast.drawing.shapes import FAINT, Shape, group, text

MOST_ROWS = 15


def quarter_turn(rows: Sequence[str], turned: Sequence[str]) -> Film:
    """Show the drawing turning clockwise, so that each stack becomes a row of text.

    `rows` holds the lines of the drawing, and `turned` holds the lines after the turn.
    """
    title = "After a quarter turn, each stack is a row that starts with its label"
    film = Film(title, "the drawing's characters swing a quarter turn clockwise.", 330)
    note = ""
    if max(len(rows), len(turned)) > MOST_ROWS:
        rows = [row[:MOST_ROWS] for row in rows[-MOST_ROWS:]]
        turned = [row[:MOST_ROWS] for row in turned[:MOST_ROWS]]
        note = " Thinned to its bottom left corner."
    columns = max(map(len, rows))
    cell = min(26, 280 / max(columns, len(rows)))
    before, after = _grid(rows, columns, cell), _grid(turned, len(rows), cell)
    stage = film.add(group(before, translate=(300, 180)))
    film.step(f"Python reads text by rows, but each stack is a column.{note}")

    film.step(
        "Turn the text clockwise. The bottom row, with the labels, becomes the first column.",
        2.5,
    )
    film.move(before, rotate=90)
    for row in before.children:
        for character in row.children:
            film.move(character.children[1], rotate=-90)  # each letter stays upright
    film.hide(before)
    film.show(after, inside=stage)
    _pick_out_stacks(film, stage, turned, cell, half_width=len(rows) / 2 * cell)
    return film


def _grid(lines: Sequence[str], columns: int, cell: float) -> Shape:
    """A group for each line, with a tile for each character. The grid is centred on (0, 0)."""
    grid = group()
    for y, line in enumerate(lines):
        row = grid.add(group())
        for x, character in enumerate(line.ljust(columns)):
            at = ((x - (columns - 1) / 2) * cell, (y - (len(lines) - 1) / 2) * cell)
            box = tile((0, 0), cell - 2, cell - 2, fill=FAINT)
            letter = group(text((0, 0), character, 0.68 * cell, font_family="monospace"))
            row.add(group(box, letter, translate=at, role="character"))
    return grid


def _pick_out_stacks(
    film: Film, stage: Shape, turned: Sequence[str], cell: float, half_width: float
) -> None:
    """Light the rows of the turned grid that hold stacks, and write each stack out."""
    heights = [(n - (len(turned) - 1) / 2) * cell for n in range(len(turned))]
    stacks = {n: row[1:].rstrip() for n, row in enumerate(turned) if row[:1].isdigit()}
    film.step(f"Keep the rows that start with a label: rows {', '.join(map(str, stacks))}.")
    for n, row in enumerate(stage.children[-1].children):
        if n in stacks:
            for character in row.children:
                film.move(character.children[0], fill=GREEN + "55")
        else:
            film.move(row, opacity=0.18)
        name = text((-half_width - 10, heights[n]), f"row {n}", 12, text_anchor="end")
        film.fade_in(name, EARLY, inside=row)

    listed = ", ".join(stacks.values())
    film.step(f"Drop each label and the blanks. That leaves {listed}, bottom crate first.")
    for n, stack in stacks.items():
        at = (half_width + 14, heights[n])
        words = f'→ "{stack}"'
        result = text(at, words, 17, text_anchor="start", font_family="monospace", role="stack")
        film.fade_in(result, inside=stage)

"""The films in which each player is counted alone, and the two counts then meet."""

from collections.abc import Iterable, Mapping, Sequence
from math import log

from aoc_helpers._films.film import EARLY, Film, Label, only_first
from aoc_helpers._films.shapes import bold, path, tile
from aoc_helpers.dice.diagrams.scenery import short
from aoc_helpers.dice.parsing import TRACK
from aoc_helpers.dice.solvers import Pawn, advance
from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, ORANGE
from slow_to_fast.drawing.shapes import (
    FAINT,
    TEXT,
    Point,
    Shape,
    group,
    line,
    rect,
    small_print,
    text,
)
from slow_to_fast.wording import in_brief, plural

MOST_SCORES, MOST_POURS, MOST_TURNS = 21, 11, 10


class _Grid:
    """A row for each square and a column for each score, with one box for all higher scores."""

    def __init__(self, film: Film, scores: int, box_name: str) -> None:
        self.film = film
        self._scores = scores
        self._pitch = min(40, 550 / scores)
        width = self._pitch * scores
        self._box_x = 64 + width
        for square in TRACK:
            film.add(text((30, self._centre((square, 0))[1]), square, 12, role="square"))
        for score in range(scores):
            film.add(text((self._centre((1, score))[0], 281), score, 12, role="score"))
        film.add(small_print((42 + width / 2, 295), "score"))
        film.add(group(group(small_print((0, 0), "square"), rotate=-90), translate=(9, 152)))
        every_cell = self._dots((square, score) for square in TRACK for score in range(scores))
        film.add(path(every_cell, stroke=FAINT, stroke_width=5, stroke_linecap="round"))
        film.add(rect(44 + width, 32, 40, 240, rx=5, fill=BLUE + "33"))
        film.add(bold((self._box_x, 281), box_name, 12))
        self._counts = film.add(group())

    def _centre(self, pawn: Pawn) -> Point:
        square, score = pawn
        column = min(score, self._scores + 0.3)
        return round(42 + self._pitch * (column + 0.5)), 20 + 24 * square

    def _dots(self, pawns: Iterable[Pawn]) -> str:
        """A dot on each pawn's cell, as one SVG path, which is smaller than many circles."""
        return "".join(f"M{x} {y}h0" for x, y in map(self._centre, pawns))

    def pour(self, pawns: Iterable[Pawn]) -> None:
        """Send a drop from each pawn's cell to each of the 7 cells that it can reach."""
        starts, ends = [], []
        for square, score in pawns:
            for steps in range(3, 10):
                landing = advance(square, steps)
                starts.append((square, score))
                ends.append((landing, score + landing))
        before, after = self._dots(starts), self._dots(ends)
        drops = path(before, stroke=GREEN, stroke_width=6, stroke_linecap="round", opacity=0.7)
        self.film.show(drops, when=0.02)
        self.film.move(drops, (0.1, 0.95), d=after)
        self.film.hide(drops)
        self.film.move(self._counts.children[-1], EARLY, opacity=0.15)

    def show(self, turn: int, counts: Mapping[Pawn, int], gone: int) -> None:
        """Write the counts in their cells, and in the box how many have `gone` off the grid."""
        cells = group()
        for pawn, count in sorted(counts.items()):
            strength = round(50 + 150 * log(count + 1) / log(max(counts.values()) + 1))
            at = self._centre(pawn)
            cells.add(tile(at, self._pitch - 1, 22, fill=f"{GREEN}{strength:02x}"))
            cells.add(text(at, short(count), 9, role="count"))
        cells.add(text((self._box_x, 152), short(gone), 12, font_weight=700, role="won"))
        cells.add(bold((632, 14), f"turn {turn}", text_anchor="end"))
        self.film.swap(self._counts, cells)


def flowing(counts: Sequence[Mapping[Pawn, int]], target: int) -> Film:
    """Show one player's universes pouring across a grid, until they reach `target` points.

    `counts[n]` maps each (square, score) to the number of universes there after n turns.
    """
    about = (
        "counts pour from cell to cell of a grid of squares and scores, and out at the right as"
        " wins."
    )
    film = Film("However many universes, they fit in one small grid", about, 306)
    scores = min(target, MOST_SCORES)
    note = f" Thinned to scores below {scores}." if scores < target else ""
    grid = _Grid(film, scores, box_name="more" if note else "won")
    note += only_first(counts[1:], MOST_POURS, "turns")
    before: dict[Pawn, int] = {}
    gone = 0
    for turn, everywhere in enumerate(counts[: MOST_POURS + 1]):
        now = {pawn: count for pawn, count in everywhere.items() if pawn[1] < scores}
        if turn == 0:
            film.step(f"One universe, before the first turn.{note}")
        else:
            pouring = f"Turn {turn} pours each count into 7 cells, where they add."
            film.step(f"{pouring} {_still_playing(everywhere)}", 2.2)
            if before:
                grid.pour(before)
            gone += 27 * sum(before.values()) - sum(now.values())
        grid.show(turn, now, gone)
        before = now
    return film


def _still_playing(counts: Mapping[Pawn, int]) -> str:
    if not counts:
        return "No universe is still playing."
    universes = sum(counts.values())
    if universes == 1:
        return "One universe is still playing."
    return f"{universes:,} universes are still playing, in {plural(len(counts), 'cell')}."


def meeting(first: Sequence[Sequence[int]], second: Sequence[Sequence[int]]) -> Film:
    """Show how player 1's wins come from multiplying the two players' own counts.

    `first` and `second` each hold two lists for one player alone: how many universes finish on
    each turn, and how many are still playing after each turn.
    """
    finishing, _ = first
    _, playing = second
    pairs = list(zip(finishing[1:], playing))  # the two counts that meet on each turn from 1
    note = only_first(pairs, MOST_TURNS, "turns")
    rows = 1 + min(len(pairs), MOST_TURNS)
    about = (
        "player 2's column slides down one turn, then each row's two counts meet and multiply."
    )
    film = Film("Each player is counted alone, and the counts multiply", about, 110 + 24 * rows)
    _write_headings(film)
    for turn in range(rows):
        film.add(_entry(30, turn, str(turn)))
    for turn, count in enumerate(finishing[:rows]):
        film.add(_entry(170, turn, in_brief(count), BLUE, "finishing"))
    waiting = film.add(group())
    for turn, count in enumerate(playing[: rows - 1]):
        waiting.add(_entry(330, turn, in_brief(count), ORANGE, "playing"))
    film.step(f"Each column comes from one player alone, with no opponent.{note}")
    film.step(
        "When player 1 finishes a turn, player 2 has had one turn fewer. So slide that column"
        " down by one.",
        1.5,
    )
    film.move(waiting, translate=(0, 24))
    film.fade_in(text((330, 82), "(a turn earlier)", 12, fill=ORANGE, text_anchor="end"))
    _multiply_rows(film, pairs[:MOST_TURNS])
    return film


def _write_headings(film: Film) -> None:
    for x, colour, upper, lower in (
        (36, TEXT, "", "turn"),
        (170, BLUE, "player 1", "finishes"),
        (330, ORANGE, "player 2 is", "still playing"),
        (620, TEXT, "universes that", "player 1 wins"),
    ):
        film.add(bold((x, 42), upper, 13, fill=colour, text_anchor="end"))
        film.add(bold((x, 58), lower, 13, fill=colour, text_anchor="end"))


def _entry(x: float, turn: int, words: str, fill: str = TEXT, role: str = "") -> Shape:
    """One entry of the table, which ends at `x` in the row of this turn."""
    entry = text((0, 0), words, fill=fill, text_anchor="end", role=role)
    return group(entry, translate=(x, 84 + 24 * turn))


def _multiply_rows(film: Film, pairs: list[tuple[int, int]]) -> None:
    """Add a step for each turn from 1, which multiplies its two counts and adds up the wins."""
    bottom = 98 + 24 * len(pairs)
    band = rect(4, -11, 632, 22, rx=4, fill=GOLD + "33")
    pointer = film.fade_in(group(band, translate=(0, 108)))
    total = Label(film, (620, bottom + 16), font_weight=700, text_anchor="end", role="total")
    film.add(line((430, bottom), (620, bottom)))
    so_far = 0
    for turn, (mine, theirs) in enumerate(pairs, 1):
        wins = mine * theirs
        so_far += wins
        reason = (
            f"player 1 finishes in {plural(mine, 'way')}, and player 2 is still playing in"
            f" {plural(theirs, 'way')}. Every pairing is a universe"
        )
        film.step(f"Turn {turn}: {reason if wins else 'player 1 cannot win now'}.", 1.3, 0.7)
        film.move(pointer, EARLY, translate=(0, 84 + 24 * turn))
        film.show(group(_entry(198, turn, "×"), _entry(362, turn, "=")), when=0.3)
        product = film.fade_in(_entry(520, turn, in_brief(wins), role="product"), (0.3, 0.6))
        film.move(product, (0.3, 1), translate=(620, 84 + 24 * turn))
        total.say(f"in all: {in_brief(so_far)}")

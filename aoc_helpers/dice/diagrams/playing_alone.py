"""The films in which each player is counted alone, and the two counts then meet."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import log

from aoc_helpers._films.colours import BLUE, GOLD, GREEN, ORANGE
from aoc_helpers._films.film import EARLY, Film
from aoc_helpers._films.shapes import (
    FAINT,
    TEXT,
    Point,
    Shape,
    group,
    line,
    outline,
    path,
    rect,
    text,
    tile,
)
from aoc_helpers._wording import in_brief
from aoc_helpers.dice.diagrams.scenery import Pawn, short
from aoc_helpers.dice.parsing import TRACK
from aoc_helpers.dice.solvers import advance

MOST_SCORES, MOST_TURNS = 21, 10


def flowing(counts: Sequence[Mapping[Pawn, int]], target: int) -> Film:
    """One pawn's universes, as a count for each (position, score), after 0, 1, 2... turns."""
    about = (
        "counts pour from cell to cell of a grid of squares and scores, and out at the right as"
        " wins."
    )
    film = Film("However many universes, they fit in one small grid", about, 306)
    scores = min(target, MOST_SCORES)
    note = f" Thinned to scores below {scores}." * (scores < target)
    wide = min(40, 550 / scores)

    def centre(pawn: Pawn) -> Point:
        return round(42 + wide * (min(pawn[1], scores + 0.3) + 0.5)), 20 + 24 * pawn[0]

    film.scene.children += [
        text((30, centre((square, 0))[1]), square, 12, role="square") for square in TRACK
    ]
    film.scene.children += [
        text((centre((1, score))[0], 281), score, 12, role="score") for score in range(scores)
    ]
    film.add(text((42 + wide * scores / 2, 295), "score", 12, opacity=0.7))
    film.add(
        group(group(text((0, 0), "square", 12, opacity=0.7), rotate=-90), translate=(9, 152))
    )
    film.add(
        path(
            *(
                p
                for square in TRACK
                for s in range(scores)
                for p in ("M", centre((square, s)), "h0")
            ),
            stroke=FAINT,
            stroke_width=5,
            stroke_linecap="round",
        )
    )
    film.add(rect(44 + wide * scores, 32, 40, 240, rx=5, fill=BLUE + "33"))
    film.add(text((64 + wide * scores, 281), "more" if note else "won", 12, font_weight=600))
    layers, gone = film.add(group()), 0
    counts = [{pawn: n for pawn, n in now.items() if pawn[1] < scores} for now in counts[:12]]
    for turn, (before, now) in enumerate(zip([{}, *counts], counts)):
        summary = (
            f"{sum(now.values()):,} universes are still playing, in {len(now)} cells."
            if now
            else "No universe is still playing."
        )
        film.step(
            (
                f"Turn {turn} pours each count into 7 cells, where they add. {summary}"
                if turn
                else f"One universe, before the first turn.{note}"
            ),
            2.2,
        )
        flows = [
            (pawn, (to := advance(pawn[0], steps), pawn[1] + to))
            for pawn in before
            for steps in range(3, 10)
        ]
        if flows:
            start, end = (
                "".join(f"M{outline(centre(flow[n]))}h0" for flow in flows) for n in (0, 1)
            )
            drops = film.add(
                path(start, stroke=GREEN, stroke_width=6, stroke_linecap="round", opacity=0.7)
            )
            film.move(film.show(film.show(drops, 0.02), visible=False), (0.1, 0.95), d=end)
            film.move(layers.children[-1], EARLY, opacity=0.15)
        cells = group()
        for pawn, count in sorted(now.items()):
            shade = f"{round(50 + 150 * log(count + 1) / log(max(now.values()) + 1)):02x}"
            cells.add(tile(centre(pawn), wide - 1, 22, fill=GREEN + shade))
            cells.add(text(centre(pawn), short(count), 9, role="count"))
        gone += 27 * sum(before.values()) - sum(now.values()) if turn else 0
        cells.add(text((64 + wide * scores, 152), short(gone), 12, font_weight=700, role="won"))
        cells.add(text((632, 14), f"turn {turn}", font_weight=600, text_anchor="end"))
        film.swap(layers, cells)
    return film


def meeting(first: Sequence[Sequence[int]], second: Sequence[Sequence[int]]) -> Film:
    """Player 1's wins, from each player's own (finishing, playing) counts by turn."""
    (finishing, _), (_, playing) = first, second
    rows = min(len(finishing), len(playing) + 1, MOST_TURNS + 1)
    note = f" Thinned to the first {MOST_TURNS} turns." * (
        min(len(finishing), len(playing) + 1) > rows
    )
    about = (
        "player 2's column slides down one turn, then each row's two counts meet and multiply."
    )
    film = Film("Each player is counted alone, and the counts multiply", about, 110 + 24 * rows)

    def cell(x: float, row: int, words: str, fill: str = TEXT, role: str = "") -> Shape:
        return group(
            text((0, 0), words, fill=fill, text_anchor="end", role=role),
            translate=(x, 84 + 24 * row),
        )

    for x, fill, *words in (
        (36, TEXT, "", "turn"),
        (170, BLUE, "player 1", "finishes"),
        (330, ORANGE, "player 2 is", "still playing"),
        (620, TEXT, "universes that", "player 1 wins"),
    ):
        film.scene.children += [
            text((x, 42 + 16 * n), part, 13, fill=fill, font_weight=600, text_anchor="end")
            for n, part in enumerate(words)
        ]
    film.scene.children += [cell(30, turn, str(turn)) for turn in range(rows)]
    film.scene.children += [
        cell(170, turn, in_brief(n), BLUE, "finishing")
        for turn, n in enumerate(finishing[:rows])
    ]
    waiting = film.add(
        group(
            *(
                cell(330, turn, in_brief(n), ORANGE, "playing")
                for turn, n in enumerate(playing[: rows - 1])
            )
        )
    )
    film.step(f"Each column comes from one player alone, with no opponent.{note}")
    film.step(
        "When player 1 finishes a turn, player 2 has had one turn fewer. So slide that column"
        " down by one.",
        1.5,
    )
    film.move(waiting, translate=(0, 24))
    film.fade_in(
        film.add(text((330, 82), "(a turn earlier)", 12, fill=ORANGE, text_anchor="end"))
    )
    pointer = film.fade_in(
        film.add(group(rect(4, -11, 632, 22, rx=4, fill=GOLD + "33"), translate=(0, 108)))
    )
    total, wins = film.add(group()), [a * b for a, b in zip(finishing[1:rows], playing)]
    film.add(line((430, 74 + 24 * rows), (620, 74 + 24 * rows)))
    for turn, (won, so_far) in enumerate(zip(wins, accumulate(wins)), 1):
        mine, theirs = in_brief(finishing[turn]), in_brief(playing[turn - 1])
        pairs = f"any of player 1's {mine} runs of rolls can go with any of player 2's {theirs}"
        film.step(f"Turn {turn}: {pairs if won else 'player 1 cannot win now'}.", 1.3, 0.7)
        film.move(pointer, EARLY, translate=(0, 84 + 24 * turn))
        film.show(film.add(group(cell(198, turn, "×"), cell(362, turn, "="))), when=0.3)
        result = film.fade_in(
            film.add(cell(520, turn, in_brief(won), role="product")), (0.3, 0.6)
        )
        film.move(result, (0.3, 1), translate=(620, 84 + 24 * turn))
        film.swap(
            total,
            text(
                (620, 90 + 24 * rows),
                f"in all: {in_brief(so_far)}",
                font_weight=700,
                text_anchor="end",
                role="total",
            ),
        )
    return film

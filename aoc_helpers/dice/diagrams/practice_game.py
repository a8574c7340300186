"""The films of part 1, the practice game."""

from collections.abc import Sequence

from aoc_helpers._films.film import WHOLE, Film, only_first, stops
from aoc_helpers._films.shapes import bold
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS, Board, roll_sign
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Turn, practice_game, practice_rolls
from slow_to_fast.drawing.colours import GOLD
from slow_to_fast.drawing.shapes import TEXT, Shape, group, rect, text
from slow_to_fast.wording import plural


def practice(starts: Starts) -> Film:
    """Show the first turns of the practice game one by one, then fast forward to its end.

    `starts` holds the squares on which the two pawns start.
    """
    about = "two pawns walk round a track of ten squares, and their scores grow."
    film = Film("A pawn scores the square that it lands on", about, 284)
    turns = list(practice_game(starts))
    board = Board(Turn(0, 0, starts, (0, 0)))
    film.add(board.shape)
    sign = film.add(group())
    film.step(f"Player 1 starts on square {starts[0]}, and player 2 on square {starts[1]}.")
    played = 0
    for number in stops(len(turns), singly=4, strides=5):
        turn = turns[number - 1]
        if number == played + 1:
            film.step(
                f"Player {turn.player + 1} moves {turn.rolled} squares, lands on"
                f" {turn.positions[turn.player]}, and scores that.",
                1.2 + min(turn.rolled, 40) / 12,
            )
            faces = " + ".join(map(str, practice_rolls(played)))
            film.swap(sign, roll_sign(f"rolls {faces} = {turn.rolled}", turn.player), when=0)
            board.play(film, turn, laps=min(3, turn.rolled // 10))
        else:
            caption = f"Fast forward, thinned: turns {played + 1:,} to {number:,} at once."
            film.step(caption, 0.9, 0.1)
            film.swap(sign, roll_sign(f"{3 * number:,} rolls so far"))
            board.play(film, turn)
        played = number
    winner = turns[-1].player + 1
    film.step(f"Player {winner} wins. The answer is the loser's score times the rolls.", 0.4)
    losing_score = min(turns[-1].scores)
    rolls = 3 * played
    film.swap(sign, roll_sign(f"{losing_score} × {rolls} rolls = {losing_score * rolls}"))
    return film


def repeating(points: Sequence[int], every: int) -> Film:
    """Show whether the points repeat, by sliding an outline of the first turns over later ones.

    `points` holds what each turn scores, and `every` is how many turns the outline covers.
    """
    note = only_first(points, 3 * every, "turns")
    points = points[: 3 * every]
    block_size = plural(every, "turn")
    repeats = all(scored == points[n % every] for n, scored in enumerate(points))
    title = f"The points {'repeat' if repeats else 'do not repeat'} every {block_size}"
    about = (
        "bars show the points of each turn; an outline of the first block slides over the later"
        " ones."
    )
    film = Film(title, about, 244)
    pitch = 600 / len(points)
    _draw_bar_chart(film, points, pitch)
    film.step(f"The points that are scored in the first {plural(len(points), 'turn')}.{note}")

    film.step(f"Trace the outline of the first {block_size}.")
    width = pitch * every + 1
    frame = rect(30, 56, width, 150, rx=4, fill=GOLD + "22", stroke=GOLD, stroke_width=2)
    tracing = film.fade_in(group(frame), WHOLE)
    for turn, scored in enumerate(points[:every]):
        tracing.add(_bar(turn, scored, pitch, fill="none", stroke=TEXT, role="tracing"))
    for block in range(1, len(points) // every):
        fits = points[every * block : every * (block + 1)] == points[:every]
        result = "fits exactly" if fits else "does not fit"
        film.step(f"Slide it on by {block_size}. It {result}.", 2.2)
        film.move(tracing, translate=(pitch * every * block, 0))
    return film


def _draw_bar_chart(film: Film, points: Sequence[int], pitch: float) -> None:
    for scored in (0, 5, 10):
        film.add(text((22, 204 - 14 * scored), scored, 12, text_anchor="end"))
    for turn in range(10, len(points) + 1, 10):
        film.add(text((32 + pitch * (turn - 0.6), 216), turn, 12))
    film.add(text((320, 234), "turn", 12))
    film.add(text((8, 44), "points scored by", 13, text_anchor="start"))
    for player, colour in enumerate(PLAYER_COLOURS):
        film.add(bold((160 + 70 * player, 44), f"player {player + 1}", 13, fill=colour))
    for turn, scored in enumerate(points):
        film.add(_bar(turn, scored, pitch, fill=PLAYER_COLOURS[turn % 2], role="bar"))


def _bar(turn: int, scored: int, pitch: float, **look: str) -> Shape:
    return rect(32 + pitch * turn, 204 - 14 * scored, 0.8 * pitch, 14 * scored, **look)

"""The things in the story as shapes: the track, the pawns and their scores."""

from decimal import Decimal
from math import cos, sin, tau

from aoc_helpers._films.colours import BLUE, ORANGE, WHITE
from aoc_helpers._films.film import Film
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
)
from aoc_helpers.dice.parsing import TRACK
from aoc_helpers.dice.solvers import Turn

PLAYER_COLOURS = (BLUE, ORANGE)
Pawn = tuple[int, int]  # position, score

_CENTRE, _RADIUS, _LANES, _BAR = (140, 156), 80, (112, 48), 300


def short(count: int) -> str:
    """At most four characters, for a small space."""
    thousands = (len(str(count)) - 1) // 3
    if thousands > 4:
        return f"{Decimal(count):.0e}".replace("+", "")
    return f"{count // 1000**thousands}{' kMGT'[thousands]}".strip()


def chip(at: Point, pawn: Pawn, player: int) -> Shape:
    words = f"square {pawn[0]}, score {pawn[1]}"
    body = tile((0, 0), 140, 26, fill=PLAYER_COLOURS[player])
    return group(body, text((0, 0), words, 13, fill=WHITE), translate=at, role="pawn")


class Board:
    """The practice game after some turn. Player 1 walks outside the ring, player 2 inside."""

    def __init__(self, turn: Turn, target: int) -> None:
        self.target, self._walked = max(1, target), list(turn.positions)
        ring = group(
            circle((0, 0), _RADIUS, fill="none", stroke=FAINT, stroke_width=34),
            translate=_CENTRE,
        )
        for label in TRACK:
            at = (_RADIUS * sin(tau * label / 10), -_RADIUS * cos(tau * label / 10))
            ring.add(text(at, label, 16, role="square"))
        self.shape = group(
            ring,
            line((320 + _BAR, 128), (320 + _BAR, 246), stroke_dasharray="3 3"),
            text((320 + _BAR, 258), target, 12, text_anchor="end"),
        )
        self._parts = []
        for player, (position, score, colour) in enumerate(
            zip(turn.positions, turn.scores, PLAYER_COLOURS)
        ):
            name = group(
                text((0, 0), f"P{player + 1}", 12, fill=WHITE, font_weight=700),
                rotate=-36 * position,
            )
            pawn = group(
                circle((0, 0), 13, fill=colour),
                name,
                translate=(0, -_LANES[player]),
                role="pawn",
            )
            arm = ring.add(group(pawn, rotate=36 * position))
            self.shape.add(rect(320, 150 + 60 * player, _BAR, 20, fill=FAINT))
            bar = self.shape.add(
                rect(320, 150 + 60 * player, self._length(score), 20, fill=colour, role="bar")
            )
            self._parts.append(
                (arm, name, bar, self.shape.add(group(self._score(player, score))))
            )

    def _length(self, score: int) -> float:
        return _BAR * min(1, score / self.target)

    def _score(self, player: int, score: int) -> Shape:
        at, colour = (320, 137 + 60 * player), PLAYER_COLOURS[player]
        return text(
            at,
            f"player {player + 1} has {score}",
            fill=colour,
            font_weight=600,
            text_anchor="start",
            role="score",
        )

    def play(self, film: Film, turn: Turn, laps: int = 0) -> None:
        """Move on to how things stand after `turn`, the mover going round `laps` more times."""
        for player, (arm, name, bar, score) in enumerate(self._parts):
            steps = (turn.positions[player] - self._walked[player]) % 10
            self._walked[player] += steps + 10 * laps * (player == turn.player)
            film.move(arm, (0, 0.85), rotate=36 * self._walked[player])
            film.move(name, (0, 0.85), rotate=-36 * self._walked[player])
            film.move(bar, (0.85, 1), width=self._length(turn.scores[player]))
            film.swap(score, self._score(player, turn.scores[player]))


def rolled(words: str, player: int | None = None) -> Shape:
    colour = TEXT if player is None else PLAYER_COLOURS[player]
    return text(
        (320, 78), words, 18, fill=colour, text_anchor="start", font_weight=600, role="roll"
    )

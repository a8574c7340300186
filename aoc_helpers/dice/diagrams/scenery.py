"""What the pictures of the game share: the players' colours, the track and the scores."""

from decimal import Decimal
from math import cos, sin, tau

from aoc_helpers._films.film import Film
from aoc_helpers._films.shapes import circle, heading
from aoc_helpers.dice.parsing import TRACK
from aoc_helpers.dice.solvers import PRACTICE_TARGET, Turn
from slow_to_fast.drawing.colours import BLUE, ORANGE, WHITE
from slow_to_fast.drawing.shapes import FAINT, TEXT, Shape, group, line, rect, text

PLAYER_COLOURS = (BLUE, ORANGE)

_RADIUS = 80  # of the track
_LANES = (112, 48)  # how far each player's pawn is from the centre of the track
_BAR = 300  # the length of the bar of a winning score


def short(count: int) -> str:
    """A count in a few characters. Above 9999 it is rounded, as in "12k" or "3.9M"."""
    if count < 10_000:
        return str(count)
    for power, unit in enumerate("kMGT", 1):
        amount = Decimal(count) / 1000**power
        if amount < Decimal("9.95"):
            return f"{amount:.1f}{unit}"
        if amount < Decimal("999.5"):
            return f"{amount:.0f}{unit}"
    return f"{Decimal(count):.0e}".replace("+", "")


class Board:
    """The practice game after some turn. Player 1 walks outside the track, player 2 inside."""

    def __init__(self, turn: Turn) -> None:
        self._walked = list(turn.positions)
        road = circle((0, 0), _RADIUS, fill="none", stroke=FAINT, stroke_width=34)
        track = group(road, translate=(140, 156))
        for square in TRACK:
            at = (_RADIUS * sin(tau * square / 10), -_RADIUS * cos(tau * square / 10))
            track.add(text(at, square, 16, role="square"))
        self.shape = group(track)
        self.shape.add(line((320 + _BAR, 128), (320 + _BAR, 246), stroke_dasharray="3 3"))
        self.shape.add(text((320 + _BAR, 258), PRACTICE_TARGET, 12, text_anchor="end"))
        self._moving_parts = []
        for player, colour in enumerate(PLAYER_COLOURS):
            # A pawn sits on an arm that turns. Its name turns back, so that it stays upright.
            angle = 36 * turn.positions[player]
            letters = text((0, 0), f"P{player + 1}", 12, fill=WHITE, font_weight=700)
            name = group(letters, rotate=-angle)
            body = circle((0, 0), 13, fill=colour)
            pawn = group(body, name, translate=(0, -_LANES[player]), role="pawn")
            arm = track.add(group(pawn, rotate=angle))
            y = 150 + 60 * player
            score = turn.scores[player]
            self.shape.add(rect(320, y, _BAR, 20, fill=FAINT))
            bar = self.shape.add(rect(320, y, self._length(score), 20, fill=colour, role="bar"))
            holder = self.shape.add(group(_score(player, score)))
            self._moving_parts.append((arm, name, bar, holder))

    def _length(self, score: int) -> float:
        return _BAR * min(1, score / PRACTICE_TARGET)

    def play(self, film: Film, turn: Turn, laps: int = 0) -> None:
        """Move the pawns and scores on to `turn`. The mover goes round `laps` extra times."""
        self._walked[turn.player] += 10 * laps
        for player, (arm, name, bar, holder) in enumerate(self._moving_parts):
            self._walked[player] += (turn.positions[player] - self._walked[player]) % 10
            film.move(arm, (0, 0.85), rotate=36 * self._walked[player])
            film.move(name, (0, 0.85), rotate=-36 * self._walked[player])
            film.move(bar, (0.85, 1), width=self._length(turn.scores[player]))
            film.swap(holder, _score(player, turn.scores[player]))


def _score(player: int, score: int) -> Shape:
    words = f"player {player + 1} has {score}"
    return heading((320, 137 + 60 * player), words, fill=PLAYER_COLOURS[player], role="score")


def roll_sign(words: str, player: int | None = None) -> Shape:
    """The line above a board's scores that says what was rolled, in the player's colour."""
    colour = TEXT if player is None else PLAYER_COLOURS[player]
    return heading((320, 78), words, 18, fill=colour, role="roll")

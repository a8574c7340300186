"""The films that follow a capsule past the discs."""

from collections.abc import Sequence
from math import pi, sin

from aoc_helpers._films.film import LATE, Film, Label, only_first
from aoc_helpers._films.shapes import heading, ring, tile, window
from aoc_helpers.discs.diagrams.scenery import Dial, Plate, capsule, colour_of, verdict
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival
from aoc_helpers.errors import InputError
from slow_to_fast.drawing.colours import GREY, WHITE
from slow_to_fast.drawing.shapes import FAINT, TEXT, Shape, group, line, rect, small_print, text
from slow_to_fast.wording import in_brief, plural

MOST_PLATES, MOST_DROPS, MOST_ROWS = 4, 4, 3
_SHAFT = 290  # the x of the line that the capsules fall along
_LEFT, _CELL, _COLUMNS = 206, 35, 12  # the table of positions in `turning_ahead`


class _Tower:
    """The discs one above another, with a clock and a reading of each disc's position."""

    def __init__(self, film: Film, discs: Discs, time: int) -> None:
        self.film = film
        self.discs = discs
        self.time = time
        self.drop = min(84, 190 / discs[-1].depth)  # how far a capsule falls in a second
        self._plates = []
        for disc in discs:
            at = (_SHAFT, 46 + self.drop * disc.depth - 0.3 * self.drop)
            position = (disc.start + time) % disc.size
            self._plates.append(Plate(disc, position, at, 0.95 * self.drop))
        self.top = self._plates[0].front[1] - self.drop * discs[0].depth
        film.add(line((_SHAFT, self.top), (_SHAFT, 272), stroke=GREY, stroke_dasharray="2 5"))
        for disc, plate in reversed(list(zip(discs, self._plates))):
            film.add(plate.shape)
            name = f"disc {disc.depth}, of size {in_brief(disc.size)}"
            film.add(heading((14, plate.front[1] - 34), name, fill=colour_of(disc)))
        film.add(small_print((274, self.top), "released here", text_anchor="end"))
        self._readings = [
            Label(film, (14, plate.front[1] - 15), text_anchor="start", role="position")
            for plate in self._plates
        ]
        self._clock = Label(
            film, (440, 52), 24, text_anchor="start", font_weight=600, role="clock"
        )

    def wait(self, seconds: int) -> None:
        """Move the clock on, and turn the discs to match."""
        self.time += seconds
        self._clock.say(f"time {in_brief(self.time)}")
        for disc, plate, reading in zip(self.discs, self._plates, self._readings):
            # The whole turns of a long wait are left out, because they would be a blur.
            plate.turn(self.film, seconds if abs(seconds) <= 6 else seconds % disc.size)
            if seconds:
                self.film.hide_while_moving(reading.shape)
            position = (disc.start + self.time) % disc.size
            reading.say(f"position {in_brief(position)}: {'shut' if position else 'open'}")


def falling(discs: Discs, presses: Sequence[int]) -> Film:
    """Show capsules falling towards the turning `discs`, and bouncing off or getting through.

    One capsule is released at each of the times in `presses`.
    """
    note = only_first(discs, MOST_PLATES, "discs") + only_first(presses, MOST_DROPS, "presses")
    discs = discs[:MOST_PLATES]
    presses = sorted(set(presses[:MOST_DROPS]))
    if not presses or discs[-1].depth > 8:
        raise InputError("This film needs a time to press, and discs numbered 8 at most.")
    about = "capsules fall towards turning discs, and bounce off or drop through the slots."
    film = Film("The capsule needs each slot in front just as it arrives", about, 276)
    tower = _Tower(film, discs, presses[0])
    for row, press in enumerate(presses):
        ball = capsule((_SHAFT, tower.top))
        release = f"At time {in_brief(press)} we press the button, and a capsule is released."
        if row == 0:
            film.step(release + note)
            film.add(ball)
        else:
            wound = "Wind the clock back." if press < tower.time else "The discs turn on."
            film.step(release if press == tower.time else f"{wound} {release}", 1.4)
            film.fade_in(ball)
        tower.wait(press - tower.time)
        y = 100 + 48 * row
        film.show(text((440, y), f"press at {in_brief(press)}", text_anchor="start"))
        stop = _drop_capsule(tower, ball, press)
        if stop or press != presses[-1]:
            film.move(ball, LATE, opacity=0)
        outcome = f"bounces off disc {stop}" if stop else "falls through"
        film.fade_in(verdict((440, y + 19), not stop, outcome, anchor="start"))
    return film


def _drop_capsule(tower: _Tower, ball: Shape, press: int) -> int | None:
    """Show one fall, second by second. Return the depth of the disc that stops it, if any."""
    film = tower.film
    stop = bounces_at(tower.discs, press)
    for depth in range(1, (stop or tower.discs[-1].depth) + 1):
        film.step(f"Time {in_brief(press + depth)}. {_arrival(tower.discs, press, depth)}", 1.5)
        tower.wait(1)
        y = tower.top + tower.drop * depth
        if depth == stop:
            y -= 16  # it lands on the disc, above the level of the slot
        film.move(ball, translate=(_SHAFT, y))
    name = f"The capsule of time {in_brief(press)}"
    if stop:
        film.step(f"{name} bounces off disc {stop}.", 0.9)
        film.travel(ball, [(_SHAFT + 13 * n, y - 44 * sin(pi * n / 8)) for n in range(1, 10)])
    else:
        lesson = "Each disc had only to be open at the second that it arrived."
        film.step(f"{name} is through. {lesson}", 0.9)
        film.move(ball, translate=(_SHAFT, 264))
    return stop


def _arrival(discs: Discs, press: int, depth: int) -> str:
    """A sentence that says what the capsule finds at this depth."""
    for disc in discs:
        if disc.depth == depth:
            position = position_on_arrival(disc, press)
            slot = "no slot" if position else "the slot is there"
            return f"It reaches disc {depth}, at position {in_brief(position)}: {slot}."
    return "It falls on."


def turning_ahead(discs: Discs, positions: Sequence[int], press: int) -> Film:
    """Show the `discs` being turned ahead, until a capsule meets them all in the same second.

    `positions` holds each disc's position at time 0 once it has been turned. `press` is the
    time at which the capsule is released.
    """
    note = only_first(discs, MOST_ROWS, "discs")
    discs = discs[:MOST_ROWS]
    title = "Turn each disc ahead by its depth, and the diagonal becomes a column"
    about = "each disc's dial turns ahead, and its row of positions slides to the left."
    film = Film(title, about, 78 + 96 * len(discs))
    first = max(0, press - 5)
    film.add(text((_LEFT - 8, 46), "time", 13, text_anchor="end"))
    film.add(small_print((130, 62), "at time 0"))
    for column, time in enumerate(range(first, first + _COLUMNS)):
        film.add(text((_column_x(column), 46), time if time < 1000 else f"…{time % 100}", 13))
    if press + discs[-1].depth >= first + _COLUMNS:
        note += " Some rings start beyond the right-hand edge."
    film.step(
        "Each row lists a disc's position at each second. The capsule of time"
        f" {in_brief(press)} meets the ringed ones.{note}"
    )
    press_x = _LEFT + _CELL * (press - first)
    film.add(rect(press_x, 34, _CELL, film.height - 38, rx=5, fill=FAINT))
    for row, (disc, position) in enumerate(zip(discs, positions)):
        y = 118 + 96 * row
        ahead = _steps_ahead(disc, position)
        dial = Dial(disc.size, disc.start, (130, y), 33, colour_of(disc))
        film.add(dial.shape)
        film.add(heading((8, y), f"disc {in_brief(disc.depth)}", fill=colour_of(disc)))
        # A long turn skips the times in between, which would only slide past unread.
        times = sorted(
            {*range(first, first + _COLUMNS), *range(first + ahead, first + ahead + _COLUMNS)}
        )
        strip = _row_of_positions(disc, times, y, ringed=press + disc.depth)
        film.add(window(_LEFT, y - 24, _COLUMNS * _CELL, 48, strip))
        film.step(
            f"Turn disc {in_brief(disc.depth)} ahead by {in_brief(ahead)}, from"
            f" {in_brief(disc.start)} round to {in_brief(position)}. Now it shows each position"
            f" {plural(ahead, 'second')} sooner.",
            1 + 0.5 * min(ahead, 4),
        )
        dial.turn(film, ahead if ahead <= _COLUMNS else ahead % disc.size)
        film.move(strip, translate=(-_CELL * (len(times) - _COLUMNS), 0))
    return film


def _column_x(column: int) -> float:
    return _LEFT + _CELL * (column + 0.5)


def _steps_ahead(disc: Disc, position: int) -> int:
    """How far to turn a disc to reach `position`."""
    ahead = (position - disc.start) % disc.size
    if ahead == disc.depth % disc.size:
        return disc.depth  # this may include whole turns, which the film should show
    return ahead


def _row_of_positions(disc: Disc, times: list[int], y: float, ringed: int) -> Shape:
    """A tile for the disc's position at each time, coloured where the disc is open."""
    row = group(translate=(0, 0))
    for column, time in enumerate(times):
        at = (_column_x(column), y)
        position = (disc.start + time) % disc.size
        row.add(tile(at, _CELL - 4, _CELL - 4, fill=FAINT if position else colour_of(disc)))
        row.add(text(at, in_brief(position), fill=TEXT if position else WHITE, role="position"))
    if ringed in times:
        row.add(ring((_column_x(times.index(ringed)), y), 20, role="ring"))
    return row

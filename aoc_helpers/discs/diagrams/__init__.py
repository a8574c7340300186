"""Films of the discs. Each is drawn from the data that it is given."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin

from aoc_helpers._films.colours import GREY, WHITE
from aoc_helpers._films.film import LATE, Film, only_first, slices
from aoc_helpers._films.shapes import (
    FAINT,
    TEXT,
    Point,
    Shape,
    circle,
    group,
    line,
    path,
    rect,
    text,
    tile,
    window,
)
from aoc_helpers._wording import in_brief
from aoc_helpers.discs.diagrams.remainders import counting_back, euclid, walk
from aoc_helpers.discs.diagrams.scenery import Dial, Plate, capsule, colour_of, verdict
from aoc_helpers.discs.diagrams.sieving import opening
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival
from aoc_helpers.errors import InputError

__all__ = ["counting_back", "euclid", "falling", "opening", "sieve", "turning_ahead", "walk"]

MOST_FILMED, MOST_DROPS, MOST_TIMES = 4, 4, 120


def falling(discs: Discs, presses: Sequence[int]) -> Film:
    """A capsule released at each of these times, and the discs turning as it falls."""
    note = only_first(discs, MOST_FILMED, "discs") + only_first(presses, MOST_DROPS, "presses")
    discs, presses = discs[:MOST_FILMED], sorted(set(presses[:MOST_DROPS]))
    if not presses or discs[-1].depth > 8:
        raise InputError("This film needs a time to press, and discs numbered 8 at most.")
    about = "capsules fall towards turning discs, and bounce off or drop through the slots."
    film = Film("The capsule needs each slot in front just as it arrives", about, 276)
    now, drop = presses[0], min(84, 190 / discs[-1].depth)  # how far it falls in a second
    plates = [
        Plate(
            disc,
            (disc.start + now) % disc.size,
            (290, 46 + drop * disc.depth - 0.3 * drop),
            0.95 * drop,
        )
        for disc in discs
    ]
    top = plates[0].front[1] - drop * discs[0].depth
    film.add(line((290, top), (290, 272), stroke=GREY, stroke_dasharray="2 5"))
    for disc, plate in reversed(list(zip(discs, plates))):
        film.add(plate.shape)
        film.add(
            text(
                (14, plate.front[1] - 34),
                f"disc {disc.depth}, of size {in_brief(disc.size)}",
                fill=colour_of(disc),
                font_weight=600,
                text_anchor="start",
            )
        )
    film.add(text((274, top), "released here", 12, text_anchor="end", opacity=0.7))
    readouts, clock = [film.add(group()) for _ in discs], film.add(group())

    def tell_the_time() -> None:
        film.swap(
            clock,
            text(
                (440, 52),
                f"time {in_brief(now)}",
                24,
                text_anchor="start",
                font_weight=600,
                role="clock",
            ),
        )
        for disc, plate, readout in zip(discs, plates, readouts):
            position = (disc.start + now) % disc.size
            words = f"position {in_brief(position)}: {'shut' if position else 'open'}"
            film.swap(
                readout,
                text((14, plate.front[1] - 15), words, text_anchor="start", role="position"),
            )

    def wait(seconds: int) -> None:
        nonlocal now
        now += seconds
        for plate in plates:  # whole turns of a long wait would be only a blur
            plate.turn(film, seconds if abs(seconds) <= 6 else seconds % plate.size)
        for readout in readouts if seconds else ():
            film.show(readout, 0.02, visible=False)  # between positions, it would be untrue
            film.show(readout)
        tell_the_time()

    for row, press in enumerate(presses):
        wound = "Wind the clock back. " * (press < now) + "The discs turn on. " * (press > now)
        film.step(
            f"{wound}At time {in_brief(press)} we press the button, and a capsule is"
            f" released.{note * (not row)}",
            1.4,
        )
        wait(press - now)
        ball = film.add(capsule((290, top)))
        if row:
            film.fade_in(ball)
        entry = (440, 100 + 48 * row)
        film.show(film.add(text(entry, f"press at {in_brief(press)}", text_anchor="start")))
        stop = bounces_at(discs, press)
        for second in range(1, (stop or discs[-1].depth) + 1):
            met = [position_on_arrival(disc, press) for disc in discs if disc.depth == second]
            slot = "" if not met else ": no slot" if met[0] else ": the slot is there"
            how = (
                f"It reaches disc {second}, at position {in_brief(met[0])}"
                if met
                else "It falls on"
            )
            film.step(
                f"Time {in_brief(now + 1)}. {how}{slot}.",
                1.5,
            )
            wait(1)
            film.move(ball, translate=(290, top + drop * second - 16 * (second == stop)))
        y = top + drop * (stop or discs[-1].depth) - 16
        if stop:
            film.step(f"The capsule of time {in_brief(press)} bounces off disc {stop}.", 0.9)
            film.travel(ball, [(290 + 13 * n, y - 44 * sin(pi * n / 8)) for n in range(1, 10)])
            film.move(ball, LATE, opacity=0)
        else:
            film.step(
                f"The capsule of time {in_brief(press)} is through. Each disc had only to be"
                " open at the second that it arrived.",
                0.9,
            )
            film.move(ball, translate=(290, 264))
            if press != presses[-1]:
                film.move(ball, LATE, opacity=0)
        outcome = f"bounces off disc {stop}" if stop else "falls through"
        film.fade_in(
            film.add(verdict((entry[0], entry[1] + 19), not stop, outcome, anchor="start"))
        )
    return film


def turning_ahead(discs: Discs, positions: Sequence[int], press: int) -> Film:
    """Each disc turning on to its new position, which straightens the path of one capsule."""
    note, discs = only_first(discs, 3, "discs"), discs[:3]
    about = "each disc's dial turns ahead, and its row of positions slides to the left."
    film = Film(
        "Turn each disc ahead by its depth, and the diagonal becomes a column",
        about,
        78 + 96 * len(discs),
    )
    first, left, cell = max(0, press - 5), 206, 35

    def column(time: int) -> float:
        return left + cell * (time - first + 0.5)

    film.add(text((left - 8, 46), "time", 13, text_anchor="end"))
    film.add(text((130, 62), "at time 0", 12, opacity=0.7))
    for time in range(first, first + 12):
        film.add(text((column(time), 46), time if time < 1000 else f"…{time % 100}", 13))
    film.step(
        "Each row lists a disc's position at each second. The capsule of time"
        f" {in_brief(press)} meets the ringed ones.{note}"
    )
    film.add(rect(column(press) - cell / 2, 34, cell, film.height - 38, rx=5, fill=FAINT))
    for row, (disc, position) in enumerate(zip(discs, positions)):
        y = 118 + 96 * row
        ahead = (
            disc.depth
            if (disc.start + disc.depth - position) % disc.size == 0
            else (position - disc.start) % disc.size
        )
        ahead = ahead if ahead <= 12 else ahead % disc.size % 13
        dial = Dial(disc.size, disc.start, (130, y), 33, colour_of(disc))
        film.add(dial.shape)
        film.add(
            text(
                (8, y),
                f"disc {in_brief(disc.depth)}",
                fill=colour_of(disc),
                font_weight=600,
                text_anchor="start",
            )
        )
        strip = group(translate=(0, 0))
        for time in range(first, first + 12 + ahead):
            shows = (disc.start + time) % disc.size
            strip.add(
                tile(
                    (column(time), y),
                    cell - 4,
                    cell - 4,
                    fill=FAINT if shows else colour_of(disc),
                )
            )
            strip.add(
                text(
                    (column(time), y),
                    in_brief(shows),
                    fill=TEXT if shows else WHITE,
                    role="position",
                )
            )
        strip.add(
            circle(
                (column(press + disc.depth), y),
                20,
                fill="none",
                stroke=TEXT,
                stroke_width=2.5,
                role="ring",
            )
        )
        film.add(window(left, y - 24, 12 * cell, 48, strip))
        film.step(
            f"Turn disc {in_brief(disc.depth)} ahead by {ahead}, from {in_brief(disc.start)}"
            f" round to {in_brief(position)}. Now it shows each position that many seconds"
            " sooner.",
            1 + 0.5 * min(ahead, 4),
        )
        dial.turn(film, ahead)
        film.move(strip, translate=(-cell * ahead, 0))
    return film


def sieve(discs: Discs, survivors: Sequence[Sequence[int]], seconds: int) -> Film:
    """`survivors[n]` holds the times below `seconds` that get past the first n + 1 discs."""
    note = only_first(discs, MOST_FILMED, "discs") + only_first(
        range(seconds), MOST_TIMES, "times"
    )
    discs, seconds = discs[:MOST_FILMED], min(seconds, MOST_TIMES)
    about = (
        "a marker hops along the times; each disc that opens strikes some out, and lengthens"
        " the hop."
    )
    film = Film("Each disc that opens makes the stride longer", about, 316)
    base, pitch = 138, 610 / seconds

    def x(time: int) -> float:
        return 15 + pitch * (time + 0.5)

    dots = {
        t: film.add(circle((x(t), base), min(3.6, pitch / 2.6), fill=GREY, role="time"))
        for t in range(seconds)
    }
    for time in range(0, seconds, 10):
        film.add(text((x(time), base + 36), time, 12, opacity=0.7))
        film.add(line((x(time), base + 23), (x(time), base + 28), stroke=GREY))
    film.add(text((630, base + 52), "time of the press", 12, text_anchor="end", opacity=0.7))
    dials, states = [], []
    for n, disc in enumerate(discs):
        across = 320 + (n - (len(discs) - 1) / 2) * 150
        dials.append(
            Dial(disc.size, position_on_arrival(disc, 0), (across, 238), 36, colour_of(disc))
        )
        film.add(dials[-1].shape)
        states.append((film.add(group()), (across, 300)))
    marker = film.add(
        group(
            circle((0, 0), 7, fill="none", stroke=TEXT, stroke_width=2.5),
            translate=(x(0), base),
            role="marker",
        )
    )
    stride_sign, now, hops = film.add(group()), 0, 0

    labels: dict[int, Shape] = {}

    def report(reached: int) -> None:
        if now not in labels:
            for crowded in (label for time, label in labels.items() if x(now) - x(time) < 16):
                film.show(crowded, visible=False)
            labels[now] = film.add(
                film.show(text((x(now), base + 15), now, 12, font_weight=700))
            )
        for disc, (holder, at) in zip(discs[: reached + 1], states):
            is_open = not position_on_arrival(disc, now)
            film.swap(
                holder,
                verdict(at, is_open, f"disc {disc.depth} {'open' if is_open else 'shut'}"),
            )

    def announce(stride: int, colour: str) -> None:
        film.swap(
            stride_sign,
            text(
                (8, 44),
                f"stride {stride}",
                20,
                fill=colour,
                font_weight=700,
                text_anchor="start",
                role="stride",
            ),
        )

    film.step(
        "Each dot is a time that might work. The dials show each disc as the capsule would"
        f" find it. Start at 0.{note}"
    )
    report(0)
    announce(1, TEXT)
    possible = list(dots)
    for n, (disc, passing) in enumerate(zip(discs, survivors)):
        passing, colour = [t for t in passing if t in dots and t >= now], colour_of(disc)
        if not passing:
            film.step(f"No time below {seconds} gets past disc {disc.depth}.")
            return film
        for start, end in pairwise(t for t in possible if now <= t <= passing[0]):
            laps = " The earlier discs make whole turns, and stay open." * (n > 0)
            film.step(
                f"Disc {disc.depth} is shut, so hop by {end - start} to {end}.{laps}",
                min(3, 0.8 + 0.15 * (end - start)),
                0.6,
            )
            now, hops = end, hops + 1
            _hop(
                film,
                marker,
                (x(start), base),
                (x(end), base),
                f"+{end - start}" * (x(end) - x(start) > 20),
                colour_of(discs[n - 1]) if n else GREY,
            )
            for holder, _ in states:
                film.show(film.show(holder, 0.02, visible=False))
            for dial in dials:
                dial.turn(film, end - start)
            report(n)
        stride = passing[1] - passing[0] if passing[1:] else 0
        if n == len(discs) - 1:
            film.step(
                f"Every disc is open at {now}. That took {hops} hops, where trying every second"
                f" takes {now}.",
                1.5,
            )
        else:
            often = f"only every {stride} seconds" if stride else "at no other time here"
            which = f"The first {n + 1} discs are" if n else f"Disc {disc.depth} is"
            film.step(
                f"{which} open at {now}, and again {often}. Strike out the times between.", 2.2
            )
            if stride:
                announce(stride, colour)
        for time, turn in zip(possible, slices(len(possible))):
            if time in passing:
                film.move(dots[time], turn, fill=colour, r=min(5, pitch / 2))
            else:
                film.move(dots[time], turn, r=1.3, opacity=0.5)
        possible = passing
        report(min(n + 1, len(discs) - 1))
    return film


def _hop(film: Film, marker: Shape, start: Point, end: Point, label: str, colour: str) -> None:
    """The marker flies along an arc, which stays behind it."""
    height = min(84, 10 + 0.42 * (end[0] - start[0]))
    arc = [
        (start[0] + (end[0] - start[0]) * n / 16, start[1] - height * n * (16 - n) / 64)
        for n in range(17)
    ]
    trail = path(
        "M",
        *arc,
        stroke=colour,
        stroke_width=2,
        pathLength=1,
        stroke_dasharray=1,
        stroke_dashoffset=1,
    )
    film.move(film.add(trail), stroke_dashoffset=0)
    film.travel(marker, arc[1:])
    film.fade_in(
        film.add(text((arc[8][0], arc[8][1] - 10), label, 13, fill=colour, font_weight=700))
    )

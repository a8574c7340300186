"""Films of the discs, and of the remainders behind them."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin

from aoc_helpers._display.film import LATE, Film, slices
from aoc_helpers._display.shapes import (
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
from aoc_helpers._display.style import BLUE, GOLD, GREEN, GREY, WHITE
from aoc_helpers._feedback.long_numbers import in_brief
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.scenery import Dial, Plate, capsule, colour_of, verdict
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival
from aoc_helpers.errors import InputError

__all__ = ["counting_back", "euclid", "falling", "sieve", "turning_ahead", "walk"]

MOST_FILMED, MOST_DROPS, MOST_TIMES, MOST_STEPS = 4, 4, 120, 40


def _first(things: Sequence[object], most: int, name: str) -> str:
    return f" Thinned to the first {most} of {len(things):,} {name}." * (len(things) > most)


def falling(discs: Discs, presses: Sequence[int]) -> Film:
    """A capsule released at each of these times, and the discs turning as it falls."""
    note = _first(discs, MOST_FILMED, "discs") + _first(presses, MOST_DROPS, "presses")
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
    note, discs = _first(discs, 3, "discs"), discs[:3]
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
    note = _first(discs, MOST_FILMED, "discs") + _first(range(seconds), MOST_TIMES, "times")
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


def counting_back(size: int, remainders: Sequence[int]) -> Film:
    """A hand going back from 0. `remainders` is what 0, -1, -2... leave, divided by `size`."""
    about = "a hand steps backwards round a dial, beside a marker on the negative numbers."
    film = Film("Below 0, a remainder goes on round the dial", about, 210)
    note, remainders = _first(remainders, 10, "numbers"), remainders[:10]
    dial = Dial(size, remainders[0], (110, 120), 66, BLUE)
    film.add(dial.shape)
    pitch = 340 / len(remainders)
    film.add(line((270, 140), (626, 140), stroke=GREY))
    for y, name in ((160, "number"), (188, f"% {size}")):
        film.add(text((268, y), name, 13, text_anchor="end", fill=TEXT if y == 160 else BLUE))
    marker, sum_shown = (
        film.add(group(circle((0, 0), 7), translate=(620 - pitch / 2, 140))),
        film.add(group()),
    )
    for back, remainder in enumerate(remainders):
        x = 620 - pitch * (back + 0.5)
        film.add(text((x, 160), f"{-back}".replace("-", "−")))
        again = "We are back at 0 after one whole turn." if back == size else ""
        film.step(
            (
                f"{back} back from 0 on this dial is {remainder}. {again}"
                if back
                else f"A dial of {size} positions, with its hand on 0.{note}"
            ),
            0.9,
        )
        dial.turn(film, -((dial.turned - remainder) % size))
        film.move(marker, translate=(x, 140))
        film.show(film.add(text((x, 188), remainder, fill=BLUE, font_weight=700)))
        film.swap(
            sum_shown,
            text(
                (440, 80),
                f"{-back} % {size} == {remainder}",
                26,
                font_family="monospace",
                role="sum",
            ),
        )
    return film


def walk(sizes: tuple[int, int], remainders: Sequence[tuple[int, int]]) -> Film:
    """Time walking over a grid. `remainders[t]` is what t leaves by each of the two sizes."""
    rows, columns = sizes
    if max(sizes) > 12:
        raise InputError("The limit for this film is a size of 12.")
    cells, visited = rows * columns, len(set(remainders))
    finding = (
        f"visits all {cells} cells"
        if visited == cells
        else f"visits only {visited} of the {cells} cells"
    )
    about = (
        "time steps diagonally over a grid of its two remainders, wrapping round at the edges."
    )
    side = min(56, 236 / rows, 400 / columns)
    film = Film(f"With sizes {rows} and {columns}, time {finding}", about, 82 + side * rows)
    left, top = 120, 76

    def centre(row: float, column: float) -> Point:
        return left + side * (column + 0.5), top + side * (row + 0.5)

    film.add(
        text((left + side * columns / 2, 42), f"time % {columns}", fill=GOLD, font_weight=600)
    )
    film.add(
        text(
            (left - 30, top + side * rows / 2),
            f"time % {rows}",
            fill=BLUE,
            font_weight=600,
            text_anchor="end",
        )
    )
    film.scene.children += [
        text((centre(0, n)[0], top - 12), n, role="column") for n in range(columns)
    ]
    film.scene.children += [
        text((left - 14, centre(n, 0)[1]), n, role="row") for n in range(rows)
    ]
    tiles = {
        (r, c): film.add(tile(centre(r, c), side - 3, side - 3, fill=FAINT))
        for r in range(rows)
        for c in range(columns)
    }
    # Its twins, one grid further up and left, come in at one edge as it leaves by the other.
    rings = (
        circle(
            (-side * columns * dx, -side * rows * dy),
            0.36 * side,
            fill="none",
            stroke=TEXT,
            stroke_width=3,
            role="ring",
        )
        for dx in (0, 1)
        for dy in (0, 1)
    )
    walker = group(*rings, translate=centre(*remainders[0]))
    film.add(window(left, top, side * columns, side * rows, walker))
    first_time: dict[tuple[int, int], int] = {}
    tally, at = film.add(group()), remainders[0]
    for time, cell in enumerate(remainders[:145]):
        if cell in first_time:
            film.step(
                f"Time {time} is back where time {first_time[cell]} was. From here on, the walk"
                " only repeats."
            )
        else:
            film.step(
                f"Time {time} leaves the remainders {cell[0]} and {cell[1]}.",
                0.6,
                0.25 if time > 3 else None,
            )
        film.move(
            walker,
            translate=centre(
                at[0] + (cell[0] - at[0]) % rows, at[1] + (cell[1] - at[1]) % columns
            ),
        )
        film.move(walker, (1, 1), translate=centre(*cell))
        if cell in first_time:
            break
        at, first_time[cell] = cell, time
        film.move(tiles[cell], LATE, fill=GREEN + "55")
        film.show(film.add(text(centre(*cell), time, min(17, side / 2), role="visit")))
        film.swap(
            tally,
            text((630, top + 14), f"{len(first_time)} of {cells} cells", 16, text_anchor="end"),
        )
    return film


def euclid(rectangles: Sequence[Sequence[int]]) -> Film:
    """Squares cut from a rectangle: a stride wide, and a dial high.

    Each entry is (width, height, strides that add the width, strides that add the height).
    """
    stride, size, *_ = rectangles[0]
    about = "squares are cut from a rectangle, one by one, until what is left is a square."
    film = Film(
        f"Cutting squares from {stride} × {size} leads to a side of {min(rectangles[-1][:2])}",
        about,
        300,
    )
    unit, right, bottom = min(320 / stride, 240 / size), 334, 292

    def strides(count: int) -> str:
        return f"{count} stride{'s' * (abs(count) != 1)}".replace("-", "−")

    def note(row: int, length: int, count: int) -> Shape:
        y = 76 + row * min(28, 220 / (len(rectangles[:MOST_STEPS]) + 1))
        return film.add(
            group(
                text((384, y), length, font_weight=700),
                text((460, y), strides(count)),
                text(
                    (632, y),
                    f"{count} * {stride} % {size} == {count * stride % size}",
                    12,
                    text_anchor="end",
                    font_family="monospace",
                ),
                role="side",
            )
        )

    film.add(text((384, 48), "side", 13, font_weight=600))
    film.add(text((522, 48), f"is added, on a dial of {size}, by", 13, font_weight=600))
    rest = film.add(
        rect(
            right - unit * stride,
            bottom - unit * size,
            unit * stride,
            unit * size,
            fill=GOLD + "55",
            stroke=GOLD,
            stroke_width=2,
            role="rest",
        )
    )
    film.add(text((right - unit * stride / 2, bottom - unit * size - 10), stride))
    film.add(text((right + 13, bottom - unit * size / 2), size))
    left_over = film.add(group())
    note(0, stride, rectangles[0][2])
    note(1, size, rectangles[0][3])
    film.step(
        f"One stride adds {stride}. Adding {size} is a whole turn of the dial, the same as no"
        f" strides.{_first(rectangles, MOST_STEPS, 'cuts')}"
    )
    for row, (before, after) in enumerate(pairwise(rectangles[:MOST_STEPS]), 2):
        long = int(before[0] == after[0])  # which side is cut
        square, x, y = before[1 - long], right - unit * before[0], bottom - unit * before[1]
        sums = f"{before[2 + long]} − {before[3 - long]}".replace("− -", "+ ").replace("-", "−")
        film.step(
            f"Cut off a square: {before[long]} − {square} = {after[long]}. Subtract their"
            f" strides too: {sums} makes {strides(after[2 + long])}.",
            1.5,
        )
        piece = group(
            rect(x, y, unit * square, unit * square, fill=FAINT, stroke=GREY),
            text(
                (x + unit * square / 2, y + unit * square / 2),
                square,
                min(18, unit * square * 0.7),
            ),
            role="square",
        )
        film.fade_in(film.add(piece), (0, 1))
        film.move(
            rest,
            x=right - unit * after[0],
            y=bottom - unit * after[1],
            width=unit * after[0],
            height=unit * after[1],
        )
        film.swap(
            left_over,
            text(
                (right, 38),
                f"left: {after[0]} × {after[1]}",
                fill=GOLD,
                font_weight=700,
                text_anchor="end",
            ),
        )
        film.fade_in(note(row, after[long], after[2 + long]))
    _, count = min((rectangles[-1][n], rectangles[-1][n + 2]) for n in (0, 1))
    film.step(
        f"So {strides(count)} of {stride} add {count * stride % size} on a dial of {size}:"
        f" {count} × {stride} = {count * stride}.",
        0.6,
    )
    film.move(rest, fill=GREEN + "99", stroke=GREEN)
    return film

"""The films of the sieve, which opens the discs one by one with ever longer hops."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, lcm

from aoc_helpers._films.film import Film, Label, Span, only_first, part_way, slices
from aoc_helpers._films.shapes import circle, path, ring
from aoc_helpers.discs.diagrams.scenery import MOST_DISCS, Dial, colour_of, verdict
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival
from slow_to_fast.drawing.colours import GREY
from slow_to_fast.drawing.shapes import TEXT, Shape, group, line, small_print, text
from slow_to_fast.wording import in_brief, plural

MOST_TIMES = 120
MOST_HOPS = 24  # if a disc takes more hops than this, they are shown as one
IN_A_ROW = 4  # how many dials fit side by side
_LINE_Y, _ROW_HEIGHT = 138, 150


class _NumberLine:
    """A dot for each time at which the button might be pressed, and a marker on one of them."""

    def __init__(self, film: Film, seconds: int) -> None:
        self.film = film
        self.now = 0
        self.possible = list(range(seconds))
        self._pitch = 610 / seconds
        radius = min(3.6, self._pitch / 2.6)
        self._dots = [
            film.add(circle((self._x(time), _LINE_Y), radius, fill=GREY, role="time"))
            for time in range(seconds)
        ]
        for time in range(0, seconds, 10):
            x = self._x(time)
            film.add(small_print((x, _LINE_Y + 36), time))
            film.add(line((x, _LINE_Y + 23), (x, _LINE_Y + 28), stroke=GREY))
        film.add(small_print((630, _LINE_Y + 52), "time of the press", text_anchor="end"))
        self.marker = group(ring((0, 0), 7), translate=(self._x(0), _LINE_Y), role="marker")
        self._numbers: dict[int, Shape] = {}

    def _x(self, time: int) -> float:
        return 15 + self._pitch * (time + 0.5)

    def write_time(self) -> None:
        """Write the marker's time under it, and hide any earlier time that is in the way."""
        x = self._x(self.now)
        for time, number in self._numbers.items():
            if x - self._x(time) < 16:
                self.film.hide(number)
        number = text((x, _LINE_Y + 15), self.now, 12, font_weight=700)
        self._numbers[self.now] = self.film.show(number)

    def hop(self, start: int, end: int, colour: str) -> None:
        """Fly the marker to a later time, along an arc that stays in the picture."""
        left = self._x(start)
        width = self._x(end) - left
        height = min(84, 10 + 0.42 * width)
        arc = [(left + width * n / 16, _LINE_Y - height * n * (16 - n) / 64) for n in range(17)]
        trail = self.film.add(path("M", *arc, stroke=colour, stroke_width=2))
        # The trail is one dash as long as the arc, which slides into view behind the marker.
        trail.attributes |= {"pathLength": 1, "stroke_dasharray": 1, "stroke_dashoffset": 1}
        self.film.move(trail, stroke_dashoffset=0)
        self.film.travel(self.marker, arc[1:])
        x, y = arc[8]
        length = f"+{end - start}" if width > 20 else ""
        self.film.fade_in(text((x, y - 10), length, 13, fill=colour, font_weight=700))
        self.now = end
        self.write_time()

    def keep_only(self, times: list[int], colour: str) -> None:
        """Colour these times, and strike out the others, in one sweep from left to right."""
        for time, span in zip(self.possible, slices(len(self.possible))):
            if time in times:
                self.film.move(self._dots[time], span, fill=colour, r=min(5, self._pitch / 2))
            else:
                self.film.move(self._dots[time], span, r=1.3, opacity=0.5)
        self.possible = times


class _Dials:
    """A row of dials that show each disc as the capsule would find it, with a verdict below."""

    def __init__(self, film: Film, discs: Discs) -> None:
        self.film = film
        self._columns = []
        for n, disc in enumerate(discs):
            x = 320 + (n - (len(discs) - 1) / 2) * 150
            dial = Dial(disc.size, position_on_arrival(disc, 0), (x, 238), 36, colour_of(disc))
            film.add(dial.shape)
            self._columns.append((disc, x, dial, film.add(group())))

    def turn(self, seconds: int) -> None:
        for _, _, dial, holder in self._columns:
            self.film.hide_while_moving(holder)
            dial.turn(self.film, seconds)

    def judge(self, press: int, count: int) -> None:
        """Say whether each of the first `count` discs is open for this press."""
        for disc, x, _, holder in self._columns[:count]:
            is_open = position_on_arrival(disc, press) == 0
            words = f"disc {disc.depth} {'open' if is_open else 'shut'}"
            self.film.swap(holder, verdict((x, 300), is_open, words))


def sieve(discs: Discs, survivors: Sequence[Sequence[int]], seconds: int) -> Film:
    """Show a marker hopping along the times, while each of the `discs` strikes some out.

    `survivors[n]` holds the times below `seconds` that get past the first n + 1 discs.
    """
    note = only_first(discs, IN_A_ROW, "discs")
    note += only_first(range(seconds), MOST_TIMES, "times")
    discs = discs[:IN_A_ROW]
    seconds = min(seconds, MOST_TIMES)
    about = (
        "a marker hops along the times; each disc that opens strikes some out, and lengthens"
        " the hop."
    )
    film = Film("Each disc that opens makes the stride longer", about, 316)
    times = _NumberLine(film, seconds)
    dials = _Dials(film, discs)
    film.add(times.marker)
    stride = Label(film, (8, 44), 20, font_weight=700, text_anchor="start", role="stride")
    film.step(
        "Each dot is a time that might work. The dials show each disc as the capsule would"
        f" find it. Start at 0.{note}"
    )
    times.write_time()
    dials.judge(0, count=1)
    stride.say("stride 1", fill=TEXT)
    hops = 0
    for n, (disc, passing) in enumerate(zip(discs, survivors)):
        passing = [time for time in passing if times.now <= time < seconds]
        if not passing:
            film.step(f"No time below {seconds} gets past disc {disc.depth}.")
            break
        hops += _hop_until_open(times, dials, discs[: n + 1], passing[0])
        if n == len(discs) - 1:
            cost = f"{plural(hops, 'hop')}, where trying every second takes {times.now}"
            found = _first_shut(discs, times.now) or f"Every disc is open at {times.now}."
            film.step(f"{found} That took {cost}.", 1.5)
        else:
            _announce_stride(film, stride, discs[: n + 1], times.now, passing)
        times.keep_only(passing, colour_of(disc))
        dials.judge(times.now, count=n + 2)
    return film


def _first_shut(discs: Sequence[Disc], press: int) -> str:
    """A sentence if a reader's faulty times leave one of these discs shut, or else nothing."""
    depth = bounces_at(tuple(discs), press)
    return "" if depth is None else f"At {in_brief(press)}, disc {in_brief(depth)} is shut."


def _hop_until_open(times: _NumberLine, dials: _Dials, discs: Discs, goal: int) -> int:
    """Hop to the time `goal`, when the last of `discs` opens. Return the number of hops."""
    *earlier, disc = discs
    hops = list(pairwise(time for time in times.possible if times.now <= time <= goal))
    for start, end in hops:
        # The dials are judged where the hop lands, so that is what the caption describes.
        state = "is still shut" if position_on_arrival(disc, end) else "opens"
        caption = f"Hop by {end - start} to {end}, where disc {disc.depth} {state}."
        if earlier:
            laps = "The earlier discs make whole turns, and stay open."
            caption += f" {_first_shut(earlier, end) or laps}"
        times.film.step(caption, min(3, 0.8 + 0.15 * (end - start)), 0.6)
        times.hop(start, end, colour_of(earlier[-1]) if earlier else GREY)
        dials.turn(end - start)
        dials.judge(end, count=len(discs))
    return len(hops)


def _announce_stride(
    film: Film, sign: Label, discs: Discs, now: int, passing: list[int]
) -> None:
    """Start the step which says how often all of these discs are open together."""
    stride = passing[1] - passing[0] if len(passing) > 1 else 0
    count = len(discs)
    which = f"The first {count} discs are" if count > 1 else f"Disc {discs[0].depth} is"
    often = f"only every {stride} seconds" if stride else "at no other time here"
    caption = f"{which} open at {now}, and again {often}. Strike out the times between."
    if stride == 1:
        caption = f"{which} open at {now}, and again a second later."
    film.step(_first_shut(discs, now) or caption, 2.2)
    if stride:
        sign.say(f"stride {stride}", fill=colour_of(discs[-1]))


class _Gauge:
    """A dial that shows one disc as the capsule would find it. It is judged in its turn."""

    def __init__(self, film: Film, disc: Disc, place: int, discs: int) -> None:
        self.film = film
        self.disc = disc
        row, column = divmod(place, IN_A_ROW)
        in_row = min(IN_A_ROW, discs - row * IN_A_ROW)
        x, y = 320 + 158 * (column - (in_row - 1) / 2), 128 + _ROW_HEIGHT * row
        self._dial = Dial(disc.size, position_on_arrival(disc, 0), (x, y), 43, colour_of(disc))
        name = text((x, y + 64), f"disc {in_brief(disc.depth)}, size {in_brief(disc.size)}", 13)
        self._verdict = group()
        self._verdict_at = (x, y + 82)
        film.add(group(self._dial.shape, name, self._verdict))
        film.swap(self._verdict, small_print(self._verdict_at, "waiting for its turn"))

    def turn_to(self, press: int, span: Span) -> None:
        position = position_on_arrival(self.disc, press)
        self._dial.turn(self.film, (position - self._dial.turned) % self.disc.size, span)

    def judge(self, press: int, when: float, hops: int) -> None:
        position = position_on_arrival(self.disc, press)
        words = f"at {in_brief(position)}" if position else f"open, in {plural(hops, 'hop')}"
        self.film.swap(self._verdict, verdict(self._verdict_at, not position, words, 13), when)

    def correct(self, press: int) -> None:
        """Turn an opened disc again, if a reader's faulty time has moved it."""
        if position_on_arrival(self.disc, press) != self._dial.turned % self.disc.size:
            self.turn_to(press, (0.15, 1))
            self.judge(press, 1, hops=0)

    def hop_through(self, times: list[int], hops: int, clock: Label) -> None:
        """Turn to each of these times, one after another, and show each on the clock."""
        for time, span in zip(times, slices(len(times), (0.15, 1))):
            arrival = part_way(span, 0.7)
            self.turn_to(time, (span[0], arrival))
            self.judge(time, arrival, hops)
            clock.say(f"press {in_brief(time)}", arrival)


def opening(discs: Discs, presses: Sequence[int]) -> Film:
    """Show the `discs` opening one by one, for an input whose times are too large to draw.

    `presses[n]` is the first time that gets past the first n + 1 discs.
    """
    note = only_first(discs, MOST_DISCS, "discs")
    discs = discs[:MOST_DISCS]
    about = "each disc in turn hops round to its slot, while those before it stay open."
    height = 74 + _ROW_HEIGHT * ceil(len(discs) / IN_A_ROW)
    film = Film("A few hops for each disc reach a time far away", about, height)
    clock = Label(film, (160, 48), 19, font_weight=600, role="press")
    sign = Label(film, (480, 48), 19, font_weight=600, role="stride")
    film.step(f"Each dial shows a disc as the capsule would find it. Start at time 0.{note}")
    gauges = [_Gauge(film, disc, n, len(discs)) for n, disc in enumerate(discs)]
    clock.say("press 0")
    sign.say("stride 1")
    now = total_hops = 0
    stride = 1
    for n, (gauge, press) in enumerate(zip(gauges, presses)):
        hops = max(0, (press - now) // stride)
        times = list(range(now + stride, press, stride)) if hops <= MOST_HOPS else []
        if press != now:
            times.append(press)
        cost = f"{plural(hops, 'hop')} of {in_brief(stride)}"
        kept = " Whole turns keep the earlier discs open." if stride > 1 and hops else ""
        caption = f"Disc {in_brief(gauge.disc.depth)} takes {cost}.{kept}"
        film.step(_first_shut(discs[: n + 1], press) or caption, 0.8 + 0.3 * len(times))
        gauge.judge(now, 0.1, hops=0)
        gauge.hop_through(times, hops, clock)
        for later in gauges[n + 1 :]:
            later.turn_to(press, (0.15, 1))
        for earlier in gauges[:n]:
            earlier.correct(press)
        now = press
        total_hops += hops
        stride = lcm(stride, gauge.disc.size)
        sign.say(f"stride {in_brief(stride)}")
    cost = plural(total_hops, "hop")
    film.step(f"That is {cost} in all, where trying every second takes {in_brief(now)}.")
    return film

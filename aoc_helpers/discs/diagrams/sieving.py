"""The sieve on a full-size input, whose times are too far apart for a number line."""

from collections.abc import Sequence
from math import lcm

from aoc_helpers._films.film import Film, only_first, slices
from aoc_helpers._films.shapes import Shape, group, text
from aoc_helpers._wording import in_brief
from aoc_helpers.discs.diagrams.scenery import MOST_DISCS, Dial, colour_of, verdict
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import position_on_arrival

MOST_HOPS = 24  # more than this are shown as one
IN_A_ROW, ROW_HEIGHT = 4, 150


class _Gauge:
    """One disc, as the capsule would find it."""

    def __init__(self, film: Film, disc: Disc, place: int, discs: int) -> None:
        row, column = divmod(place, IN_A_ROW)
        in_row = min(IN_A_ROW, discs - row * IN_A_ROW)
        x, y = 320 + 158 * (column - (in_row - 1) / 2), 128 + ROW_HEIGHT * row
        self.film, self.disc, self._at = film, disc, (x, y + 82)
        self.dial = Dial(disc.size, position_on_arrival(disc, 0), (x, y), 43, colour_of(disc))
        name = text((x, y + 64), f"disc {in_brief(disc.depth)}, size {in_brief(disc.size)}", 13)
        self._verdict = group()
        self.shape = film.add(group(self.dial.shape, name, self._verdict, opacity=0.3))

    def turn_to(self, press: int, span: tuple[float, float]) -> None:
        position = position_on_arrival(self.disc, press)
        self.dial.turn(self.film, (position - self.dial.turned) % self.disc.size, span)

    def judge(self, press: int, when: float, hops: int) -> None:
        position = position_on_arrival(self.disc, press)
        words = f"at {in_brief(position)}" if position else f"open, in {_hops(hops)}"
        self.film.swap(self._verdict, verdict(self._at, not position, words, 13), when)


def _hops(count: int) -> str:
    return f"{in_brief(count)} hop{'s' * (count != 1)}"


def opening(discs: Discs, presses: Sequence[int]) -> Film:
    """The discs opening one by one. `presses[n]` is the first time past the first n + 1."""
    note, discs = only_first(discs, MOST_DISCS, "discs"), discs[:MOST_DISCS]
    about = "each disc in turn hops round to its slot, while those before it stay open."
    rows = -(-len(discs) // IN_A_ROW)
    film = Film("A few hops for each disc reach a time far away", about, 74 + ROW_HEIGHT * rows)
    gauges = [_Gauge(film, disc, n, len(discs)) for n, disc in enumerate(discs)]
    clock, sign = film.add(group()), film.add(group())

    def write(holder: Shape, x: int, name: str, number: int, when: float) -> None:
        words = text((x, 48), f"{name} {in_brief(number)}", 19, font_weight=600, role=name)
        film.swap(holder, words, when)

    now, stride, total = 0, 1, 0
    film.step(f"Each dial shows a disc as the capsule would find it. Start at time 0.{note}")
    write(clock, 160, "press", now, 0)
    write(sign, 480, "stride", stride, 0)
    for gauge, press in zip(gauges, presses):
        hops = max(0, (press - now) // stride)
        times = list(range(now + stride, press, stride)) if hops <= MOST_HOPS else []
        times += [press] * (press != now)
        kept = " Whole turns keep the earlier discs open." * (stride > 1 and hops > 0)
        film.step(
            f"Disc {in_brief(gauge.disc.depth)} takes {_hops(hops)} of"
            f" {in_brief(stride)}.{kept}",
            0.8 + 0.3 * len(times),
        )
        film.move(gauge.shape, (0, 0.1), opacity=1)
        gauge.judge(now, 0.1, 0)
        for time, (start, end) in zip(times, slices(len(times), (0.15, 1))):
            gauge.turn_to(time, (start, start + 0.7 * (end - start)))
            gauge.judge(time, start + 0.7 * (end - start), hops)
            write(clock, 160, "press", time, start + 0.7 * (end - start))
        for later in gauges[gauges.index(gauge) + 1 :]:
            later.turn_to(press, (0.15, 1))
        now, stride, total = press, lcm(stride, gauge.disc.size), total + hops
        write(sign, 480, "stride", stride, 1)
    film.step(
        f"That is {_hops(total)} in all, where trying every second takes {in_brief(now)}."
    )
    return film

"""The explorers in which the reader chooses when to press the button."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import ipywidgets as widgets

from aoc_helpers._explorers.controls import PlayButton, slider
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers._films.shapes import heading, ring, tile
from aoc_helpers._input.shipped_files import whose_input
from aoc_helpers.discs.cases import EXAMPLE, full_size
from aoc_helpers.discs.diagrams.scenery import (
    MOST_DISCS,
    OPEN,
    Plate,
    capsule,
    colour_of,
    describe_fall,
    limit_note,
    verdict,
)
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import (
    NeverAlignsError,
    bounces_at,
    part1,
    position_on_arrival,
    schedule,
)
from slow_to_fast.drawing.colours import WHITE
from slow_to_fast.drawing.shapes import FAINT, TEXT, Diagram, Shape, group, text
from slow_to_fast.wording import in_brief, plural

PAGE = 30  # a slider cannot step through a million seconds, so it covers this many at a time
LARGEST_SLIDER = 10**9  # a browser rounds very large integers

Solve = Callable[[Discs], int | None]


class _PressControls:
    """The controls for the time of the press. The slider covers one page of seconds."""

    def __init__(self, answer: Callable[[], int | None], redraw: Callable[[], None]) -> None:
        self.page, self._redraw = 0, redraw
        self.wait = slider("press at", 0, 0, PAGE - 1)
        self.wait.readout = False
        self._play = PlayButton(self.wait, 600)
        self._readout = widgets.Label(layout={"min_width": "40px"})
        jump = widgets.Button(description="Jump to the answer", layout={"width": "auto"})
        rewind = widgets.Button(description="Back to 0", layout={"width": "auto"})
        jump.on_click(lambda _: self._go_to(answer()))
        rewind.on_click(lambda _: self._go_to(0))
        self.row = [self._play, self.wait, self._readout, jump, rewind]

    def read(self, wait: int) -> int:
        self._readout.value = in_brief(self.page + wait)
        return self.page + wait

    def _go_to(self, press: int | None) -> None:
        self._play.playing = False
        if press is not None:
            self.page = 0 if press < PAGE else press - PAGE // 2
            if self.wait.value == press - self.page:
                self._redraw()  # a new page, though the slider stays put
            self.wait.value = press - self.page


def _outcome(discs: Discs, solve: Solve) -> tuple[int | None, str]:
    """The first time that works by `solve`, if any, and a sentence that says so."""
    try:
        _, period = schedule(discs)
    except NeverAlignsError as conflict:
        return None, f"No time works: {conflict}."
    if (first := solve(discs)) is None:
        return None, "Your function finds no time that works, but there is one."
    words = f"First time that works: {in_brief(first)}, then every {plural(period, 'second')}."
    return first, words


def _tower(discs: Discs, press: int) -> list[Shape]:
    """Each disc as the capsule finds it, and the capsule where its fall ends."""
    stop, shown = bounces_at(discs, press), discs[:MOST_DISCS]
    drop = min(84, 190 / len(shown))
    plates, ball = [], capsule((270, 222))
    for row, disc in reversed(list(enumerate(shown))):
        position, reached = position_on_arrival(disc, press), stop is None or disc.depth <= stop
        plate = Plate(disc, position, (270, 8 + drop * (row + 0.5)), 0.88 * drop)
        y, gap = plate.front[1] - 0.3 * drop, min(10, drop / 4)
        words = f"disc {in_brief(disc.depth)} at time {in_brief(press + disc.depth)}"
        name = heading((8, y - gap), words, 13, fill=colour_of(disc))
        label = verdict(
            (8, y + gap), not position, f"position {in_brief(position)}", 13, "start"
        )
        plates.append(group(plate.shape, name, label, opacity=1 if reached else 0.35))
        if disc.depth == stop:
            ball = capsule((270, plate.front[1] - 16))
    return [*plates, ball]


def _page_of_presses(discs: Discs, press: int, page: int) -> Iterator[Shape]:
    """A grid of times, in which those that work are green and `press` is ringed."""
    yield text((512, 16), "presses that get through, in green", 13)
    for n, time in enumerate(range(page, page + PAGE)):
        at, works = (412 + 40 * (n % 6), 50 + 37 * (n // 6)), bounces_at(discs, time) is None
        label = time if time < 1000 else f"…{time % 100:02}"
        yield tile(at, 36, 33, fill=OPEN if works else FAINT)
        yield text(
            at, label, 13, fill=WHITE if works else TEXT, role="works" if works else "fails"
        )
        if time == press:
            yield ring(at, 20, role="ring")


def sculpture(discs: Discs, solve: Solve = part1) -> Explorer:
    """Rebuild the discs and drop a capsule. `solve` finds the first time that works."""
    controls: dict[str, Any] = {}
    for depth, size, start in (d for d in discs[:MOST_DISCS] if d.size <= LARGEST_SLIDER):
        starts = slider(f"disc {depth} starts at", start, 0, size - 1)
        sizes = slider(f"disc {depth}'s size", size, 1, max(23, size))
        controls |= {f"start{depth}": starts, f"size{depth}": sizes}
        widgets.dlink((sizes, "value"), (starts, "max"), lambda size: size - 1)
    pairs = list(controls.values())

    def current() -> Discs:
        values = {name: control.value for name, control in controls.items()}
        return tuple(
            Disc(depth, values.get(f"size{depth}", size), values.get(f"start{depth}", start))
            for depth, size, start in discs
        )

    outcome = lru_cache(maxsize=1)(_outcome)
    clock = _PressControls(lambda: outcome(current(), solve)[0], lambda: explorer.refresh())

    def draw(wait: int, **_: int) -> View:
        now, press = current(), clock.read(wait)
        caption = f"{describe_fall(now, press)}{limit_note(now)}.\n{outcome(now, solve)[1]}"
        scene = group(*_tower(now, press), *_page_of_presses(now, press, clock.page))
        return View(caption, Diagram(234, scene))

    explorer: Explorer = Explorer(
        "Explorer: each disc as the capsule finds it, and which presses get through.",
        draw,
        controls | {"wait": clock.wait},
        [*(pairs[i : i + 2] for i in range(0, len(pairs), 2)), clock.row],
    )
    return explorer


def phases(discs: Discs, solve: Solve = part1) -> Explorer:
    """Slide the capsule's path along the discs' positions. `solve` finds the answer."""
    from aoc_helpers.discs import plots  # only a chart needs matplotlib

    name = whose_input(tuple(map(tuple, discs)), EXAMPLE, full_size())
    chart = live_chart(2.8, (0.08, 0.17, 0.91, 0.8))
    clock = _PressControls(lambda: _outcome(discs, solve)[0], lambda: explorer.refresh())

    def draw(wait: int) -> View:
        press, seconds = clock.read(wait), PAGE + min(len(discs), MOST_DISCS)
        plots.draw_phases(chart.ax, discs, press, clock.page, seconds)
        return View(f"These are the discs of {name}. {describe_fall(discs, press)}.")

    explorer: Explorer = Explorer(
        "Explorer: each disc's position at each second, with the capsule's diagonal path.",
        draw,
        {"wait": clock.wait},
        [clock.row],
        chart,
    )
    return explorer

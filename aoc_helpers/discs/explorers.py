"""Controls for the Timing is Everything lesson."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

import ipywidgets as widgets
from matplotlib.axes import Axes

from aoc_helpers._display.controls import PlayButton, slider
from aoc_helpers._display.explorer import Explorer
from aoc_helpers._display.input_box import input_box
from aoc_helpers._feedback.long_numbers import in_brief
from aoc_helpers.discs import RECORD, plots
from aoc_helpers.discs.mistakes import why_wrong
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import NeverAlignsError, part1, schedule

__all__ = ["own_input", "sculpture"]

PAGE = 30  # a slider cannot step through a million seconds, so it covers this many at a time
LARGEST_SLIDER = 10**9  # a browser rounds very large integers


def sculpture(discs: Discs, solve: Callable[[Discs], int | None] = part1) -> Explorer:
    """Rebuild the discs and drop a capsule. `solve` finds the first time that works."""
    adjustable = [disc for disc in discs[: plots.MOST_DISCS] if disc.size <= LARGEST_SLIDER]
    controls = {"wait": slider("release time", 0, 0, PAGE - 1)}
    for depth, size, start in adjustable:
        controls[f"size{depth}"] = slider(f"#{depth} size", size, 1, max(23, size), width=206)
        controls[f"start{depth}"] = slider("start", start, 0, size - 1, width=206)
    controls["wait"].readout = False
    clock = widgets.Label(layout={"width": "110px"})
    jump = widgets.Button(description="Jump to the answer", layout={"width": "160px"})
    rewind = widgets.Button(description="Back to 0", layout={"width": "90px"})
    page_start = 0

    def current() -> Discs:
        return tuple(
            Disc(depth, controls[f"size{depth}"].value, controls[f"start{depth}"].value)
            if f"size{depth}" in controls
            else Disc(depth, size, start)
            for depth, size, start in discs
        )

    @lru_cache(maxsize=1)
    def outcome(discs: Discs) -> tuple[int | None, str]:
        try:
            _, period = schedule(discs)
        except NeverAlignsError as conflict:
            return None, f"No time works: {conflict}."
        if (first := solve(discs)) is None:
            return None, "Your function finds no time that works, but there is one."
        return (
            first,
            f"First time that works: {in_brief(first)}, then every {in_brief(period)} seconds.",
        )

    def draw(axes: list[Axes], wait: int, **_: int) -> str:
        now, press = current(), page_start + wait
        clock.value = in_brief(press)
        plots.draw_wheels(axes[0], now, press)
        plots.draw_phases(
            axes[1], now, press, page_start, PAGE + min(len(now), plots.MOST_DISCS)
        )
        return f"{plots.fate(now, press)}.\n{outcome(now)[1]}"

    def go_to(press: int | None) -> None:
        nonlocal page_start
        if press is None:
            return
        page_start = 0 if press < PAGE else press - PAGE // 2
        if controls["wait"].value == press - page_start:
            explorer.refresh()  # a new page, though the slider stays put
        else:
            controls["wait"].value = press - page_start

    def keep_start_on_disc(size: Any, start: Any) -> None:
        size.observe(lambda change: setattr(start, "max", change.new - 1), "value")

    disc_sliders = list(controls.values())[1:]
    for size, start in zip(disc_sliders[::2], disc_sliders[1::2]):
        keep_start_on_disc(size, start)
    jump.on_click(lambda _: go_to(outcome(current())[0]))
    rewind.on_click(lambda _: go_to(0))
    explorer = Explorer(
        "Explorer: the discs as wheels, and their positions over time with the capsule's path.",
        draw,
        controls,
        [disc_sliders[i : i + 4] for i in range(0, len(disc_sliders), 4)]
        + [[PlayButton(controls["wait"], 500), controls["wait"], clock, jump, rewind]],
        panels=[(0.01, 0.62, 0.98, 0.38), (0.07, 0.13, 0.91, 0.48)],
        height=3.4,
        caption_lines=3,
    )
    return explorer


def own_input(discs: Discs) -> Explorer:
    """A box for the reader's input, showing `discs` until it has one."""

    def draw_headline(ax: Axes, discs: Discs) -> None:
        press = 0
        with suppress(NeverAlignsError):
            press = part1(discs)
        plots.draw_around(ax, discs, press)

    return input_box(
        RECORD, discs, why_wrong, draw_headline, "each disc's position at each second."
    )

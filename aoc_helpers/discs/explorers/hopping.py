"""The explorer in which the reader does one round of the sieve by hand."""

import ipywidgets as widgets

from aoc_helpers._explorers.controls import slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._films.shapes import bold, circle, heading, path
from aoc_helpers.discs.cases import TRIO
from aoc_helpers.discs.diagrams.scenery import OPEN, SHUT, Dial, colour_of, verdict
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival, schedule
from aoc_helpers.errors import InputError
from slow_to_fast.drawing.colours import GOLD, GREY, WHITE
from slow_to_fast.drawing.shapes import (
    FAINT,
    TEXT,
    Diagram,
    Shape,
    group,
    line,
    rect,
    small_print,
    text,
)
from slow_to_fast.wording import listed, plural

MOST_HOPS = 10  # no disc may be larger than this, or it could need more hops
_LEFT, _LINE_Y = 126, 72  # where the line of times starts
_PITCH = 49  # how wide a hop is drawn, whatever its stride


def be_the_sieve(discs: Discs = TRIO) -> Explorer:
    """Start with the first disc or two open, and choose hops that open the next one as well.

    Without an argument, the discs have the sizes 3, 5 and 7.
    """
    if len(discs) not in (2, 3) or max(disc.size for disc in discs) > MOST_HOPS:
        raise InputError(
            f"This explorer is for 2 or 3 discs, each of {MOST_HOPS} positions at most."
        )
    _, period = schedule(discs)
    choices = {_names(discs[:count]): count for count in range(1, len(discs))}
    controls = {
        "stride": slider("stride", 10, 1, period + 15),
        "hops": slider("hops", 4, 0, MOST_HOPS),
        "opened": widgets.ToggleButtons(
            options=choices,
            value=len(discs) - 1,
            style={"button_width": "auto"},
        ),
    }

    def draw(stride: int, hops: int, opened: int) -> View:
        in_play = discs[: opened + 1]
        start, _ = schedule(discs[:opened])
        times = [start + stride * hop for hop in range(hops + 1)]
        scene = group(
            _table(in_play, times),
            _line_of_times(in_play, times, stride),
            _dials(in_play, times[-1]),
        )
        kept = _what_is_kept(discs[:opened], stride)
        found = _what_is_found(in_play, times, stride)
        return View(f"{kept}\n{found}", Diagram(328, scene))

    stride, hops, opened = controls.values()
    alt = "Explorer: hops along a line of times, and which discs are open at each landing."
    return Explorer(
        alt, draw, controls, [[stride], [hops, widgets.Label("already open:"), opened]]
    )


def _names(discs: Discs) -> str:
    """Such as "disc 1" or "discs 1 and 2"."""
    noun = "disc" if len(discs) == 1 else "discs"
    return f"{noun} {listed([str(disc.depth) for disc in discs])}"


def _what_is_kept(opened: Discs, stride: int) -> str:
    """A sentence that says whether this stride keeps the open discs open, and why."""
    if lost := tuple(disc for disc in opened if stride % disc.size):
        sizes = " or of ".join(str(disc.size) for disc in lost)
        effect = f"loses {_names(lost)} at the first hop, because it is not"
    else:
        sizes = " and of ".join(str(disc.size) for disc in opened)
        effect = f"keeps {_names(opened)} open, because it is"
    return f"A stride of {stride:,} {effect} a multiple of {sizes}."


def _what_is_found(discs: Discs, times: list[int], stride: int) -> str:
    """A sentence that says whether any of these times opens the last disc as well."""
    answer, _ = schedule(discs)
    for hops, time in enumerate(times):
        if bounces_at(discs, time) is None:
            found = f"After {plural(hops, 'hop')}, time {time:,} opens {_names(discs)}"
            if time == answer:
                return f"{found}, and it is the first time that does."
            return f"{found}, but you jumped over the first answer, {answer:,}."
    last = discs[-1]
    if stride % last.size == 0 and position_on_arrival(last, times[0]):
        return f"Every hop leaves disc {last.depth} just where it was, so it will never open."
    missed = (
        f" You have jumped over the first answer, {answer:,}." if answer < times[-1] else ""
    )
    return f"No landing so far opens {_names(discs)} together.{missed}"


def _line_of_times(discs: Discs, times: list[int], stride: int) -> Shape:
    """An arc for each hop, and a star on each time so far that opens all of `discs`."""
    scene = group(line((_LEFT - 14, _LINE_Y), (636, _LINE_Y), stroke=GREY))
    scene.add(text((8, _LINE_Y + 18), "time", 13, text_anchor="start"))
    for hop, time in enumerate(times):
        x = _LEFT + _PITCH * hop
        scene.add(circle((x, _LINE_Y), 3.5))
        scene.add(bold((x, _LINE_Y + 18), time, 13, role="time"))
        if hop:
            previous, middle = x - _PITCH, x - _PITCH / 2
            arc = ("M", (previous, _LINE_Y), "Q", (middle, _LINE_Y - 50), (x, _LINE_Y))
            scene.add(path(*arc, stroke=TEXT, stroke_width=1.5))
            scene.add(small_print((middle, _LINE_Y - 35), f"+{stride}"))
    answer, period = schedule(discs)
    answers = range(answer, times[-1] + 1, period)
    size = min(1, _PITCH * period / stride / 16)  # stars that are close together are smaller
    for time in answers:
        hops = (time - times[0]) / stride
        scene.add(_star(_LEFT + _PITCH * hops, _LINE_Y, size, role="answer"))
    scene.add(heading((8, 12), f"Find the first time that opens {_names(discs)}", 15))
    if answers:
        scene.add(_star(452, 12, 0.8))
        legend = f"works: {answer}, {answer + period}, and so on"
        scene.add(text((464, 12), legend, 12, text_anchor="start"))
    return scene


def _star(x: float, y: float, size: float, **look: str) -> Shape:
    outline = (
        "M0 -10L2.6 -3.6L9.5 -3.1L4.2 1.4L5.9 8.1L0 4.4L-5.9 8.1L-4.2 1.4L-9.5 -3.1L-2.6 -3.6Z"
    )
    return group(path(outline, fill=GOLD, stroke=TEXT, scale=size), translate=(x, y), **look)


def _table(discs: Discs, times: list[int]) -> Shape:
    """Each disc's position under each landing, in green where it is open."""
    last_x = _LEFT + _PITCH * (len(times) - 1)
    table = group(rect(last_x - 19, _LINE_Y + 8, 38, 26 + 26 * len(discs), rx=6, fill=FAINT))
    for row, disc in enumerate(discs):
        y = _LINE_Y + 44 + 26 * row
        name = f"disc {disc.depth}, size {disc.size}"
        table.add(heading((8, y), name, 12, fill=colour_of(disc)))
        for hop, time in enumerate(times):
            at, position = (_LEFT + _PITCH * hop, y), position_on_arrival(disc, time)
            if position:
                table.add(text(at, position, 13, fill=SHUT, role="position"))
            else:
                table.add(circle(at, 10.5, fill=OPEN))
                table.add(bold(at, position, 13, fill=WHITE, role="position"))
    return table


def _dials(discs: Discs, press: int) -> Shape:
    """Each disc as a capsule would find it, if it were released at the latest landing."""
    dials = group()
    dials.add(text((8, 240), f"Released at {press},", 13, text_anchor="start"))
    dials.add(text((8, 258), "a capsule finds:", 13, text_anchor="start"))
    for n, disc in enumerate(discs):
        x, position = 220 + 160 * n, position_on_arrival(disc, press)
        dials.add(Dial(disc.size, position, (x, 248), 42, colour_of(disc)).shape)
        words = f"disc {disc.depth} {'shut' if position else 'open'}"
        dials.add(verdict((x, 312), not position, words))
    return dials

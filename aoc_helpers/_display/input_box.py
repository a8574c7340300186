"""The "Your own input" box: paste or upload, see the answers, ask about a wrong one."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, cast

import ipywidgets as widgets
from matplotlib.axes import Axes

from aoc_helpers._display.explorer import Explorer, View
from aoc_helpers._display.live_chart import LiveChart
from aoc_helpers._feedback.long_numbers import in_full
from aoc_helpers._feedback.record import P, PuzzleRecord
from aoc_helpers._reading.text import tidy
from aoc_helpers._reading.wrong_file import refuse_other_puzzle
from aoc_helpers.errors import InputError, quote


def input_box(
    record: PuzzleRecord[P],
    lesson_puzzle: P | None,
    why_wrong: Callable[[P, int, str], str],
    draw_headline: Callable[[Axes, P], None],
    alt: str,
) -> Explorer:
    paste = widgets.Textarea(
        placeholder="Paste your input here",
        rows=4,
        layout={"flex": "1 1 240px", "width": "auto"},
    )
    upload = widgets.FileUpload(description="Upload a file", layout={"width": "160px"})
    answer = widgets.Text(
        description="My program printed",
        placeholder="optional: type it, then press Enter",
        continuous_update=False,
        style={"description_width": "initial"},
        layout={"width": "420px", "max_width": "95%"},
    )
    part = widgets.Dropdown(
        options={"for part 1": 1, "for part 2": 2}, layout={"width": "110px"}
    )

    @lru_cache(maxsize=1)
    def solve(source: str | bytes | None) -> tuple[P, list[str]]:
        if source is None:
            puzzle = cast(P, lesson_puzzle)
        else:
            refuse_other_puzzle(text := tidy(source), record.title)
            puzzle = record.parse(text)
        lines = []
        for number in (1, 2):
            try:
                lines.append(f"Part {number}: {in_full(record.solve(puzzle, number))}")
            except InputError as error:
                lines.append(f"Part {number} has no answer: {error}")
        return puzzle, lines

    chart = LiveChart(height=2.8)

    def draw(paste: str, upload: Any, answer: str, part: int) -> View:
        source: str | bytes | None = None
        origin = "The lesson's input, until you paste or upload yours:"
        if paste:
            source, origin = paste, "Your pasted input:"
        elif upload:
            file = upload[0]
            source, origin = bytes(file["content"]), f"Your file {quote(file['name'])}:"
        elif lesson_puzzle is None:
            return View(
                "Paste or upload your input, to see both answers and a chart.", hides_chart=True
            )
        puzzle, lines = solve(source)
        draw_headline(chart.axes[0], puzzle)
        if answer.strip():
            try:
                verdict = why_wrong(puzzle, part, answer)
            except InputError:
                verdict = "That part has no answer."
            lines = [*lines, "", f"{quote(answer)} for part {part}? {verdict}"]
        return View("\n".join([origin, *lines]), is_code=True)

    explorer = Explorer(
        f"A box for your own input, which shows both answers and this plot: {alt}",
        draw,
        {"paste": paste, "upload": upload, "answer": answer, "part": part},
        [[paste, upload], [answer, part]],
        chart,
    )

    # Whichever came last wins, so each empties the other.
    upload.observe(partial(_empty_if_filled, paste, ""), "value")
    paste.observe(partial(_empty_if_filled, upload, ()), "value")
    return explorer


def _empty_if_filled(other: Any, empty: object, change: Any) -> None:
    if change.new:
        other.value = empty

"""The "Your own input" box: paste or upload once, and ask about a wrong answer."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any, Generic

import ipywidgets as widgets

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._diagnosis.printed import labelled_part
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.saved_input import SavedInput, shown, why_too_large
from aoc_helpers._input.text import MAX_BYTES
from aoc_helpers._record import P, PuzzleRecord
from aoc_helpers._wording import in_full
from aoc_helpers.errors import InputError, quote

_INVITATION = "Paste or upload your input. No answer is shown here until you ask for it."
_WARNING = (
    "From the next Run ▸ Run All Cells, the cells below use it, and will show its answers.\n"
    "For just a hint, stop here: type what your program printed, and press Enter."
)


class _Input(Generic[P]):
    """An input in the box. It may be huge, so it is read and solved only when needed."""

    def __init__(self, record: PuzzleRecord[P], name: str, read: Callable[[], P]) -> None:
        self.record, self.name, self._read = record, name, read

    @cached_property
    def puzzle(self) -> P:
        return self._read()

    @cached_property
    def answers(self) -> list[str]:
        puzzle, lines = self.puzzle, []
        for part in (1, 2):
            try:
                lines.append(f"Part {part}: {in_full(self.record.solve(puzzle, part))}")
            except InputError as error:
                lines.append(f"Part {part} has no answer: {error}")
        return lines + self.record.notes(puzzle)


class InputBox(Explorer, Generic[P]):
    """A box that saves the reader's input, and shows its answers when they are asked for.

    `draw_chart(axes, puzzle)` draws the chart that goes with the answers, and `alt` describes
    it. Older lessons give a `lesson_puzzle`: the box then answers at once, and saves nothing.
    """

    def __init__(
        self,
        record: PuzzleRecord[P],
        lesson_puzzle: P | None,
        draw_chart: Callable[[Any, P], None],
        alt: str,
        why_wrong: Callable[[P, int, str], str] | None = None,
    ) -> None:
        self._record, self._lesson_puzzle = record, lesson_puzzle
        self._why_wrong, self._draw_chart = why_wrong or Diagnosis(record).reply, draw_chart
        self._saved = SavedInput(record.name) if lesson_puzzle is None else None
        self._source: str | bytes | None = None
        self._input, self._trouble, self._is_revealed = self._standing(), "", not self._saved
        display = None if self._saved else "none"
        self._reveal = widgets.Button(layout={"width": "160px", "display": display})
        self._switch = widgets.Button(layout={"width": "220px", "display": display})
        self._reveal.on_click(self._toggle_answers)
        self._switch.on_click(self._toggle_input)
        paste, upload, answer, part = (controls := _controls()).values()
        super().__init__(
            f"A box for your own input, which names your bug, or shows the answers and {alt}",
            self._view,
            controls,
            [[paste, upload], [answer, part], [self._reveal, self._switch]],
            live_chart(height=2.8),
        )

    def _standing(self) -> _Input[P] | None:
        """The input to use while nothing has been pasted or uploaded."""
        record, puzzle = self._record, self._lesson_puzzle
        if puzzle is not None:
            name = "The lesson's input, until you paste or upload yours"
            return _Input(record, name, lambda: puzzle)
        if not (file := self._saved and self._saved.file()):
            return None

        def read() -> P:
            try:
                with file.open("rb") as opened:
                    return self._parse(opened.read(MAX_BYTES + 1))
            except OSError as error:
                raise InputError(f"it cannot be read: {error.strerror}") from None

        return _Input(record, "Your input", read)

    def _parse(self, source: str | bytes) -> P:
        return parse_as(self._record, source)

    def _take(self, source: str | bytes | None, name: str) -> None:
        self._source, self._trouble, self._is_revealed = source, "", not self._saved
        if source is None:
            self._input = self._standing()
            return
        self._input = _Input(self._record, name, partial(self._parse, source))
        try:
            if self._saved and self._input.puzzle:  # only what is valid is kept
                self._saved.keep(source if isinstance(source, bytes) else source.encode())
        except InputError:
            self._trouble = "Nothing was kept"
        except OSError as error:
            self._trouble = f"It could not be kept in inputs/mine/: {error.strerror}"

    def _view(self, paste: str, upload: Any, answer: str, part: int) -> View:
        source: str | bytes | None = paste or None
        name = "Your pasted input"
        if upload and not paste:
            source, name = bytes(upload[0]["content"]), f"Your file {quote(upload[0]['name'])}"
        if source != self._source:
            self._take(source, name)
        try:
            lines = (
                list(self._about(self._input, answer, part)) if self._input else [_INVITATION]
            )
            self._reveal.disabled = not self._input
        except InputError as error:
            lines, self._reveal.disabled = [str(error), *self._status(is_valid=False)], True
        self._label_buttons()
        hides_chart = self._reveal.disabled or not self._is_revealed
        return View("\n".join(lines), is_code=True, hides_chart=hides_chart)

    def _about(self, given: _Input[P], answer: str, part: int) -> Iterator[str]:
        if self._is_revealed:
            yield from [f"{given.name}:", *given.answers]
            assert self.chart
            self._draw_chart(self.chart.axes[0], given.puzzle)
        elif self._source is not None or not self._too_large():
            yield from self._record.notes(given.puzzle, spoil=False)
        if answer.strip():
            part = labelled_part(answer) or part
            if self._is_revealed:
                yield ""
            yield f"{quote(answer)}, for part {part}:"
            yield self._why_wrong(given.puzzle, part, answer)
        if self._trouble or not answer.strip():
            yield from self._status(is_valid=True)

    def _too_large(self) -> str:
        file = self._saved and self._saved.file()
        return why_too_large(file.stat().st_size) if file else ""

    def _status(self, is_valid: bool) -> Iterator[str]:
        """Say which input the lesson will run on, and why."""
        if not self._saved:
            return
        file, is_aside = self._saved.file(), self._saved.is_set_aside()
        if self._trouble:
            using = shown(file) if file and not (is_aside or self._too_large()) else "our input"
            yield f"{self._trouble}, so the lesson still uses {using}."
        elif file and not is_valid:
            yield f"That is in {shown(file)}, so the lesson uses our input."
        elif file:
            yield f"Your input is kept in {shown(file)}."
            if why := "you chose that" if is_aside else self._too_large():
                yield f"The lesson uses our input, because {why}. This box still uses yours."
            else:
                yield _WARNING

    def _label_buttons(self) -> None:
        is_aside = self._saved and self._saved.is_set_aside()
        self._reveal.description = f"{'Hide' if self._is_revealed else 'Show'} the answers"
        self._switch.description = (
            "Use mine in the lesson" if is_aside else "Go back to our input"
        )
        self._switch.disabled = not (self._saved and self._saved.file())

    def _toggle_answers(self, _: object) -> None:
        self._is_revealed = not self._is_revealed
        self.refresh()

    def _toggle_input(self, _: object) -> None:
        if self._saved:
            try:
                self._saved.set_aside(not self._saved.is_set_aside())
            except OSError as error:
                self._trouble = f"inputs/mine/ could not be changed: {error.strerror}"
        self.refresh()

    def close(self) -> None:
        super().close()
        self._source = self._input = None


def _controls() -> dict[str, Any]:
    paste = widgets.Textarea(
        placeholder="Paste your input here",
        rows=4,
        layout={"flex": "1 1 240px", "width": "auto"},
    )
    upload = widgets.FileUpload(description="Upload a file", layout={"width": "160px"})
    answer = widgets.Text(
        description="My program printed",
        placeholder="type it, then press Enter",
        continuous_update=False,
        style={"description_width": "initial"},
        layout={"width": "420px", "max_width": "95%"},
    )
    part = widgets.Dropdown(
        options={"for part 1": 1, "for part 2": 2}, layout={"width": "110px"}
    )
    # The box uses whichever was given last, so a paste clears the upload, and the reverse.
    upload.observe(partial(_empty_if_filled, paste, ""), "value")
    paste.observe(partial(_empty_if_filled, upload, ()), "value")
    return {"paste": paste, "upload": upload, "answer": answer, "part": part}


def _empty_if_filled(other: Any, empty: object, change: Any) -> None:
    if change.new:
        other.value = empty

"""The "Your own input" box: paste or upload once, and ask about a wrong answer."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any, Generic

import ipywidgets as widgets

from aoc_helpers._charts.output import Bundle
from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers._explorers.input_status import which_input
from aoc_helpers._input.choosing import lesson_input_for
from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.saved_input import SavedInput, read_file, shown, why_too_large
from aoc_helpers._record import P, PuzzleRecord
from aoc_helpers.errors import InputError, quote

_INVITATION = "Paste or upload your input. No answer is shown here until you ask for it."
_NEEDS_INPUT = (
    "To judge your answer we need your input. Paste or upload it above, and the verdict will"
    " appear here."
)
_KEPT = "Your input is saved as plain text in inputs/mine/, which git ignores."
_NOT_KEPT = (
    "This browser cannot keep your input, because JupyterLite has no service worker in it. You"
    " will have to paste it again after you reload the page or restart Python."
)
_PRIVACY = (
    "goes only to the Python that runs this notebook, so in JupyterLite it never leaves"
    " your browser. A notebook that you save holds pictures of it, and Advent of Code asks"
    " that inputs not be shared."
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
        return self.record.answers_and_notes(self.puzzle)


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
        why_wrong: Callable[[P, None, str], str] | None = None,
    ) -> None:
        self._record, self._lesson_puzzle = record, lesson_puzzle
        self._why_wrong, self._draw_chart = why_wrong or Diagnosis(record).reply, draw_chart
        self._saved = SavedInput(record.name) if lesson_puzzle is None else None
        self._lesson = lesson_input_for(record)
        self._is_new = False  # has the input in the box just been pasted or uploaded?
        self._input, self._trouble, self._is_revealed = self._standing(), "", not self._saved
        display = None if self._saved else "none"
        self._reveal = widgets.Button(layout={"width": "160px", "display": display})
        self._switch = widgets.Button(layout={"width": "220px", "display": display})
        self._reveal.on_click(self._toggle_answers)
        self._switch.on_click(self._toggle_input)
        paste, upload, answer = (controls := _controls()).values()
        # These come before the explorer's own observers, which then show what they have done.
        paste.observe(self._on_paste, "value")
        upload.observe(self._on_upload, "value")
        super().__init__(
            f"A box for your own input, which names your bug, or shows the answers and {alt}",
            self._view,
            controls,
            [[paste, upload], [answer, _ask_button()], [self._reveal, self._switch]],
            live_chart(height=2.8),
        )
        if self._saved:
            self._lesson.boxes.add(self)

    def _standing(self) -> _Input[P] | None:
        """The input to use while nothing has been pasted or uploaded."""
        record, puzzle = self._record, self._lesson_puzzle
        if puzzle is not None:
            name = "The lesson's input, until you paste or upload yours"
            return _Input(record, name, lambda: puzzle)
        if not (file := self._saved and self._saved.file()):
            return None
        return _Input(record, "Your input", lambda: self._parse(read_file(file)))

    def _parse(self, source: str | bytes) -> P:
        return parse_as(self._record, source)

    def _on_paste(self, change: Any) -> None:
        self._take(change.new or None, "Your pasted input")

    def _on_upload(self, change: Any) -> None:
        if change.new:
            file = change.new[0]
            self.controls["paste"].value = ""  # the box uses whichever was given last
            self._take(bytes(file["content"]), f"Your file {quote(file['name'])}")
            # Otherwise the same file, uploaded again, would be no change and would be ignored.
            self.controls["upload"].value = ()

    def _take(self, source: str | bytes | None, name: str) -> None:
        self._is_new, self._trouble, self._is_revealed = source is not None, "", not self._saved
        if source is None:
            self._input = self._standing()
            return
        self._input = _Input(self._record, name, partial(self._parse, source))
        try:
            if self._saved and self._input.puzzle:  # only what is valid is kept
                self._saved.keep(source if isinstance(source, bytes) else source.encode())
        except InputError:
            self._trouble = "Nothing was kept."
        except OSError as error:
            self._trouble = f"It could not be kept in inputs/mine/: {error.strerror}."

    def _view(self, answer: str, **_: object) -> View:
        try:
            if self._input:
                lines = list(self._about(self._input, answer))
            else:
                lines = [_NEEDS_INPUT if answer.strip() else _INVITATION]
            self._reveal.disabled = not self._input
        except InputError as error:
            self._reveal.disabled = True
            lines = [
                str(error) if self._is_new else f"Your saved input cannot be read: {error}"
            ]
        self._label_buttons()
        paragraphs = ["\n".join(lines)]
        if self._saved:
            paragraphs.append("\n".join(self._status(self._saved)))
            if not (self._is_revealed or answer.strip()):  # those need the room
                paragraphs.append(_privacy(self._saved))
        hides_chart = self._reveal.disabled or not self._is_revealed
        caption = "\n\n".join(filter(None, paragraphs))
        return View(caption, is_code=True, hides_chart=hides_chart)

    def _about(self, given: _Input[P], answer: str) -> Iterator[str]:
        if self._is_revealed:
            yield from [f"{given.name}:", *given.answers]
            assert self.chart
            self._draw_chart(self.chart.axes[0], given.puzzle)
        elif self._is_new or not self._too_large():
            yield from self._record.notes(given.puzzle, spoil=False)
        if answer.strip():
            if self._is_revealed:
                yield ""
            yield self._why_wrong(given.puzzle, None, answer)

    def _too_large(self) -> str:
        file = self._saved and self._saved.file()
        return why_too_large(file) if file else ""

    def _status(self, saved: SavedInput) -> Iterator[str]:
        if self._trouble:
            yield self._trouble
        elif not saved.outlasts_the_kernel():
            yield _NOT_KEPT
        elif (file := saved.file()) and not self._reveal.disabled:
            yield f"The input in this box is kept in {shown(file)}."
        yield from which_input(self._lesson)

    def _stills(self) -> list[Bundle]:
        """A still picture outlives the kernel, so it must not say which input is in use."""
        with self._lock:
            live = self.view
            if self._saved:
                self.view = live._replace(caption=f"{_INVITATION}\n\n{_privacy(self._saved)}")
            try:
                return super()._stills()
            finally:
                self.view = live

    def _label_buttons(self) -> None:
        is_aside = self._saved and self._saved.is_set_aside()
        self._reveal.description = f"{'Hide' if self._is_revealed else 'Show'} the answers"
        self._switch.description = (
            "Use mine in the lesson" if is_aside else "Go back to our input"
        )
        has_file = self._saved and self._saved.file()
        self._switch.disabled = not has_file or bool(self._lesson.path)  # MY_INPUT comes first

    def _toggle_answers(self, _: object) -> None:
        self._is_revealed = not self._is_revealed
        self.refresh()

    def _toggle_input(self, _: object) -> None:
        if self._saved:
            try:
                self._saved.set_aside(not self._saved.is_set_aside())
            except OSError as error:
                self._trouble = f"inputs/mine/ could not be changed: {error.strerror}."
        self.refresh()

    def close(self) -> None:
        super().close()
        self._lesson.boxes.discard(self)
        self._input = None


def _privacy(saved: SavedInput) -> str:
    if saved.outlasts_the_kernel():
        return f"{_KEPT} It {_PRIVACY}"
    return f"Your input {_PRIVACY}"


def _controls() -> dict[str, Any]:
    paste = widgets.Textarea(
        placeholder="Paste your input here",
        rows=4,
        layout={"flex": "1 1 240px", "width": "auto"},
    )
    upload = widgets.FileUpload(description="Upload a file", layout={"width": "160px"})
    # Judging can take seconds, so this sends its text only when the reader leaves the field.
    answer = widgets.Textarea(
        description="My program printed",
        placeholder="Type or paste it, then press Ask",
        rows=3,
        continuous_update=False,
        style={"description_width": "initial"},
        layout={"flex": "1 1 240px", "width": "auto"},
    )
    return {"paste": paste, "upload": upload, "answer": answer}


def _ask_button() -> Any:
    """Pressing this takes the focus from the answer's field, which then sends its text."""
    ask = widgets.Button(description="Ask", button_style="primary", layout={"width": "160px"})
    ask.on_click(widgets.Button.focus)  # not every browser moves the focus by itself
    return ask

"""The "Your own input" box: paste or upload once, and ask about a wrong answer."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any, Generic

import ipywidgets as widgets

from aoc_helpers._diagnosis.diagnosis import Diagnosis
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers._explorers.input_status import which_input
from aoc_helpers._input.choosing import lesson_input_for
from aoc_helpers._input.recognising import parse_as
from aoc_helpers._input.saved_input import SavedInput, read_file, shown, why_too_large
from aoc_helpers._record import P, PuzzleRecord
from aoc_helpers.errors import InputError
from slow_to_fast.wording import quote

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

    def __init__(
        self, record: PuzzleRecord[P], name: str, read: Callable[[], str | bytes]
    ) -> None:
        self.record, self.name, self._read = record, name, read

    @cached_property
    def puzzle(self) -> P:
        return parse_as(self.record, self._read())

    @cached_property
    def answers(self) -> list[str]:
        return self.record.answers_and_notes(self.puzzle)


class InputBox(Explorer, Generic[P]):
    """A box that saves the reader's input, and shows its answers when they are asked for.

    `draw_chart(axes, puzzle)` draws the chart that goes with the answers, and `alt` describes
    it. `why_wrong` is the puzzle's own, if it has a catalogue of mistakes.
    """

    def __init__(
        self,
        record: PuzzleRecord[P],
        draw_chart: Callable[[Any, P], None],
        alt: str,
        why_wrong: Callable[[P, None, str], str] | None = None,
    ) -> None:
        self._record, self._draw_chart = record, draw_chart
        self._why_wrong = why_wrong or Diagnosis(record).reply
        self._saved, self._lesson = SavedInput(record.name), lesson_input_for(record)
        self._use(None, "")
        self._reveal = widgets.Button(layout={"width": "160px"})
        self._switch = widgets.Button(layout={"width": "220px"})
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
        self._lesson.boxes.add(self)

    def _on_paste(self, change: Any) -> None:
        self._use(change.new or None, "Your pasted input")

    def _on_upload(self, change: Any) -> None:
        if change.new:
            file = change.new[0]
            self.controls["paste"].value = ""  # the box uses whichever was given last
            self._use(bytes(file["content"]), f"Your file {quote(file['name'])}")
            # Otherwise the same file, uploaded again, would be no change and would be ignored.
            self.controls["upload"].value = ()

    def _use(self, source: str | bytes | None, name: str) -> None:
        """Save a paste or an upload, if it is valid. With None, go back to the saved input."""
        self._is_new, self._is_revealed, self._trouble = source is not None, False, ""
        self._input: _Input[P] | None = None
        if source is None:
            if file := self._saved.file():
                self._input = _Input(self._record, "Your input", partial(read_file, file))
            return
        self._input = _Input(self._record, name, lambda: source)
        try:
            if self._input.puzzle:
                self._saved.keep(source if isinstance(source, bytes) else source.encode())
        except InputError:
            self._trouble = "Nothing was kept."
        except OSError as error:
            self._trouble = f"It could not be kept in inputs/mine/: {error.strerror}."

    def _view(self, answer: str, **_: object) -> View:
        try:
            if self._input:
                about = "\n".join(self._about(self._input, answer))
            else:
                about = _NEEDS_INPUT if answer.strip() else _INVITATION
            self._reveal.disabled = not self._input
        except InputError as error:
            self._reveal.disabled = True
            about = str(error) if self._is_new else f"Your saved input cannot be read: {error}"
        self._label_buttons()
        paragraphs = [about, "\n".join(self._status())]
        if not (self._is_revealed or answer.strip()):  # those need the room
            paragraphs.append(_privacy(self._saved))
        hides_chart = self._reveal.disabled or not self._is_revealed
        caption = "\n\n".join(filter(None, paragraphs))
        return View(caption, is_code=True, hides_chart=hides_chart)

    def _about(self, given: _Input[P], answer: str) -> Iterator[str]:
        """The lines that give the input's answers or notes, and the verdict on `answer`."""
        file = self._saved.file()
        if self._is_revealed:
            yield from [f"{given.name}:", *given.answers]
            assert self.chart
            self._draw_chart(self.chart.ax, given.puzzle)
        elif self._is_new or not (file and why_too_large(file)):
            yield from self._record.notes(given.puzzle, spoil=False)
        if answer.strip():
            if self._is_revealed:
                yield ""
            yield self._why_wrong(given.puzzle, None, answer)

    def _status(self) -> Iterator[str]:
        """The lines that say where the input is kept, and which input the lesson is using."""
        if self._trouble:
            yield self._trouble
        elif not self._saved.outlasts_the_kernel():
            yield _NOT_KEPT
        elif (file := self._saved.file()) and not self._reveal.disabled:
            yield f"The input in this box is kept in {shown(file)}."
        yield from which_input(self._lesson)

    def _still_caption(self) -> str:
        """A still picture outlives the kernel, so it must not say which input is in use."""
        return f"{_INVITATION}\n\n{_privacy(self._saved)}"

    def _label_buttons(self) -> None:
        self._reveal.description = f"{'Hide' if self._is_revealed else 'Show'} the answers"
        self._switch.description = (
            "Use mine in the lesson" if self._saved.is_set_aside() else "Go back to our input"
        )
        # MY_INPUT comes before any saved input, so with that set there is nothing to switch.
        self._switch.disabled = not self._saved.file() or bool(self._lesson.path)

    def _toggle_answers(self, _: object) -> None:
        self._is_revealed = not self._is_revealed
        self.refresh()

    def _toggle_input(self, _: object) -> None:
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

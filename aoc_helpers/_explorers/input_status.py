"""What the input box says about the input that the lesson is using, and will use."""

from collections.abc import Iterator

from aoc_helpers._input.choosing import LessonInput
from aoc_helpers._wording import sentence

_SPOILER = (
    "The cells below will show its answers. For just a hint, stop here: type what your program"
    " printed, and press Ask."
)


def which_input(lesson: LessonInput) -> Iterator[str]:
    now, coming = lesson.in_use, lesson.choose()
    if now and (now.whose, now.puzzle) == (coming.whose, coming.puzzle):
        yield sentence(f"The lesson is using {coming.description}")
    else:
        if now is None:
            state = "The lesson has not read an input yet."
        elif now.whose == coming.whose == "your":
            state = "The lesson is still using your earlier input."
        else:
            state = f"The lesson is still using {now.whose} input."
        advice = f"Choose Run ▸ Run All Cells, and it will use {coming.description}"
        yield sentence(f"{state} {advice}")
        if coming.whose == "your":
            yield _SPOILER
    if lesson.path:
        yield "To run the lesson on an input from this box, set MY_INPUT to None and Run All."

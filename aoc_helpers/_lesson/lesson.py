"""The chores of a lesson, so that its cells can hold only ideas."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from aoc_helpers._cells import limit_each_cell
from aoc_helpers._input.choosing import LessonInput, lesson_input_for
from aoc_helpers._lesson.turns import Turn
from aoc_helpers._wording import in_full, sentence
from aoc_helpers.errors import InputError
from slow_to_fast.errors import OverBudgetError
from slow_to_fast.running import attempt
from slow_to_fast.running.limits import LimitError, run_within
from slow_to_fast.wording import say


class Lesson:
    """Make one in a notebook's first code cell. Making it again does no harm.

    From then on, a cell is stopped once it has computed for `seconds_per_cell`, or if it is
    about to fill 1 GB of memory. None lifts both limits. `solver` is the puzzle's module, if
    the lesson has a puzzle, and `my_input` may name a file to use in place of the saved input.
    """

    def __init__(
        self,
        solver: ModuleType | None = None,
        my_input: str | Path | None = None,
        seconds_per_cell: float | None = 60,
    ) -> None:
        is_positive = isinstance(seconds_per_cell, int | float) and seconds_per_cell > 0
        if not (is_positive or seconds_per_cell is None):
            raise InputError("seconds_per_cell must be a number above 0, or None for no limit.")
        limit_each_cell(seconds_per_cell)
        self._source = lesson_input_for(solver.RECORD) if solver else None
        if self._source:
            self._source.path = my_input
            self._source.refresh_boxes()
            if my_input and (choice := self._source.choose()).has_trouble:
                say(sentence(f"The lesson will use {choice.description}"))

    def input_text(self) -> str:
        """The reader's input as clean text, or ours if they have none that we can use."""
        choice, record = self._input().read(), self._input().record
        if choice.has_trouble:
            say(sentence(f"Using {choice.description}"))
        for note in record.notes(choice.puzzle):
            say(note)
        return record.to_text(choice.puzzle)

    def print_answer(
        self,
        label: str,
        method: Callable[..., Any],
        puzzle: Any,
        *arguments: Any,
        unless: Callable[[Any], str] | None = None,
        **named: Any,
    ) -> None:
        """Print `method(puzzle, ...)` after its label, and say whose input it is for.

        `unless(puzzle)` may give a reason why the method does not suit this input, and then the
        method is not called. A method that uses up its `Budget`, or 10 seconds, is stopped.
        Either way a sentence takes the answer's place, and the notebook goes on.
        """
        if in_use := self._input().in_use:
            label += f", on {in_use.whose} input"
        if unless and (reason := unless(puzzle)):
            say(f"{label}: this method does not suit it, because {reason}.")
            return
        job = partial(method, puzzle, *arguments, **named)
        try:
            answer = run_within(attempt.PATIENCE_SECONDS, job)
        except OverBudgetError as error:
            say(f"{label}: {error}")
        except LimitError as error:
            say(f"{label}: this method was stopped {error.when}, with no answer.")
        else:
            say(f"{label}: {in_full(answer) if isinstance(answer, int) else answer}")

    def list_turns(self, **turns: Turn | str) -> None:
        """Show which turns have passed, failed or not been tried, with a link to each.

        Name each turn's function, as in `my_undo=Turn("Undo a move", checks.undo)`. With just a
        heading, the turn's check is taken to be the first that the function was given to.
        """
        from aoc_helpers._lesson.turn_list import TurnList  # ipywidgets is slow to import

        TurnList(turns).show()

    def _input(self) -> LessonInput:
        if self._source is None:
            raise InputError("This lesson has no input, because Lesson() was given no puzzle.")
        return self._source

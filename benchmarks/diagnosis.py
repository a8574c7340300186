"""How long `why_wrong` takes when it is given no part, and how often it blames a guess."""

import random
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from string import ascii_uppercase, digits
from time import perf_counter
from types import ModuleType
from unittest.mock import patch

from aoc_helpers._diagnosis import search
from aoc_helpers.puzzles import PUZZLES
from benchmarks.timing import duration, in_a_new_process

HEADINGS = (
    "puzzle",
    "part",
    "mistakes",
    "a right answer",
    "a wrong one",
    "random answers blamed",
)
GUESSES = 1000


def rows() -> Iterator[tuple[str, ...]]:
    for record in PUZZLES:
        if not find_spec(f"aoc_helpers.{record.name}.mistakes"):
            continue
        for part in (1, 2):
            # Each figure gets a fresh process, so that it gains nothing from another's caches.
            (right,) = in_a_new_process(_right_answer, record.name, part)
            mistakes, wrong, blamed = in_a_new_process(_wrong_answers, record.name, part)
            yield record.name, str(part), mistakes, right, wrong, blamed


def _setting(name: str, part: int) -> tuple[ModuleType, object, int | str]:
    """A puzzle's mistakes, its full-size input, and that input's answer to this part."""
    mistakes = import_module(f"aoc_helpers.{name}.mistakes")
    puzzle = import_module(f"aoc_helpers.{name}.cases").full_size()
    return mistakes, puzzle, mistakes.RECORD.solve(puzzle, part)


def _time_to_reply(mistakes: ModuleType, puzzle: object, answer: int | str) -> str:
    start = perf_counter()
    mistakes.why_wrong(puzzle, None, answer)
    return duration(perf_counter() - start)


def _right_answer(name: str, part: int) -> tuple[str]:
    return (_time_to_reply(*_setting(name, part)),)


def _wrong_answers(name: str, part: int) -> tuple[str, str, str]:
    mistakes, puzzle, right = _setting(name, part)
    guesses = guesses_like(right)
    seconds = _time_to_reply(mistakes, puzzle, guesses[0])
    # The wrong programs' results are the same for every guess, so work them out only once.
    known = {
        at_once: search.outcomes_of(mistakes.IMITATOR, at_once, puzzle, parts=(1, 2))
        for at_once in (1, 2)
    }
    with patch.object(search, "outcomes_of", lambda _, at_once, *__: known[at_once]):
        replies = [mistakes.why_wrong(puzzle, None, guess) for guess in guesses]
    blamed = sum("get from" in reply or "near match" in reply for reply in replies)
    count = len({suspects for suspects, _ in known[1][part]})
    return str(count), seconds, f"{blamed} of {GUESSES:,}"


def guesses_like(right: int | str) -> list[str]:
    """Random answers that are as long as the right one. No number begins with 0."""
    rng = random.Random(1)
    symbols = ascii_uppercase if isinstance(right, str) else digits
    return [
        rng.choice(symbols[1:]) + "".join(rng.choices(symbols, k=len(str(right)) - 1))
        for _ in range(GUESSES)
    ]

"""How long `why_wrong` takes at worst, and how often it blames a random answer."""

import random
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from string import ascii_uppercase, digits
from time import perf_counter
from unittest.mock import patch

from aoc_helpers._diagnosis import search
from aoc_helpers.puzzles import PUZZLES
from benchmarks.timing import duration, in_a_new_process

HEADINGS = ("puzzle", "part", "mistakes", "a reply", "random answers blamed")
GUESSES = 1000


def rows() -> Iterator[tuple[str, ...]]:
    for record in PUZZLES:
        if not find_spec(f"aoc_helpers.{record.name}.mistakes"):
            continue
        for part in (1, 2):
            # Each row gets a fresh process, so that it gains nothing from another's caches.
            yield in_a_new_process(_row, record.name, part)


def _row(name: str, part: int) -> tuple[str, ...]:
    mistakes = import_module(f"aoc_helpers.{name}.mistakes")
    puzzle = import_module(f"aoc_helpers.{name}.cases").full_size()
    guesses = _guesses(import_module(f"aoc_helpers.{name}").RECORD.solve(puzzle, part))
    start = perf_counter()
    mistakes.why_wrong(puzzle, part, guesses[0])
    seconds = perf_counter() - start
    # The wrong programs' results are the same for every guess, so work them out only once.
    known = {n: search.outcomes_of(mistakes.IMITATOR, n, puzzle, part) for n in (1, 2)}
    with patch.object(search, "outcomes_of", lambda imitator, at_once, *_: known[at_once]):
        blamed = sum("get from" in mistakes.why_wrong(puzzle, part, g) for g in guesses)
    count = len({suspects for suspects, _ in known[1]})
    return name, str(part), str(count), duration(seconds), f"{blamed} of {GUESSES:,}"


def _guesses(right: int | str) -> list[str]:
    """Random answers that are as long as the right one. No number begins with 0."""
    rng = random.Random(1)
    symbols = ascii_uppercase if isinstance(right, str) else digits
    return [
        rng.choice(symbols[1:]) + "".join(rng.choices(symbols, k=len(str(right)) - 1))
        for _ in range(GUESSES)
    ]

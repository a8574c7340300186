"""How long `why_wrong` takes at worst, and how often it blames a random answer."""

import random
from collections.abc import Iterator
from importlib import import_module
from string import ascii_uppercase
from time import perf_counter
from unittest.mock import patch

from aoc_helpers._diagnosis import diagnosis
from aoc_helpers.puzzles import PUZZLES
from benchmarks.solvers import duration, met

HEADINGS = ("puzzle", "part", "mistakes", "a reply", "target", "met", "random answers blamed")
GUESSES = 1000


def rows() -> Iterator[tuple[str, ...]]:
    rng = random.Random(1)
    for record in PUZZLES:
        mistakes = import_module(f"aoc_helpers.{record.name}.mistakes")
        puzzle = import_module(f"aoc_helpers.{record.name}.cases").full_size()
        for part in (1, 2):
            right = record.solve(puzzle, part)
            symbols = ascii_uppercase if isinstance(right, str) else "0123456789"
            guesses = [
                "".join([rng.choice(symbols[1:]), *rng.choices(symbols, k=len(str(right)) - 1)])
                for _ in range(GUESSES)
            ]
            start = perf_counter()
            mistakes.why_wrong(puzzle, part, guesses[0])
            seconds = perf_counter() - start
            # The wrong programs' results are the same for every guess.
            known = {n: diagnosis._outcomes(mistakes.IMITATOR, n, puzzle, part) for n in (1, 2)}
            with patch.object(diagnosis, "_outcomes", lambda _, n, *__, known=known: known[n]):
                blamed = sum("get from" in mistakes.why_wrong(puzzle, part, g) for g in guesses)
            target = 3 if (record.name, part) == ("dice", 2) else 1
            count = len({suspects for suspects, _ in known[1]})
            yield (
                record.name,
                str(part),
                str(count),
                duration(seconds),
                f"{target} s",
                met(seconds < target),
                f"{blamed} of {GUESSES:,}",
            )

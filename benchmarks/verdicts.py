"""Whether the checks' verdicts and the words of `growth_chart` stay true on a busy machine."""

import io
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from multiprocessing import get_context
from typing import Any

from benchmarks.solutions import VERDICTS, Sample
from slow_to_fast.growth.fitting import fit
from slow_to_fast.growth.measuring import Measurements

HEADINGS = ("solutions", "verdicts", "wrong")
GROWTH_HEADINGS = ("true growth", "named alone", "named in a doubt", "not named")
BUSY_PROCESSES, VERDICT_RUNS, GROWTH_RUNS = 16, 2, 20
AT_ONCE = 8  # we measure in several processes, which only makes the machine busier


@contextmanager
def busy_machine() -> Iterator[ProcessPoolExecutor]:
    """Each job that is given to the pool runs in a new process, beside the busy ones."""
    busy = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"])
        for _ in range(BUSY_PROCESSES)
    ]
    try:
        with ProcessPoolExecutor(AT_ONCE, get_context("spawn"), max_tasks_per_child=1) as pool:
            yield pool
    finally:
        for process in busy:
            process.kill()
            process.wait()


def verdict(sample: Sample) -> str:
    """Either "fast" or "slow"; or the whole report, if the check calls the function wrong."""
    try:
        with redirect_stdout(io.StringIO()):
            sample.check(sample.function, at_scale=True)
    except AssertionError as failure:
        return "slow" if "too slow" in str(failure) else str(failure)
    return "fast"


def _verdict_of(number: int) -> str:
    return verdict(VERDICTS[number])


def rows() -> Iterator[tuple[str, ...]]:
    numbers = [*range(len(VERDICTS))] * VERDICT_RUNS
    with busy_machine() as pool:
        results = [
            (VERDICTS[n], given) for n, given in zip(numbers, pool.map(_verdict_of, numbers))
        ]
    for kind, is_fast in (("fast", True), ("slow", False)):
        chosen = [(sample, given) for sample, given in results if sample.is_fast == is_fast]
        wrong = [sample.function.__name__ for sample, given in chosen if given != kind]
        yield kind, str(len(chosen)), " ".join([str(len(wrong)), *wrong])


def _numbers(size: int) -> list[int]:
    return random.choices(range(100), k=size)


def ends(numbers: list[int]) -> int:
    return numbers[0] + numbers[-1]


def rises(numbers: list[int]) -> int:
    count = 0
    for index in range(1, len(numbers)):
        count += numbers[index] > numbers[index - 1]
    return count


def equal_pairs(numbers: list[int]) -> int:
    return sum(one == other for n, one in enumerate(numbers) for other in numbers[:n])


def triples(numbers: list[int]) -> int:
    return sum(a + b + c == 100 for a in numbers for b in numbers for c in numbers)


def fish_after(days: int) -> int:
    """300 fish, each of which breeds every seven days, and first when it is nine days old."""
    fish = [1 + n % 5 for n in range(300)]
    for _ in range(days):
        fish = [timer - 1 if timer else 6 for timer in fish] + [8] * fish.count(0)
    return len(fish)


def best_subset(numbers: list[int]) -> int:
    if not numbers:
        return 0
    return max(best_subset(numbers[1:]), numbers[0] + best_subset(numbers[1:]))


# For each true growth: a function, its input maker, and a pattern for the right words.
GROWTHS: dict[str, tuple[Callable[..., Any], Callable[[int], Any], str]] = {
    "constant": (ends, _numbers, "hardly at all"),
    "n": (rises, _numbers, "as about n"),
    "n²": (equal_pairs, _numbers, "as about n²"),
    "n³": (triples, _numbers, "as about n³"),
    "1.09 times a step": (fish_after, int, r"exponentially, by about 1\.(0[6-9]|1[0-2]?) .*"),
    "2 times a step": (
        best_subset,
        _numbers,
        r"exponentially, by about (1\.[7-9]|2|2\.[0-3])\d? .*",
    ),
}


def _how_it_is_named(truth: str) -> str:
    function, make_input, right_words = GROWTHS[truth]
    curves = fit(Measurements(function, make_input, None).seconds).curves
    if not any(re.fullmatch(right_words, curve.words) for curve in curves):
        return "not named"
    return "named alone" if len(curves) == 1 else "named in a doubt"


def growth_rows() -> Iterator[tuple[str, ...]]:
    with busy_machine() as pool:
        for truth in GROWTHS:
            counts = Counter(pool.map(_how_it_is_named, [truth] * GROWTH_RUNS))
            yield truth, *(str(counts[heading]) for heading in GROWTH_HEADINGS[1:])

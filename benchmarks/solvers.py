"""The reference solvers beside the baselines: agreement, time and peak memory."""

import subprocess
import sys
import sysconfig
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from aoc_helpers import dice, discs, stacks
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.dice.cases import ALL_STARTS
from aoc_helpers.dice.solvers import outlook, wins_from_every_start
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks.parsing import Puzzle
from benchmarks import baselines

Job = Callable[[], Any]
HEADINGS = ("work", "baseline", "ours", "result", "target", "met", "our peak memory")


def best_times(*jobs: Job) -> tuple[list[float], list[Any]]:
    """Each job's best time and its result. They take turns, so that noise hits all alike."""
    best, results = [float("inf")] * len(jobs), [None] * len(jobs)
    spent = [0.0] * len(jobs)
    for round_number in range(200):
        for i, job in enumerate(jobs):
            if spent[i] < (10 if round_number < 3 else 2):
                start = perf_counter()
                results[i] = job()
                seconds = perf_counter() - start
                best[i], spent[i] = min(best[i], seconds), spent[i] + seconds
    return best, results


def peak_bytes(job: Job) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "us")
    return f"{seconds * scale:.3g} {unit}"


def megabytes(size: int) -> str:
    return f"{size / 1e6:.3g} MB" if size >= 1e6 else f"{size / 1e3:.3g} kB"


def met(condition: bool) -> str:
    return "yes" if condition else "NO"


def race(work: str, baseline: Job, ours: Job, target: float) -> tuple[str, ...]:
    (slow, fast), (expected, actual) = best_times(baseline, ours)
    if expected != actual:
        raise SystemExit(f"{work}: the baseline and our solver disagree")
    ratio = slow / fast
    result = f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.2f}x"
    memory = megabytes(peak_bytes(ours))
    return (
        work,
        duration(slow),
        duration(fast),
        result,
        f"{target:,}x",
        met(ratio >= target),
        memory,
    )


def solve_stacks(text: str | bytes) -> tuple[str, str]:
    puzzle = stacks.parse(text)
    return stacks.part1(puzzle), stacks.part2(puzzle)


def trimmed(puzzle: Puzzle) -> str:
    return "\n".join(map(str.rstrip, stacks.to_text(puzzle).split("\n")))


def dice_rows() -> Iterator[tuple[str, ...]]:
    def recursion(target: int) -> tuple[int, int]:
        return baselines.cached_dice(target)(4, 8, 0, 0)

    def shared_cache() -> dict[tuple[int, int], tuple[int, int]]:
        wins = baselines.cached_dice(21)
        return {starts: wins(*starts, 0, 0) for starts in ALL_STARTS}

    for target, ratio in ((21, 100), (100, 200)):
        ours = partial(dice.count_wins, (4, 8), target)
        yield race(f"dice, target {target}", partial(recursion, target), ours, ratio)
    yield race(
        "dice, all 100 starts", shared_cache, lambda: wins_from_every_start(outlook(21, 3)), 50
    )
    huge = partial(dice.count_wins, (4, 8), 1000)
    seconds, peak = duration(best_times(huge)[0][0]), peak_bytes(huge)
    yield (
        "dice, target 1000",
        "none",
        seconds,
        "",
        "under 100 MB",
        met(peak < 100e6),
        megabytes(peak),
    )


def stacks_rows() -> Iterator[tuple[str, ...]]:
    for work, puzzle, ratio in (
        ("stacks, 100,000 high, 30,000 moves", stacks_cases.deal(100_000, 30_000), 100),
        ("stacks, 500 moves", stacks_cases.full_size(), 1),
    ):
        text = stacks.to_text(puzzle)
        yield race(
            work, partial(baselines.sliced_stacks, text), partial(solve_stacks, text), ratio
        )
    for under in (0, 50_000):
        few, many = (trimmed(stacks_cases.all_riding(n, 17_000, under)) for n in (9, 999))
        (small, large), _ = best_times(partial(solve_stacks, few), partial(solve_stacks, many))
        yield (
            f"stacks, 999 tops ride in loads of {999 + under:,} ({megabytes(len(many))})",
            duration(small),
            duration(large),
            f"{large / small:.1f}x the time",
            "at most 5x",
            met(large <= 5 * small),
            megabytes(peak_bytes(partial(solve_stacks, many))),
        )
    for shape, rows in (("tall", b"[A]\n[B] \n"), ("wide", b"[A] " * 1000 + b"\n\n")):
        labels = stacks.to_text(stacks_cases.deal(1, 0, stacks=1000)).splitlines()[1]
        drawing = rows * (70_000_000 // len(rows)) + labels.encode()
        job = partial(solve_stacks, drawing)
        peak = peak_bytes(job) + len(drawing)
        yield (
            f"stacks, a {shape} and ragged drawing ({megabytes(len(drawing))})",
            "none",
            duration(best_times(job)[0][0]),
            f"{peak / len(drawing):.1f}x the file",
            "under 8x",
            met(peak < 8 * len(drawing)),
            megabytes(peak),
        )
    tenth, giant = (
        stacks.to_text(stacks_cases.deal(n, n)).encode() for n in (150_000, 1_500_000)
    )
    (small, large), _ = best_times(partial(solve_stacks, tenth), partial(solve_stacks, giant))
    peak = peak_bytes(partial(solve_stacks, giant)) + len(giant)
    yield (
        f"stacks, 1.5 million high and moves ({megabytes(len(giant))})",
        duration(small),
        duration(large),
        f"{large / small:.1f}x the time, {peak / len(giant):.1f}x the file",
        "at most 15x, under 8x",
        met(large <= 15 * small and peak < 8 * len(giant)),
        megabytes(peak),
    )


def discs_rows() -> Iterator[tuple[str, ...]]:
    for work, sizes, baseline, ratio in (
        ("discs, 7 small primes", discs_cases.primes(7), baselines.sympy_discs, 2),
        ("discs, 1,000 primes", discs_cases.primes(1000), baselines.sympy_discs, 2),
        (
            "discs, 6 primes near a million",
            discs_cases.primes(6, 10**6),
            baselines.sieved_discs,
            1000,
        ),
    ):
        puzzle = discs_cases.deal(sizes)
        yield race(work, partial(baseline, puzzle), partial(discs.part1, puzzle), ratio)


def start_up_row() -> tuple[str, ...]:
    command = Path(sysconfig.get_path("scripts")) / "aoc-notebooks"
    run = partial(subprocess.run, check=True, capture_output=True)
    (slow, fast), _ = best_times(
        partial(run, [sys.executable, "-c", "import matplotlib.pyplot"]),
        partial(run, [command, "solve", HOME / "inputs" / "dice_example.txt"]),
    )
    work, ratio = "aoc-notebooks solve, whole process", slow / fast
    return work, duration(slow), duration(fast), f"{ratio:.1f}x", "3x", met(ratio >= 3), ""


def rows() -> Iterator[tuple[str, ...]]:
    yield from dice_rows()
    yield from stacks_rows()
    yield from discs_rows()
    yield start_up_row()

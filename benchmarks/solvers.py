"""The reference solvers beside the baselines: agreement, time and peak memory."""

import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from aoc_helpers import dice, discs, stacks
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.dice.parsing import TRACK
from aoc_helpers.dice.solvers import count_alone, wins
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks.parsing import Puzzle
from benchmarks import baselines
from benchmarks.hard_cases import all_riding
from benchmarks.timing import Job, duration, first_call, megabytes, peak_bytes

Row = tuple[str, ...]
HEADINGS = ("work", "the usual way", "ours", "times as fast", "our peak memory")
LARGE_HEADINGS = ("input", "file", "time", "peak memory")


def race(work: str, baseline: Job, ours: Job) -> Row:
    (slow, expected), (fast, actual) = first_call(baseline), first_call(ours)
    if expected != actual:
        raise SystemExit(f"{work}: the baseline and our solver disagree")
    ratio = f"{slow / fast:,.0f}" if slow / fast >= 10 else f"{slow / fast:.2g}"
    return work, duration(slow), duration(fast), ratio, megabytes(peak_bytes(ours))


def solve_stacks(text: str | bytes) -> tuple[str, str]:
    puzzle = stacks.parse(text)
    return stacks.part1(puzzle), stacks.part2(puzzle)


def every_start() -> dict[tuple[int, int], tuple[int, int]]:
    """The two steps of `count_wins`. All 100 games share the first, as in the baseline."""
    solos = dict(zip(TRACK, count_alone(TRACK, 21)))
    return {(a, b): wins(solos[a], solos[b]) for a in TRACK for b in TRACK}


def rows() -> Iterator[Row]:
    for work, puzzle in (
        ("stacks, 500 moves, as in a real input", stacks_cases.full_size()),
        ("stacks, 100,000 high, 30,000 moves", stacks_cases.deal(100_000, 30_000)),
    ):
        text = stacks.to_text(puzzle)
        yield race(work, partial(baselines.sliced_stacks, text), partial(solve_stacks, text))
    for work, sizes, baseline in (
        ("7 small primes", discs_cases.primes(7), baselines.sympy_discs),
        ("1,000 primes", discs_cases.primes(1000), baselines.sympy_discs),
        ("6 primes near a million", discs_cases.primes(6, 10**6), baselines.sieved_discs),
    ):
        tower = discs_cases.deal(sizes)
        yield race(f"discs, {work}", partial(baseline, tower), partial(discs.part1, tower))
    for target in (21, 100):
        baseline, ours = baselines.one_game, partial(dice.count_wins, (4, 8), target)
        yield race(f"dice, target {target}", partial(baseline, (4, 8), target), ours)
    yield race("dice, all 100 starts", baselines.every_start, every_start)
    yield start_up_row()


def start_up_row() -> Row:
    command = Path(sysconfig.get_path("scripts")) / "aoc-notebooks"
    run = partial(subprocess.run, check=True, capture_output=True)
    slow, _ = first_call(partial(run, [sys.executable, "-c", "import matplotlib.pyplot"]))
    fast, _ = first_call(partial(run, [command, "solve", HOME / "inputs" / "dice_example.txt"]))
    work = "`aoc-notebooks solve`, start to finish"
    return work, duration(slow), duration(fast), f"{slow / fast:.2g}", ""


def _trimmed(puzzle: Puzzle) -> bytes:
    return "\n".join(map(str.rstrip, stacks.to_text(puzzle).split("\n"))).encode()


def _large_files() -> Iterator[tuple[str, bytes]]:
    for size in (150_000, 1_500_000):
        text = stacks.to_text(stacks_cases.deal(size, size))
        yield f"stacks, {size:,} high, with as many moves", text.encode()
    for count in (9, 999):
        puzzle = all_riding(count, 17_000)
        yield f"{count} stacks, whose top crates all ride in 17,000 loads", _trimmed(puzzle)
    labels = stacks.to_text(stacks_cases.deal(1, 0, stacks=1000)).splitlines()[1].encode()
    for shape, lines in (("tall", b"[A]\n[B] \n"), ("wide", b"[A] " * 1000 + b"\n\n")):
        yield f"a {shape} drawing with ragged rows", lines * (70_000_000 // len(lines)) + labels


def large_rows() -> Iterator[Row]:
    for name, file in _large_files():
        job = partial(solve_stacks, file)
        peak = peak_bytes(job) + len(file)
        yield name, megabytes(len(file)), duration(first_call(job)[0]), megabytes(peak)
    job = partial(dice.count_wins, (4, 8), 1000)
    yield "dice, target 1,000", "", duration(first_call(job)[0]), megabytes(peak_bytes(job))

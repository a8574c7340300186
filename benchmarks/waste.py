"""What `why_slow` says of programs that a model wrote without seeing its code.

Each file in slow_programs/ has `solve`, `arguments()`, and `WASTE`, the model's own labels.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

from aoc_helpers.notebook import why_slow
from slow_to_fast.waste.findings import KINDS

HEADINGS = ("waste", "programs", "found", "false findings", "median", "longest", "most memory")
PROGRAMS = sorted(file.stem for file in Path(__file__).with_name("slow_programs").glob("y*.py"))
WASTES = [kind.WASTE.heading for kind in KINDS]


class Result(NamedTuple):
    labels: list[str]
    found: list[str]
    seconds: float
    megabytes: float

    @property
    def is_found(self) -> bool:
        return any(heading in self.labels for heading in self.found)

    @property
    def is_false(self) -> bool:
        return any(heading not in self.labels for heading in self.found)


def examine(name: str) -> Result:
    program = import_module(f"benchmarks.slow_programs.{name}")
    arguments, began = program.arguments(), time.perf_counter()
    report = str(why_slow(program.solve, *arguments))
    seconds = time.perf_counter() - began
    found = [line for line in report.splitlines() if line in WASTES]
    return Result(program.WASTE, found, seconds, _peak_megabytes())


def _peak_megabytes() -> float:
    import resource  # Windows has no such module, and can still run the other benchmarks

    bytes_in_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_in_a_unit / 1e6


def rows() -> Iterator[tuple[str, ...]]:
    # A spawned process would inherit this one's record of its peak memory.
    with ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as pool:
        results = list(pool.map(examine, PROGRAMS))
    for waste in [*WASTES, None]:
        chosen = [result for result in results if next(iter(result.labels), None) == waste]
        seconds = [result.seconds for result in chosen]
        yield (
            waste or "none: a sound program",
            str(len(chosen)),
            str(sum(result.is_found for result in chosen)) if waste else "",
            str(sum(result.is_false for result in chosen)),
            f"{median(seconds):.1f} s",
            f"{max(seconds):.1f} s",
            f"{max(result.megabytes for result in chosen):.0f} MB",
        )

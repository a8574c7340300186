"""What `why_slow` says of programs that a model wrote, and how much it slows them down.

Each file in slow_programs/ has `solve`, `arguments()`, and `WASTE`, the model's own labels.
"""

import cProfile
import io
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from importlib import import_module
from math import inf
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from slow_to_fast import why_slow
from slow_to_fast.waste.findings import KINDS

HEADINGS = ("waste", "programs", "found", "false findings", "median", "longest", "most memory")
SLOWING_HEADINGS = ("under", "programs", "the median", "the worst")
PROGRAMS = sorted(file.stem for file in Path(__file__).with_name("slow_programs").glob("y*.py"))
WASTES = [kind.WASTE.heading for kind in KINDS]
SHORTER = {"y2016_05_door_password": ("abc",)}  # its own input would take many minutes


class Result(NamedTuple):
    labels: list[str]
    found: list[str]
    seconds: float
    megabytes: float

    @property
    def is_found(self) -> bool:
        return any(heading in self.labels for heading in self.found[:1])

    @property
    def is_false(self) -> bool:
        return any(heading not in self.labels for heading in self.found)


def load(name: str) -> Any:
    return import_module(f"benchmarks.slow_programs.{name}")


def examine(name: str) -> Result:
    program = load(name)
    arguments, began = program.arguments(), time.perf_counter()
    report = str(why_slow(program.solve, *arguments))
    seconds = time.perf_counter() - began
    found = [line for line in report.splitlines() if line in WASTES]
    return Result(program.WASTE, found, seconds, _peak_megabytes())


def _peak_megabytes() -> float:
    import resource  # Windows has no such module, and can still run the other benchmarks

    bytes_in_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_in_a_unit / 1e6


def _new_processes(at_once: int = 1) -> ProcessPoolExecutor:
    # A spawned process would inherit this one's record of its peak memory.
    return ProcessPoolExecutor(at_once, get_context("forkserver"), max_tasks_per_child=1)


def rows() -> Iterator[tuple[str, ...]]:
    with _new_processes() as pool:
        results = list(pool.map(examine, PROGRAMS))
    for waste in [*WASTES, None]:
        if chosen := [each for each in results if next(iter(each.labels), None) == waste]:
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


def _under_why_slow(function: Callable[..., Any], *arguments: Any) -> None:
    import_module("slow_to_fast.waste.why_slow").FUNCTION_SECONDS = inf  # type: ignore[attr-defined]
    report = str(why_slow(function, *arguments))
    assert "finished by itself" in " ".join(report.split()), report


def _under_pyinstrument(function: Callable[..., Any], *arguments: Any) -> None:
    with import_module("pyinstrument").Profiler():
        function(*arguments)


TOOLS: dict[str, Callable[..., Any]] = {
    "nothing": lambda function, *arguments: function(*arguments),
    "why_slow": _under_why_slow,
    "cProfile": lambda function, *arguments: cProfile.Profile().runcall(function, *arguments),
    "pyinstrument": _under_pyinstrument,
}


def _seconds_under(tool: str, name: str) -> float:
    program = load(name)
    arguments, began = SHORTER.get(name) or program.arguments(), time.process_time()
    with redirect_stdout(io.StringIO()):
        TOOLS[tool](program.solve, *arguments)
    return time.process_time() - began


def slowing_rows() -> Iterator[tuple[str, ...]]:
    """Each sound program is run to its end, so the cost of the first rounds is included."""
    sound = [name for name in PROGRAMS if not load(name).WASTE]
    with _new_processes(at_once=2) as pool:
        seconds = {
            tool: list(pool.map(_seconds_under, [tool] * len(sound), sound)) for tool in TOOLS
        }
    plain = seconds.pop("nothing")
    for tool, times in seconds.items():
        ratios = [watched / alone for watched, alone in zip(times, plain)]
        yield tool, str(len(sound)), f"{median(ratios):.1f} times", f"{max(ratios):.1f} times"

"""Timing a job as a reader meets it: one first call, in a Python that has only just started."""

import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from time import perf_counter
from typing import Any

Job = Callable[[], Any]  # it is sent to another process, so it cannot be a lambda
MOST_RUNS, ENOUGH_SECONDS = 7, 8


def in_a_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _timed(job: Job) -> tuple[float, Any]:
    start = perf_counter()
    result = job()
    return perf_counter() - start, result


def first_call(job: Job) -> tuple[float, Any]:
    """The median time of a few first calls, and the job's result."""
    times: list[float] = []
    while len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
        seconds, result = in_a_new_process(_timed, job)
        times.append(seconds)
    return median(times), result


def _traced(job: Job) -> int:
    tracemalloc.start()
    job()
    return tracemalloc.get_traced_memory()[1]


def peak_bytes(job: Job) -> int:
    return in_a_new_process(_traced, job)


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "us")
    return f"{seconds * scale:.3g} {unit}"


def megabytes(size: int) -> str:
    return f"{size / 1e6:.3g} MB" if size >= 1e6 else f"{size / 1e3:.3g} kB"

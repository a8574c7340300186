"""Reading how much processor time and memory a reader's code is using."""

import os
import sys
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from itertools import pairwise
from typing import Any

IN_BROWSER = sys.platform == "emscripten"
BROWSER_MEMORY = 4 * 10**9  # the most that WebAssembly can address

# Other programs slow the wall clock's readings down, but not this clock's. A browser has no
# such clock, so there the wall clock has to do.
processor_time = time.perf_counter if IN_BROWSER else time.thread_time


def shared_processor_time() -> Callable[[], float]:
    """A clock like `processor_time` for this thread, which another thread may read."""
    if not hasattr(time, "pthread_getcpuclockid"):  # Windows and macOS time the whole process
        return time.process_time
    return partial(time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident()))


@cache
def clock_tick() -> float:
    """The smallest step that `processor_time` takes. On Windows it is about 16 milliseconds."""
    readings = [processor_time()]
    while len(readings) < 4:
        if (now := processor_time()) > readings[-1]:
            readings.append(now)
    return min(later - earlier for earlier, later in pairwise(readings))


def memory_in_use() -> int:
    if IN_BROWSER:
        return int(import_module("pyodide_js")._module.HEAP8.length)
    return int(_process(os.getpid()).memory_info().rss)


@cache
def _process(pid: int) -> Any:
    return import_module("psutil").Process(pid)


def total_memory() -> int:
    return BROWSER_MEMORY if IN_BROWSER else int(import_module("psutil").virtual_memory().total)

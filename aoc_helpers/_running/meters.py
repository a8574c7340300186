"""Reading how much processor time and memory a reader's code is using."""

import sys
import time
from functools import cache
from importlib import import_module
from itertools import pairwise

IN_BROWSER = sys.platform == "emscripten"
BROWSER_MEMORY = 4 * 10**9  # the most that WebAssembly can address

# Other programs slow the wall clock's readings down, but not this clock's. A browser has no
# such clock, so there the wall clock has to do.
processor_time = time.perf_counter if IN_BROWSER else time.thread_time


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
    return int(import_module("psutil").Process().memory_info().rss)


def total_memory() -> int:
    return BROWSER_MEMORY if IN_BROWSER else int(import_module("psutil").virtual_memory().total)

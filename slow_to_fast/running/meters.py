"""Reading how much processor time and memory a reader's code is using."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from itertools import pairwise

IN_BROWSER = sys.platform == "emscripten"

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
    """In bytes. We ask the system itself, since `why-slow` has only the standard library."""
    if IN_BROWSER:
        return int(import_module("pyodide_js")._module.HEAP8.length)
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 10)()  # a PROCESS_MEMORY_COUNTERS, of this process
        this_process, size = ctypes.c_void_p(-1), ctypes.sizeof(counters)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, size)
        return int(counters[2])
    if sys.platform == "darwin":  # this is the most that it has ever used
        resource = import_module("resource")
        return int(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    with open("/proc/self/statm", "rb", buffering=0) as pages:
        return int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")

"""The tables of docs/performance.md: python -m benchmarks [TABLE...]"""

import sys
from collections.abc import Iterable

from benchmarks import diagnosis, lessons, site, sliders, solvers, verdicts, waste
from tools.jupyter_lab import find_chromium


def print_table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


TABLES = {
    "solvers": (solvers.HEADINGS, solvers.rows),
    "large": (solvers.LARGE_HEADINGS, solvers.large_rows),
    "diagnosis": (diagnosis.HEADINGS, diagnosis.rows),
    "verdicts": (verdicts.HEADINGS, verdicts.rows),
    "growth": (verdicts.GROWTH_HEADINGS, verdicts.growth_rows),
    "waste": (waste.HEADINGS, waste.rows),
    "slowing": (waste.SLOWING_HEADINGS, waste.slowing_rows),
    "sliders": (sliders.HEADINGS, sliders.rows),
    "lessons": (lessons.HEADINGS, lessons.rows),
    "memory": (sliders.MEMORY_HEADINGS, sliders.memory_rows),
    "site": (site.HEADINGS, site.rows),
    "asking": (site.ASKING_HEADINGS, site.asking_rows),
    "watching": (site.WATCHING_HEADINGS, site.watching_rows),
    "live": (site.LIVE_HEADINGS, site.live_rows),
}
OF_THE_SITE = ("site", "asking", "watching", "live")

if not set(sys.argv[1:]) <= TABLES.keys():
    sys.exit(f"The tables are: {', '.join(TABLES)}")
for name in sys.argv[1:] or TABLES:
    if name in ("sliders", "lessons", *OF_THE_SITE) and not find_chromium():
        print(f"\n{name} is skipped: no Chromium on PATH or in the CHROMIUM variable.")
    elif name in OF_THE_SITE and not site.PYODIDE:
        print(f"\n{name} is skipped: the PYODIDE variable names no Pyodide distribution.")
    else:
        headings, rows = TABLES[name]
        print_table(headings, rows())

"""What JupyterLite costs a new visitor. PYODIDE names the distribution to put in the site."""

import gzip
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.timing import duration, megabytes
from tools import jupyter_lab
from tools.build_site import build
from tools.website.hosting import hosted
from tools.website.pages import running
from tools.website.sources import LESSONS

HEADINGS = ("notebook", "its page", "JupyterLite", "with gzip", "first cell", "Run All")
PYODIDE = os.environ.get("PYODIDE")


def rows() -> Iterator[tuple[str, ...]]:
    sent: list[Path] = []

    def downloaded() -> list[bytes]:
        files = {file for file in sent if file.is_file()}
        sent.clear()
        return [file.read_bytes() for file in files]

    with TemporaryDirectory() as name, jupyter_lab.chromium() as browser:
        build(Path(name), Path(PYODIDE or ""))
        with hosted(Path(name), sent) as address:
            for lesson in LESSONS:
                page = browser.new_page()
                page.goto(f"{address}{lesson.stem}.html")
                page.close()
                to_read = downloaded()
                start = perf_counter()
                page = jupyter_lab.open_notebook(browser, address + running(lesson, True)[0])
                for _ in ("the title", "the imports"):
                    jupyter_lab.command(page, "notebook:run-cell-and-select-next")
                first = perf_counter()
                jupyter_lab.run_all(page)
                end = perf_counter()
                page.close()
                to_run = downloaded()
                yield (
                    lesson.stem,
                    megabytes(sum(map(len, to_read))),
                    megabytes(sum(map(len, to_run))),
                    megabytes(sum(len(gzip.compress(file, 6)) for file in to_run)),
                    duration(first - start),
                    duration(end - first),
                )

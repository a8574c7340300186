"""Run All, and scrubbing the films, in real JupyterLab."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from aoc_helpers._input.shipped_files import HOME, lessons
from benchmarks.timing import duration, megabytes
from tools import jupyter_lab

HEADINGS = ("notebook", "size", "Run All", "films", "a frame of the slowest film")
SCRUB = """async bar => {
    bar.scrollIntoView({block: "end"});
    await new Promise(resolve => setTimeout(resolve, 300));
    const times = [];
    for (let frame = 0; frame <= 60; frame++) {
        bar.value = bar.max * frame / 60;
        bar.dispatchEvent(new Event("input"));
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, n) => time - times[n]).sort((a, b) => a - b)[30];
}"""


def rows() -> Iterator[tuple[str, ...]]:
    with (
        TemporaryDirectory() as name,
        jupyter_lab.serve(Path(name)) as url,
        jupyter_lab.chromium() as browser,
    ):
        for lesson in lessons():
            page = jupyter_lab.open_notebook(browser, url(lesson.as_posix()))
            page.wait_for_timeout(3000)
            start = perf_counter()
            jupyter_lab.run_all(page)
            seconds = perf_counter() - start
            frames = [
                bar.evaluate(SCRUB) / 1000 for bar in page.locator(".aoc-film input").all()
            ]
            size, slowest = (
                (HOME / lesson).stat().st_size,
                duration(max(frames)) if frames else "",
            )
            yield lesson.stem, megabytes(size), duration(seconds), str(len(frames)), slowest
            jupyter_lab.close(page)

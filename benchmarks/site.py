"""What the site costs a new visitor. PYODIDE names the distribution to put in the site."""

import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page

from aoc_helpers.puzzles import PUZZLES
from benchmarks.diagnosis import guesses_like
from benchmarks.timing import duration, megabytes
from tools import jupyter_lab
from tools.build_site import build
from tools.website.hosting import hosted
from tools.website.invitations import address_of
from tools.website.sources import LESSONS

HEADINGS = ("notebook", "its page", "JupyterLite", "with gzip", "first cell", "Run All")
ASKING_HEADINGS = (
    "puzzle",
    "the answer",
    "with gzip",
    "the reply",
    "JupyterLite's first cell",
    "share",
)
WATCHING_HEADINGS = ("the script imports", "with gzip")
LIVE_HEADINGS = ("explorer", "with gzip", "first touch", "a step", "the slowest step")
PYODIDE = os.environ.get("PYODIDE")
VISITS, STEPS = 5, 20
KNOWN, UNKNOWN = "has a known bug", "fits no bug"
# The caption is written along with the diagram, and a chart must then load as well.
STEP_AND_WAIT = """(input, direction) => new Promise(resolve => {
    const explorer = input.closest(".aoc-explorer"), start = performance.now();
    const watcher = new MutationObserver(async () => {
        watcher.disconnect();
        await explorer.querySelector("img")?.decode();
        requestAnimationFrame(() => resolve(performance.now() - start));
    });
    watcher.observe(explorer.querySelector(".aoc-words"), {childList: true});
    input.stepUp(direction);
    input.dispatchEvent(new Event("input", {bubbles: true}));
})"""


class Site(NamedTuple):
    browser: Browser
    address: str
    sent: list[Path]

    def visit(self, name: str) -> Page:
        """Open a page with an empty cache, and start counting downloads afresh."""
        self.sent.clear()
        page = self.browser.new_page()
        page.set_default_timeout(300_000)
        page.goto(self.address + name)
        return page

    def downloaded(self, compressed: bool) -> str:
        files = (file.read_bytes() for file in set(self.sent) if file.is_file())
        return megabytes(sum(len(gzip.compress(f, 6) if compressed else f) for f in files))


@cache
def _built() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory()
    build(Path(folder.name), Path(PYODIDE or ""))
    return folder


@contextmanager
def _served() -> Iterator[Site]:
    sent: list[Path] = []
    with hosted(Path(_built().name), sent) as address, jupyter_lab.chromium() as browser:
        yield Site(browser, address, sent)


def _first_cell(site: Site, lesson: Path) -> tuple[Page, float]:
    start = perf_counter()
    page = site.visit(address_of(lesson, with_lite=True))
    jupyter_lab.wait_for_kernel(page)
    for _ in ("the title", "the imports"):
        jupyter_lab.command(page, "notebook:run-cell-and-select-next")
    return page, perf_counter() - start


def rows() -> Iterator[tuple[str, ...]]:
    with _served() as site:
        for lesson in LESSONS:
            site.visit(f"{lesson.stem}.html").close()
            to_read = site.downloaded(compressed=False)
            page, first_cell = _first_cell(site, lesson)
            start = perf_counter()
            jupyter_lab.run_all(page)
            run_all = perf_counter() - start
            page.close()
            sizes = site.downloaded(compressed=False), site.downloaded(compressed=True)
            yield lesson.stem, to_read, *sizes, duration(first_cell), duration(run_all)


def asking_rows() -> Iterator[tuple[str, ...]]:
    with _served() as site:
        for record in PUZZLES:
            cases = import_module(f"aoc_helpers.{record.name}.cases")
            text = record.to_text(cases.full_size())
            answers = {
                KNOWN: str(record.part2(cases.EXAMPLE)),
                UNKNOWN: guesses_like(record.part2(cases.full_size()))[0],
            }
            first_cells = []
            replies: dict[str, list[float]] = {kind: [] for kind in answers}
            for _ in range(VISITS):  # they take turns, so that a busy spell slows them all
                page, seconds = _first_cell(site, Path("notebooks", record.lesson))
                first_cells.append(seconds)
                page.close()
                for kind, answer in answers.items():
                    replies[kind].append(_time_to_reply(site, text, answer, kind))
            for kind in answers:
                reply, lite = median(replies[kind]), median(first_cells)
                times = duration(reply), duration(lite), f"{reply / lite:.0%}"
                yield record.name, kind, site.downloaded(compressed=True), *times


def _time_to_reply(site: Site, text: str, answer: str, kind: str) -> float:
    start = perf_counter()
    page = site.visit("why_wrong.html")
    # Paste it, as a reader does. Playwright's `fill` takes seconds over hundreds of lines.
    page.context.grant_permissions(["clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_label("Your input", exact=True).press("ControlOrMeta+V")
    page.get_by_label("Your program's answer").fill(answer)
    page.keyboard.press("Enter")
    page.wait_for_function("document.querySelector('.aoc-reply').textContent")
    seconds, reply = perf_counter() - start, page.locator(".aoc-reply").inner_text()
    assert "is wrong" in reply and ("you get from" in reply) == (kind == KNOWN), reply
    page.close()
    return seconds


def watching_rows() -> Iterator[tuple[str, ...]]:
    scripts = {"the standard library": "import math", "NumPy": "import numpy"}
    with _served() as site:
        for imports, script in scripts.items():
            with site.visit("why_slow.html") as page:
                page.get_by_label("Your program", exact=True).fill(script)
                page.get_by_role("button", name="Watch it run").click()
                page.get_by_text("finished by itself").wait_for()
            yield imports, site.downloaded(compressed=True)


def live_rows() -> Iterator[tuple[str, ...]]:
    with _served() as site:
        for record in PUZZLES:
            name = record.lesson.replace(".ipynb", ".html")
            with site.visit(name) as page:
                count = page.locator(".aoc-explorer").count()
            for number in range(count):
                with site.visit(name) as page:
                    explorer = page.locator(".aoc-explorer").nth(number)
                    call = explorer.get_attribute("data-code") or ""
                    title = call.replace("explorers", record.name).partition("(")[0]
                    yield title, *_touched(site, explorer)


def _touched(site: Site, explorer: Locator) -> tuple[str, ...]:
    explorer.scroll_into_view_if_needed()
    sliders = explorer.get_by_role("slider").all()
    site.sent.clear()
    (first_touch,) = _steps(sliders[0], 1)
    steps = [_steps(slider, STEPS) for slider in sliders]
    times = first_touch, max(map(median, steps)), max(map(max, steps))
    return site.downloaded(compressed=True), *map(duration, times)


def _steps(slider: Locator, count: int) -> list[float]:
    """The time of each step up the slider, which turns round at its ends."""
    direction, seconds = 1, []
    for _ in range(count):
        ends = {slider.get_attribute("max"): -1, slider.get_attribute("min"): 1}
        direction = ends.get(slider.input_value(), direction)
        seconds.append(slider.evaluate(STEP_AND_WAIT, direction) / 1000)
        slider.page.wait_for_timeout(150)
    return seconds

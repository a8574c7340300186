"""From a key press on a slider to the new picture, in real JupyterLab."""

import gc
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from benchmarks.timing import duration
from tools import jupyter_lab

HEADINGS = ("explorer", "first slider", "interact", "ours", "times as fast")
MEMORY_HEADINGS = ("explorer", "growth over 300 updates")
STEPS = 20

IMPORTS = """
from aoc_helpers.dice import cases as dice_cases, explorers as dice
from aoc_helpers.discs import cases as discs_cases, explorers as discs
from aoc_helpers.stacks import cases as stacks_cases, explorers as stacks
"""
# As the lessons call them.
EXPLORERS = [
    "stacks.starting_stacks(stacks_cases.EXAMPLE)",
    "stacks.heights(stacks_cases.full_size())",
    "stacks.follow_back()",
    "discs.sculpture(discs_cases.EXAMPLE)",
    "discs.phases(discs_cases.full_size())",
    "discs.be_the_sieve()",
    "dice.practice(dice_cases.EXAMPLE)",
    "dice.growth(dice_cases.EXAMPLE)",
    "dice.choose_the_key()",
    "dice.odds(dice_cases.EXAMPLE)",
]
BASELINE = """
import matplotlib.pyplot as plt
from ipywidgets import interact

@interact(n=(0, 40))
def baseline(n=0):
    figure, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.5))
    left.plot([(n + x) % 17 for x in range(50)])
    right.bar(range(9), [(n + x) % 7 + 1 for x in range(9)])
    plt.show()
"""
# A chart is there once its image has loaded; a diagram, once the page has changed.
PRESS_AND_WAIT = """(handle, key) => new Promise(resolve => {
    const output = handle.closest(".jp-Cell-outputArea"), start = performance.now();
    const done = () => requestAnimationFrame(() => resolve(performance.now() - start));
    const page = output.querySelector("svg[role=img]")?.closest(".widget-html-content");
    const watcher = new MutationObserver(() => (watcher.disconnect(), done()));
    if (!output.querySelector("img")) watcher.observe(page, {childList: true});
    else output.addEventListener("load", done, {capture: true, once: true});
    handle.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
})"""


def latency(page: Any, handle: Any) -> float:
    """The median of steps up the slider, turning round at its ends."""
    handle.scroll_into_view_if_needed()
    key, seconds = "ArrowRight", []
    for _ in range(STEPS):
        now, low, high = (
            handle.get_attribute(f"aria-value{end}") for end in ("now", "min", "max")
        )
        key = {high: "ArrowLeft", low: "ArrowRight"}.get(now, key)
        seconds.append(handle.evaluate(PRESS_AND_WAIT, key) / 1000)
        page.wait_for_timeout(150)
    return median(seconds)


def rows() -> Iterator[tuple[str, ...]]:
    with (
        TemporaryDirectory() as name,
        jupyter_lab.serve(Path(name)) as url,
        jupyter_lab.chromium() as browser,
    ):
        for number, call in enumerate(EXPLORERS):
            kernel = {"name": "python3", "display_name": "Python 3"}
            cells = [new_code_cell(source) for source in (BASELINE, IMPORTS + call)]
            notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
            nbformat.write(notebook, Path(name) / f"{number}.ipynb")
            page = jupyter_lab.open_notebook(browser, url(f"{number}.ipynb"))
            jupyter_lab.run_all(page)
            page.wait_for_timeout(2000)
            sliders = [page.locator(".widget-slider").nth(n) for n in (0, 1)]
            slow, fast = (latency(page, slider.locator(".noUi-handle")) for slider in sliders)
            yield (
                call.split("(")[0],
                sliders[1].locator("label").inner_text(),
                duration(slow),
                duration(fast),
                f"{slow / fast:.1f}",
            )
            jupyter_lab.close(page)


def memory_rows() -> Iterator[tuple[str, ...]]:
    names: dict[str, Any] = {}
    exec(IMPORTS, names)
    for call in EXPLORERS:
        slider, sizes = next(iter(eval(call, names).controls.values())), []
        for updates in (100, 300):  # the first batch fills the bounded caches
            tracemalloc.start()
            for step in range(updates):
                slider.value = slider.min + (step + 1) % min(100, slider.max - slider.min + 1)
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
        yield call.split("(")[0], f"{(sizes[1] - sizes[0]) / 1000:,.0f} kB"

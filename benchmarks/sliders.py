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

from benchmarks.solvers import duration, met
from tools import jupyter_lab

HEADINGS = ("explorer", "slider", "interact", "ours", "share", "at most half")
MEMORY_HEADINGS = ("explorer", "growth over 1,000 updates")
STEPS = 20

IMPORTS = """
from aoc_helpers.dice import cases as dice_cases, explorers as dice
from aoc_helpers.discs import cases as discs_cases, explorers as discs
from aoc_helpers.stacks import cases as stacks_cases, explorers as stacks
"""
EXPLORERS = {
    "stacks.cranes(stacks_cases.full_size())": [
        "move",
        "new puzzle: starting height",
        "shuffle",
    ],
    "discs.sculpture(discs_cases.full_size())": ["release time", "#1 size"],
    "dice.universes(dice_cases.EXAMPLE)": ["player 1 starts on", "target", "sides of the die"],
    "dice.practice(dice_cases.EXAMPLE)": ["turn"],
}
# The same controls and the same drawing code, on a new pyplot figure each time.
BASELINE = """
import matplotlib.pyplot as plt
from ipywidgets import interact
from aoc_helpers._display.style import WIDTH, dress

def with_interact(explorer):
    def show(**values):
        figure = plt.figure(figsize=(WIDTH, explorer.inches_high), dpi=100)
        explorer.draw([dress(figure.add_axes(at)) for at in explorer.panels], **values)
        plt.show()

    for control in explorer.controls.values():
        control.unobserve(explorer.refresh, "value")
    interact(show, **explorer.controls)
"""
PRESS_AND_WAIT = """(handle, key) => new Promise(resolve => {
    const output = handle.closest(".jp-Cell-outputArea"), start = performance.now();
    const done = () => requestAnimationFrame(() => resolve(performance.now() - start));
    output.addEventListener("load", done, {capture: true, once: true});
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
        for number, (call, labels) in enumerate(EXPLORERS.items()):
            cells = [IMPORTS + BASELINE, f"with_interact({call})", call]
            kernel = {"name": "python3", "display_name": "Python 3"}
            notebook = new_notebook(
                cells=list(map(new_code_cell, cells)), metadata={"kernelspec": kernel}
            )
            nbformat.write(notebook, Path(name) / f"{number}.ipynb")
            page = jupyter_lab.open_notebook(browser, url(f"{number}.ipynb"))
            jupyter_lab.run_all(page)
            for label in labels:
                slow, fast = (
                    latency(page, jupyter_lab.slider_handle(page, label).nth(i)) for i in (0, 1)
                )
                share = fast / slow
                yield (
                    call.split("(")[0],
                    label,
                    duration(slow),
                    duration(fast),
                    f"{share:.0%}",
                    met(share <= 0.5),
                )
            page.close()


def memory_rows() -> Iterator[tuple[str, ...]]:
    names: dict[str, Any] = {}
    exec(IMPORTS, names)
    for call, labels in EXPLORERS.items():
        explorer = eval(call, names)
        slider = next(c for c in explorer.controls.values() if c.description == labels[0])
        sizes = []
        for updates in (100, 1000):  # the first batch fills the bounded caches
            tracemalloc.start()
            for step in range(updates):
                slider.value = slider.min + (step + 1) % min(100, slider.max - slider.min + 1)
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
        yield call.split("(")[0], f"{(sizes[1] - sizes[0]) / 1000:,.0f} kB"

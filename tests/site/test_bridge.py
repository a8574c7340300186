"""The Python behind the live explorers. None of this needs a browser."""

import json
import subprocess
import sys

import ipywidgets as widgets
import pytest
from bs4 import BeautifulSoup
from nbformat import from_dict

from aoc_helpers._explorers.explorer import WAKE
from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.puzzles import FOLDERS
from tests.lesson_runner import DICE, LESSON_OF, code_cells, read
from tools.website.explorers import live_explorer
from tools.website.live import bridge
from tools.website.sources import SiteError


def explorer_cells(lesson):
    cells = code_cells(read(lesson))
    return [c for c in cells if WAKE in str(c.outputs) and "own_input" not in c.source]


@pytest.fixture(autouse=True)
def new_page():
    bridge.explorer_of.cache_clear()


def touch(puzzle, code, *touches):
    """Each touch names its control by the label that the reader sees."""
    labels = [each["label"] for each in json.loads(bridge.touch(puzzle, code, []))["controls"]]
    numbered = [(labels.index(label), action, value) for label, action, value in touches]
    state = json.loads(bridge.touch(puzzle, code, numbered))
    return state | {control["label"]: control for control in state["controls"]}


@pytest.mark.parametrize("puzzle", FOLDERS)
def test_every_slider_has_the_notebooks_label_and_range(puzzle):
    for cell in explorer_cells(LESSON_OF[puzzle]):
        page = BeautifulSoup(live_explorer(puzzle, cell), "html.parser")
        explorer = bridge.explorer_of(puzzle, page.div["data-code"])
        sliders = [c for c in explorer.controls.values() if isinstance(c, widgets.IntSlider)]
        assert sliders
        for slider in sliders:
            track = page.find("input", {"aria-label": slider.description})
            written = [int(track[name]) for name in ("min", "value", "max")]
            assert written == [slider.min, slider.value, slider.max]


def test_one_slider_sets_the_range_of_another():
    state = touch("stacks", "explorers.follow_back()", ("multiply the crates by", "set", 2))
    assert state["depth (crates above it)"]["max"] == 399
    assert "700 crates" in state["caption"] and "box is 100 crates" in state["diagram"]


def test_a_button_is_pressed():
    state = touch("discs", "explorers.sculpture(story)", ("Jump to the answer", "click", None))
    assert state["press at"]["value"] == 5 and "time 5," in state["caption"]


def test_play_moves_the_slider_until_the_reader_does():
    code, tick = "explorers.practice(story)", ("Play", "tick", None)
    state = touch("dice", code, ("Play", "set", True), tick, tick)
    assert state["turn"]["value"] == 2 and state["Pause"]["value"]
    assert not touch("dice", code, ("turn", "set", 9))["Play"]["value"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("explorers.practice(story, play=my_game)", "'my_game' is not defined"),
        ("starts = story\nexplorers.practice(starts)", "cannot run on a page"),
        ("explorers.practice(puzzle)", "would not start on its stored picture"),
        ("explorers.own_input()", "no native input for a Textarea"),
    ],
)
def test_a_cell_that_a_page_cannot_match_fails_the_build(code, cause):
    cell = from_dict(explorer_cells(DICE)[0] | {"source": code})
    with pytest.raises(SiteError, match=cause):
        live_explorer("dice", cell)


def test_explorers_run_with_the_stand_in_for_ipython():
    program = """
from tools.website.live import no_ipython
no_ipython.stand_in()
from tools.website.live import bridge
print(bridge.touch("dice", "explorers.growth(story)", [(2, "set", 1)]))
"""
    state = json.loads(subprocess.check_output([sys.executable, "-c", program], cwd=HOME))
    assert "wins 27 universes" in state["caption"]
    assert state["chart"].startswith("data:image/png;base64,iVBOR")

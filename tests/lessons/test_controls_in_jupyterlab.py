"""The controls of films and explorers, in real JupyterLab, in notebooks of their own."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from aoc_helpers._lesson.turn_list import LIVE, STILL
from tools import jupyter_lab

FILM = "from tests.gallery import draw\ndraw('stacks.diagrams.two_cranes')"
# The slow solver stands in for a busy machine: Play ticks on while the kernel finds the answer.
SLOW_JUMP = """
import time
from aoc_helpers.discs import cases, explorers, part1
explorers.phases(cases.full_size(), lambda discs: time.sleep(1.5) or part1(discs))
"""
IMPATIENT = """
from aoc_helpers import dice
from slow_to_fast.running import attempt
from aoc_helpers.dice import checks
from aoc_helpers.notebook import Lesson, stop_after
attempt.PATIENCE_SECONDS = 0.5
lesson = Lesson(seconds_per_cell=2)
"""
TURN = """\
def my_part1(starts):
    if starts == (4, 8):
        print("This is the worked example.")
    return dice.part1(starts)
checks.part1(stop_after(0.5)(my_part1))"""
SESSION = "jupyterapp.shell.currentWidget.sessionContext"
IS_SAVED = "!jupyterapp.shell.currentWidget.context.model.dirty"


@pytest.fixture
def running(browser, folder, url, request):
    """Opens a notebook of these cells, and runs it."""
    pages = []

    def run(*sources):
        name = f"{len(list(folder.glob('*.ipynb')))}.ipynb"
        path = f"import sys; sys.path.append({str(request.config.rootpath)!r})"
        cells = [new_code_cell(source) for source in (path, *sources)]
        kernel = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(
            new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / name
        )
        pages.append(page := jupyter_lab.open_notebook(browser, url(name)))
        jupyter_lab.run_all(page)
        return page

    yield run
    for page in pages:
        jupyter_lab.close(page)


def test_a_film_keeps_its_own_keys_and_passes_on_jupyterlabs(running):
    page = running(FILM, "'the next cell'")
    film, keys = page.locator(".aoc-film"), page.keyboard
    prompt = page.locator(".jp-CodeCell:has(.aoc-film) .jp-InputPrompt")
    film.get_by_role("slider").click(position={"x": 2, "y": 8})
    for key, step in (("ArrowUp", 1), ("ArrowRight", 2), ("ArrowDown", 1), ("Home", 0)):
        keys.press(key)
        expect(film.get_by_role("slider")).to_have_value(str(step))
        expect(film.get_by_role("slider")).to_be_focused()

    film.get_by_role("button", name="Play").click()
    for key, label in (("Space", "Play"), ("Enter", "Pause")):
        keys.press(key)
        expect(film.get_by_role("button", name=label)).to_be_focused()

    page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty = true")
    keys.press("ControlOrMeta+s")
    page.wait_for_function(IS_SAVED)
    expect(prompt).to_have_text("[2]:")
    keys.press("Shift+Enter")
    expect(prompt).to_have_text("[4]:")


def assert_a_late_tick_of_play_does_not_undo_a_jump(explorer):
    explorer.locator(".widget-play button").first.click()
    expect(explorer).not_to_contain_text("Released at time 0,")
    explorer.get_by_text("Jump to the answer").click()
    expect(explorer.locator(".widget-play .fa-play")).to_be_visible()
    explorer.page.wait_for_timeout(2000)  # long enough for any late tick to arrive
    assert "52,649, the capsule falls through" in explorer.inner_text()


def assert_play_gives_way_to_the_slider_and_its_stop_button_rewinds(explorer):
    play, stop = explorer.locator(".widget-play button").all()[:2]
    handle = jupyter_lab.slider_handle(explorer, "press at")
    play.click()
    expect(explorer).not_to_contain_text("Released at time 0,")
    handle.press("End")
    expect(explorer.locator(".widget-play .fa-play")).to_be_visible()
    for _ in range(2):
        expect(explorer).to_contain_text("Released at time 29,")
        stop.click()
        expect(explorer).to_contain_text("Released at time 0,")
        handle.press("End")


def assert_play_stops_ticking_when_its_cell_is_run_again(explorer):
    page = explorer.page
    explorer.locator(".widget-play button").first.click()
    expect(explorer).not_to_contain_text("Released at time 0,")
    jupyter_lab.run_all(page)
    expect(explorer).to_contain_text("Released at time 0,")
    page.wait_for_timeout(1000)
    noises = []
    page.on("console", lambda message: noises.append(message.text))
    page.on("pageerror", noises.append)
    page.expose_function("note", noises.append)
    page.evaluate(
        f"void {SESSION}.session.kernel.anyMessage.connect((_, m) => note(m.msg.header))"
    )
    page.wait_for_timeout(2000)
    assert not noises


def test_play_gives_way_to_a_jump_to_the_slider_and_to_a_new_run(running):
    page = running(SLOW_JUMP)
    explorer = page.locator(".aoc-explorer")
    for assert_case in (
        assert_a_late_tick_of_play_does_not_undo_a_jump,
        assert_play_gives_way_to_the_slider_and_its_stop_button_rewinds,
    ):
        assert_case(explorer)
        jupyter_lab.run_all(page)  # the next case begins with a new explorer
        expect(explorer).to_contain_text("Released at time 0,")
    assert_play_stops_ticking_when_its_cell_is_run_again(explorer)


def test_the_list_of_turns_says_that_it_is_a_still_once_its_kernel_has_gone(running):
    page = running("from aoc_helpers.notebook import Lesson\nLesson().list_turns(my_f='Turn')")
    live, still = (page.get_by_text(words) for words in (LIVE, STILL))
    expect(live).to_be_visible()
    expect(still).to_be_hidden()
    page.evaluate(f"{SESSION}.restartKernel()")
    expect(still).to_be_visible()
    expect(live).to_be_hidden()


def test_jupyterlabs_debugger_can_pause_in_a_checked_function(running):
    page = running(IMPATIENT, TURN)
    expect(page.get_by_text("✓ Agrees")).to_be_visible()
    page.locator(".jp-DebuggerBugButton").click()
    expect(page.locator(".jp-DebuggerVariables")).to_contain_text("checks")
    line = page.locator(".cm-lineNumbers").last.get_by_text("3", exact=True).bounding_box()
    page.mouse.click(line["x"] - 6, line["y"] + line["height"] / 2)  # the breakpoints' margin
    expect(page.locator(".jp-DebuggerBreakpoint")).to_have_count(1)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    expect(page.locator(".jp-DebuggerCallstack")).to_contain_text("my_part1")
    page.wait_for_timeout(4000)
    jupyter_lab.command(page, "debugger:continue")
    expect(page.get_by_text("✓ Agrees")).to_be_visible()

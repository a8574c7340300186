"""The lessons in JupyterLite, in headless Chromium.

JupyterLite takes long to start, so each test asks several things of its page. Each lesson is
run to its end once: the discs' lesson in test_other_browsers.py, and the others here.
"""

import re

import pytest
from playwright.sync_api import expect

from aoc_helpers._explorers.explorer import WAKE
from tests.lesson_runner import DICE, DISCS, LESSON_OF, PRACTICE, code_cells, read
from tests.lessons.test_browser import (
    CELLS,
    ERRORS,
    PART_1_FROM_7_AND_7,
    RESTORE_THE_LIMIT,
    SHORTEN_THE_LIMIT,
    assert_run_all_goes_past_the_faults_and_lists_them,
    run_cells_above,
    set_cells,
    spoiled_lesson,
)
from tests.sample_inputs import public_names, samples
from tests.site.test_book import SCREENS
from tests.site.test_bridge import explorer_cells
from tools import jupyter_lab

RUN_ELSEWHERE = ("dice", "discs", "practice")  # by tests of their own
NOTEBOOK = "jupyterapp.shell.currentWidget"
RUN_LAST = f"""async code => {{
    const cells = {NOTEBOOK}.content, model = cells.model.sharedModel;
    model.insertCell(model.cells.length, {{cell_type: "code", source: code}});
    cells.deselectAll();
    cells.activeCellIndex = model.cells.length - 1;
    await jupyterapp.commands.execute("notebook:run-cell").catch(() => {{}});
    return JSON.stringify(model.cells.at(-1).outputs);
}}"""


@pytest.fixture
def follow_link(with_python, visit):
    def follow(lesson):
        page = visit(f"{lesson.stem}.html", **SCREENS["desktop"])
        page.get_by_role("link", name="Run in your browser").click()
        jupyter_lab.wait_for_kernel(page)
        return page

    return follow


def texts(cells):
    def text(output):
        assert "traceback" not in output, output
        return "".join(output.get("text") or output["data"].get("text/plain", ""))

    return ["".join(map(text, cell["outputs"])) for cell in cells if "outputs" in cell]


def assert_gives_the_stored_outputs(cells, lesson):
    """`cells` are those of a lesson that has just run in a browser.

    There `why_slow` goes by the wall clock, so how much it sees depends on how busy the machine
    is. Only the words that open its report are compared.
    """
    stored = code_cells(read(lesson))
    for cell, text, expected in zip(stored, texts(cells), texts(stored), strict=True):
        if "why_slow(" in cell.source:
            assert text.startswith("It was in"), cell.source
        else:
            assert text == expected, cell.source


def shown(page):
    return texts(page.evaluate(CELLS))


def scroll_to(page, words):
    page.evaluate(
        f"""words => {NOTEBOOK}.content.scrollToItem(
            {NOTEBOOK}.model.sharedModel.cells.findIndex(cell => cell.source.includes(words)),
            "center")""",
        words,
    )


def assert_run_all_gives_the_stored_outputs_and_the_sliders_move(page, name):
    lesson = LESSON_OF[name]
    expect(page.get_by_role("dialog")).to_have_count(0)
    if public_names(name, "diagrams"):
        expect(page.get_by_role("button", name="Next step").first).to_be_visible()
    jupyter_lab.command(page, "notebook:clear-all-cell-outputs")
    jupyter_lab.run_all(page)
    assert_gives_the_stored_outputs(page.evaluate(CELLS), lesson)
    calls = [cell.source for cell in explorer_cells(lesson)]
    for source, (label, key, caption) in zip(calls, samples(name).SLIDER_STEPS, strict=True):
        scroll_to(page, source)
        cell = page.locator(".jp-CodeCell", has_text=source.splitlines()[-1])
        expect(cell).not_to_contain_text(caption)
        jupyter_lab.slider_handle(cell, label).press(key)
        expect(cell).to_contain_text(caption)
    expect(page.locator(ERRORS)).to_have_count(0)


@pytest.mark.parametrize("name", [name for name in LESSON_OF if name not in RUN_ELSEWHERE])
def test_a_lesson_runs(follow_link, name):
    page = follow_link(LESSON_OF[name])
    assert_run_all_gives_the_stored_outputs_and_the_sliders_move(page, name)


def test_the_dice_lesson_runs_and_a_paste_and_an_edit_survive_a_reload(follow_link):
    page = follow_link(DICE)
    assert_run_all_gives_the_stored_outputs_and_the_sliders_move(page, "dice")
    scroll_to(page, "own_input()")
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Upload a file").click()
    saved_by_windows = "(1, 2)\r\n".encode("utf-16")
    chooser.value.set_files({"name": "a", "mimeType": "text/plain", "buffer": saved_by_windows})
    expect(page.get_by_text("inputs/mine/dice-pasted-1")).to_be_visible()
    page.get_by_placeholder("Paste your input").fill("7 and 7")
    expect(page.get_by_text("inputs/mine/dice-pasted-2")).to_be_visible()
    page.get_by_label("My program printed").fill("Part 2: 21706237591059762")
    page.get_by_role("button", name="Ask", exact=True).click()
    expect(page.get_by_text("Letting player 2 finish the round")).to_be_visible()
    assert "42" in page.evaluate(RUN_LAST, "6 * 7")
    page.wait_for_function(f"!{NOTEBOOK}.model.dirty")  # it saves by itself

    page.reload()
    jupyter_lab.wait_for_kernel(page)
    assert shown(page)[-1] == "42"
    scroll_to(page, "own_input()")
    expect(page.get_by_text(WAKE).first).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    run_cells_above(page, "diagrams.splitting(")
    assert PART_1_FROM_7_AND_7 in "".join(shown(page))


def test_the_practice_lesson_runs_and_a_readers_slips_leave_the_kernel_alive(follow_link):
    page = follow_link(PRACTICE)
    assert "Lesson" in page.evaluate(RUN_LAST, "type(lesson)")  # the set-up cell ran by itself
    jupyter_lab.command(page, "notebook:delete-cell")
    assert_run_all_gives_the_stored_outputs_and_the_sliders_move(page, "practice")
    assert "The state comes round again" in "".join(shown(page))  # why_slow finds this early
    page.evaluate(RUN_LAST, "from aoc_helpers.discs import checks, part1")
    page.evaluate(RUN_LAST, "from functools import cache")
    for code, reply in {
        "def spin(discs):\n    while True: pass\nchecks.part1(spin)": "stopped after 10",
        "def grow(xs):\n    while True: xs += xs\nchecks.part1(grow)": "of memory",
        "@cache\ndef down(n): return down(n + 1)\ndown(0)": "RecursionError",
        "import sys\nsys.setrecursionlimit(10**6)\ndown(0)": "stays limited",
        "sys.setrecursionlimit(10**6)": "[",
        "down(1)": "RecursionError",
        "checks.part1(lambda discs: down(0))": "RecursionError",
        "def lines(n): return n and 1 + lines(n - 1)\nlines(500)": "500",
        "checks.part1(part1, at_scale=True)": "stays fast",
    }.items():
        assert reply in page.evaluate(RUN_LAST, code)
    for call in ("copy.deepcopy(x for x in discs)", "numpy.pad([1], -1)"):
        code = f"import copy, numpy\ndef slip(discs): {call}\nchecks.part1(slip)"
        assert re.findall(r"line \d+, in (\w+)", page.evaluate(RUN_LAST, code))[-1] == "slip"


def test_no_fault_in_a_turn_stops_run_all(follow_link):
    page = follow_link(DISCS)
    set_cells(page, [cell.source for cell in spoiled_lesson().cells])
    assert_run_all_goes_past_the_faults_and_lists_them(page)
    page.evaluate(RUN_LAST, SHORTEN_THE_LIMIT)
    waits = f"{RESTORE_THE_LIMIT}\nimport asyncio\nawait asyncio.sleep(0)\nwhile True: pass"
    stopped = page.evaluate(RUN_LAST, waits)
    assert "This cell was stopped" in stopped and "run_code" not in stopped
    grows = "def grow(xs):\n    while True: xs += xs\nchecks.part1(grow)"
    reply = page.evaluate(RUN_LAST, grows)
    assert "no answer" in reply and "of memory" in reply, reply

"""A link from a turn in the book to the same turn in JupyterLite, in headless Chromium."""

import json

import pytest
from playwright.sync_api import expect

from aoc_helpers._input.shipped_files import HOME
from tests.lesson_runner import DICE, DISCS, PRACTICE
from tests.site.test_book import SCREENS
from tests.site.test_lite import NOTEBOOK, shown

pytestmark = pytest.mark.usefixtures("with_python")

RUN_BUTTON = '.jp-Toolbar [data-command="notebook:run-cell-and-select-next"]'
# Writes into the browser's storage as release 0.2.0 did. Never change these names.
STORE_AS_RELEASED = """async files => {
    const opening = indexedDB.open("JupyterLite Storage - /some/path/lite/");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await new Promise(resolve => opening.onsuccess = resolve);
    const writing = opening.result.transaction("files", "readwrite");
    for (const file of files) {
        const when = "2026-01-01T00:00:00.000Z", name = file.path.split("/").at(-1);
        const usual = {name, created: when, last_modified: when, size: 0, writable: true};
        writing.objectStore("files").put({...usual, ...file}, file.path);
    }
    await new Promise(resolve => writing.oncomplete = resolve);
    opening.result.close();
}"""


def follow(page, turn):
    page.locator(".cell", has_text=f"def {turn}(").get_by_role("link").first.click()


def wait_until_ready(page):
    expect(page.get_by_text("Ready. To run this cell")).to_be_visible(timeout=300_000)


def store_as_released(page, lesson, release="0.3.0"):
    """Store the released lesson as a reader has edited it, and their input for the dice."""
    released = HOME / "tests" / "release" / release / lesson.name
    notebook = json.loads(released.read_bytes())
    notebook["cells"][0]["source"].insert(0, "print('my own line')\n")
    del notebook["cells"][-10:]
    folder = {"type": "directory", "format": "json", "content": []}
    starts = {"type": "file", "format": "base64", "content": "MyA0", "size": 3}  # "3 4"
    files = [
        {"path": lesson.as_posix(), "type": "notebook", "format": "json", "content": notebook},
        folder | {"path": "inputs/mine"},
        starts | {"path": "inputs/mine/dice-pasted-2-7f5564f0.txt"},
    ]
    page.evaluate(STORE_AS_RELEASED, files)


def assert_the_next_lesson_opens_alone(page, address):
    page.goto(f"{address}lite/lab/index.html?path={PRACTICE.as_posix()}")
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.context?.isReady")
    page.evaluate("async () => void await jupyterapp.restored")
    titles = "[...jupyterapp.shell.widgets('main')].map(tab => tab.title.label)"
    page.wait_for_function(f"name => {titles}.includes(name)", arg=PRACTICE.name)
    assert page.evaluate(titles) == [PRACTICE.name]


def test_on_a_phone_a_turn_is_reached_and_run_with_no_menu(visit, address):
    page = visit(f"{DISCS.stem}.html", **SCREENS["phone"])
    follow(page, "my_try_every_time")
    turn = page.locator(".jp-CodeCell", has_text="def my_try_every_time(")
    expect(page.get_by_text("running the cells above")).to_be_visible(timeout=300_000)
    expect(turn).to_be_in_viewport()
    solution = "def my_try_every_time(discs):\n    return reference.part1(discs)\n"
    page.evaluate(
        f"""code => {{
            const cell = {NOTEBOOK}.content.activeCell.model.sharedModel;
            cell.setSource(code + cell.source.slice(cell.source.indexOf("checks.")));
        }}""",
        solution,
    )
    wait_until_ready(page)
    expect(turn).to_be_in_viewport(ratio=1)
    expect(turn).to_contain_text("Waiting for your code")  # running it is left to the reader
    page.locator(RUN_BUTTON).tap()
    expect(turn).to_contain_text("Agrees with the reference", timeout=300_000)
    assert page.locator(".jp-Notebook").bounding_box()["width"] > 320
    assert_the_next_lesson_opens_alone(page, address)


def test_a_notebook_and_an_input_that_the_released_site_stored_still_open(visit):
    page = visit(f"{DICE.stem}.html")
    store_as_released(page, DICE)
    follow(page, "my_part1")
    wait_until_ready(page)
    expect(page.locator(".jp-mod-active", has_text="def my_part1(").last).to_be_in_viewport()
    outputs = "".join(shown(page))
    assert "my own line" in outputs
    assert "((4, 8), (3, 4))" in outputs  # the example, and then the stored input


def test_a_copy_that_is_too_old_to_run_opens_and_says_how_to_get_the_current_one(visit):
    page = visit(f"{DICE.stem}.html")
    store_as_released(page, DICE, "stored/0.2.0")
    follow(page, "my_part1")
    expect(page.get_by_text("too old to run. Rename it")).to_be_visible(timeout=300_000)
    assert "my own line" in page.evaluate(f"{NOTEBOOK}.model.toString()")
    theirs, current = page.evaluate(
        f"""async path => {{
            await {NOTEBOOK}.context.rename("mine.ipynb");
            const {{contents}} = jupyterapp.serviceManager;
            const read = name => contents.get(name, {{content: true}});
            const files = [await read("notebooks/mine.ipynb"), await read(path)];
            return files.map(file => JSON.stringify(file.content));
        }}""",
        DICE.as_posix(),
    )
    assert "my own line" in theirs and "Lesson(" not in theirs
    assert "my own line" not in current and "Lesson(" in current


def test_a_stored_copy_that_lacks_the_turn_is_kept_and_explained(visit):
    page = visit(f"{PRACTICE.stem}.html")
    store_as_released(page, PRACTICE)
    follow(page, "my_lamps_lit")
    expect(page.get_by_text("has no such cell")).to_be_visible(timeout=300_000)
    assert "my own line" in page.evaluate(f"{NOTEBOOK}.model.toString()")

"""JupyterLite keeps every change, however slowly or badly the browser's storage works."""

import pytest
from playwright.sync_api import expect

from tests.lesson_runner import DICE, PRACTICE
from tools import jupyter_lab

pytestmark = pytest.mark.usefixtures("with_python")

COUNT_REQUESTS_TO_KEEP = (
    "window.requests = 0; navigator.storage.persist = async () => ++requests"
)
# A save writes its file as usual, and then does not end until `storage.gate` resolves.
CONTROL_THE_STORAGE = """() => {
    const {contents} = jupyterapp.serviceManager, save = contents.save.bind(contents);
    window.storage = {gate: null, isFull: false, underWay: 0};
    contents.save = async (...request) => {
        if (storage.isFull) throw new Error("The storage is full");
        storage.underWay++;
        const file = await save(...request);
        await storage.gate;
        storage.underWay--;
        return file;
    };
    window.contextOf = path =>
        [...jupyterapp.shell.widgets("main")].find(tab => tab.context?.path == path)?.context;
    window.write = (path, words) => contextOf(path).model.sharedModel.cells[0].setSource(words);
}"""
HOLD_SAVES = "void (storage.gate = new Promise(resolve => storage.release = resolve))"
OPEN_WITHOUT_PYTHON = """async path => {
    const kernelPreference = {shouldStart: false, canStart: false};
    const tab = await jupyterapp.commands.execute("docmanager:open", {path, kernelPreference});
    await tab.context.ready;
}"""
WAIT_UNTIL_STORED = """async ([path, words]) => {
    let stored;
    for (let attempt = 0; attempt < 100 && stored != words; attempt++) {
        await new Promise(resolve => setTimeout(resolve, 300));
        const file = await jupyterapp.serviceManager.contents.get(path, {content: true});
        stored = [file.content.cells[0].source].flat().join("");
    }
    return stored;
}"""
DOES_HIDING_SAVE_AT_ONCE = """async path => {
    let hasStarted = false;
    contextOf(path).saveState.connect(() => hasStarted = true);
    write(path, "just before hiding");
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
    for (let step = 0; step < 100; step++) await null;  // no timer can fire meanwhile
    return hasStarted;
}"""
WOULD_WARN_ON_CLOSING = "jupyterapp.status.isDirty"


def write(page, lesson, words):
    page.evaluate("([path, words]) => write(path, words)", [lesson.as_posix(), words])


def assert_gets_stored(page, lesson, words):
    assert page.evaluate(WAIT_UNTIL_STORED, [lesson.as_posix(), words]) == words


def assert_a_slow_save_loses_nothing(page):
    page.evaluate(HOLD_SAVES)
    write(page, PRACTICE, "before the slow save")
    assert_gets_stored(page, PRACTICE, "before the slow save")
    write(page, PRACTICE, "during the slow save")
    page.evaluate("void jupyterapp.commands.execute('docmanager:save')")
    page.wait_for_timeout(4000)  # longer than the time between two saves
    assert not page.get_by_role("dialog").all_inner_texts()
    assert page.evaluate("storage.underWay") == 1
    page.evaluate("storage.release()")
    assert_gets_stored(page, PRACTICE, "during the slow save")


def assert_a_change_during_a_save_is_saved_next(page):
    page.wait_for_function(f"!{WOULD_WARN_ON_CLOSING} && !storage.underWay")
    page.evaluate(HOLD_SAVES)
    write(page, PRACTICE, "a first thought")
    assert_gets_stored(page, PRACTICE, "a first thought")
    write(page, PRACTICE, "a second thought")
    page.evaluate("storage.release()")
    assert_gets_stored(page, PRACTICE, "a second thought")


def assert_a_failed_save_is_reported_and_tried_again(page):
    page.evaluate("storage.isFull = true")
    write(page, PRACTICE, "while the storage is full")
    expect(page.get_by_role("dialog")).to_contain_text("The storage is full")
    assert page.evaluate(WOULD_WARN_ON_CLOSING)
    page.evaluate("storage.isFull = false")
    page.keyboard.press("Escape")
    assert_gets_stored(page, PRACTICE, "while the storage is full")


def test_no_change_is_lost(visit, address):
    """One page serves for every case, because JupyterLite takes long to start."""
    page = visit("")
    page.add_init_script(COUNT_REQUESTS_TO_KEEP)
    page.goto(f"{address}lite/lab/index.html?path={PRACTICE.as_posix()}")
    jupyter_lab.wait_for_kernel(page)
    page.evaluate(CONTROL_THE_STORAGE)
    page.wait_for_function(f"!{WOULD_WARN_ON_CLOSING}")
    assert_a_slow_save_loses_nothing(page)
    assert_a_change_during_a_save_is_saved_next(page)
    assert_a_failed_save_is_reported_and_tried_again(page)

    page.evaluate(OPEN_WITHOUT_PYTHON, DICE.as_posix())
    for lesson in (PRACTICE, DICE):
        write(page, lesson, "with two lessons open")
    for lesson in (PRACTICE, DICE):
        assert_gets_stored(page, lesson, "with two lessons open")

    jupyter_lab.command(page, "docmanager:save")  # so that no save is under way
    assert page.evaluate(DOES_HIDING_SAVE_AT_ONCE, DICE.as_posix())
    assert page.evaluate("requests") == 1

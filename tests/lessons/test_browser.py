"""The lessons in real JupyterLab, in headless Chromium."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from aoc_helpers._explorers.explorer import WAKE
from tests.lesson_runner import DICE, DISCS, LESSON_OF, code_cells, has_tag, read
from tests.sample_inputs import SOLVERS, example, samples
from tools import jupyter_lab

ERRORS = "[data-mime-type$='stderr'], [data-mime-type$='error'], .jupyter-widgets-error-widget"
HEIGHTS = "all => all.map(each => each.getBoundingClientRect().height)"
OUTPUTS = ".jp-CodeCell:has(.aoc-explorer) .jp-OutputArea"
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
CELLS = f"{NOTEBOOK}.model.toJSON().cells"
GO_TO = f"""async words => {{
    const index = {CELLS}.findIndex(cell => cell.source.includes(words));
    {NOTEBOOK}.deselectAll();
    {NOTEBOOK}.activeCellIndex = index;
    await {NOTEBOOK}.scrollToItem(index, "center");
}}"""


def assert_films_respond(page):
    for film in page.locator(".aoc-film").all():
        expect(film).to_contain_text("0 / ")
        film.get_by_role("slider").press("End")
        assert film.locator("> svg").evaluate("svg => svg.getCurrentTime()") > 3
        film.get_by_role("slider").press("Home")


def assert_everything_fits(page):
    room = page.locator(".jp-Notebook").bounding_box()["height"]
    assert max(page.locator(f".aoc-film, {OUTPUTS}").evaluate_all(HEIGHTS)) < room
    bitmaps = page.locator(".jp-OutputArea img:not([src^='data:image/svg'])")
    sharpness = "all => all.filter(i => i.width).map(i => i.naturalWidth / i.width)"
    assert min(bitmaps.evaluate_all(sharpness)) >= 2
    page.set_viewport_size({"width": 900, "height": 720})
    page.wait_for_timeout(500)
    widths = "all => all.map(each => each.clientWidth)"
    assert min(page.locator(".noUi-target, .aoc-film input").evaluate_all(widths)) >= 80
    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
    assert not page.locator(
        ".aoc-film, .aoc-explorer, .aoc-explorer .widget-html-content"
    ).evaluate_all(cut)


@pytest.mark.parametrize("name", SOLVERS)
def test_open_run_all_work_the_controls_save_and_come_back(browser, url, name):
    lesson, steps = LESSON_OF[name], samples(name).SLIDER_STEPS
    part2 = str(SOLVERS[name].part2(SOLVERS[name].parse(example(name))))
    page = jupyter_lab.open_notebook(browser, url(lesson.as_posix()))
    expect(page.get_by_text(WAKE)).to_have_count(len(steps) + 1)
    assert_films_respond(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)

    jupyter_lab.run_all(page)
    outputs = page.locator(OUTPUTS)
    expect(outputs).to_have_count(len(steps) + 1)
    assert_films_respond(page)
    first, box, *others = outputs.all()
    for explorer, (label, key, caption) in zip([first, *others], steps):
        pictures = explorer.locator("svg[role=img], img").last
        before = pictures.evaluate("picture => picture.outerHTML")
        expect(explorer).not_to_contain_text(caption)
        jupyter_lab.slider_handle(explorer, label).press(key)
        expect(explorer).to_contain_text(caption)
        expect(pictures).not_to_have_js_property("outerHTML", before)

    expect(box).to_contain_text("The lesson is using our input.")
    box.get_by_placeholder("Paste your input").fill("<b>bold</b>")
    expect(box).to_contain_text('line 1: "<b>bold</b>"')
    with page.expect_file_chooser() as chooser:
        box.get_by_text("Upload a file").click()
    # Padded past the 10 MB that Jupyter would allow by itself.
    padded = example(name) + b"\n" * 11_000_000
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": padded})
    expect(box).to_contain_text("over the limit of 100 kB")
    expect(box).not_to_contain_text(part2)
    box.get_by_role("button", name="Show the answers").click()
    expect(box).to_contain_text(f"Part 2: {part2}")
    expect(page.locator(ERRORS)).to_have_count(0)
    assert_everything_fits(page)

    jupyter_lab.command(page, "docmanager:save")
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    jupyter_lab.close(page)
    page = jupyter_lab.open_notebook(browser, url(lesson.as_posix()))
    expect(page.get_by_text(WAKE)).to_have_count(len(steps) + 1)
    expect(page.locator("img[alt^='Explorer']").first).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    assert_films_respond(page)
    jupyter_lab.close(page)


def test_one_paste_reaches_the_next_run_of_a_new_kernel(browser, folder, url):
    for reader_types in ("7 and 7", None):
        page = jupyter_lab.open_notebook(browser, url(DICE.as_posix()))
        jupyter_lab.run_all(page)
        if reader_types:
            page.locator("textarea[placeholder^=Paste]").fill(reader_types)
            expect(page.get_by_text("will show its answers")).to_be_visible()
        else:
            expect(page.get_by_text("Part 2, on your input: 803934725594806")).to_have_count(1)
            printed = page.get_by_label("My program printed")
            printed.fill("Part 2:")
            printed.press("Enter")
            printed.press_sequentially("21706237591059762")
            page.get_by_role("button", name="Ask", exact=True).click()
            expect(page.get_by_text("Letting player 2 finish the round")).to_be_visible()
        jupyter_lab.close(page)
    shutil.rmtree(folder / "inputs" / "mine")


def test_a_changed_notebook_is_not_trusted_but_its_films_still_show(browser, folder, url):
    text = (folder / DISCS).read_text(encoding="utf-8")
    (folder / "changed.ipynb").write_text(
        text.replace("capsule", "marble", 1), encoding="utf-8"
    )
    page = jupyter_lab.open_notebook(browser, url("changed.ipynb"))
    film = page.locator("img[alt^='Film']").first
    expect(film).to_be_visible()
    assert film.evaluate("image => image.naturalWidth") > 0
    expect(page.get_by_role("button", name="Next step")).to_have_count(0)
    jupyter_lab.close(page)


def test_a_fast_drag_ends_on_its_last_value_and_a_jump_stops_play(browser, url):
    page = jupyter_lab.open_notebook(browser, url(DISCS.as_posix()))
    jupyter_lab.run_all(page)
    explorer = page.locator(".aoc-explorer", has_text="These are the discs of")
    handle = jupyter_lab.slider_handle(explorer, "press at")
    handle.hover()
    page.mouse.down()
    page.mouse.move(1270, handle.bounding_box()["y"], steps=60)
    page.mouse.up()
    expect(explorer).to_contain_text("Released at time 29,")
    handle.press("Home")
    expect(explorer).to_contain_text("Released at time 0,")
    explorer.locator(".widget-play button").first.click()
    expect(explorer).not_to_contain_text("Released at time 0,")
    explorer.get_by_text("Jump to the answer").click()
    expect(explorer).to_contain_text("52,649, the capsule falls through")
    page.wait_for_timeout(1500)
    assert "52,649, the capsule falls through" in explorer.inner_text()
    jupyter_lab.close(page)


def spoiled_lesson(seconds_per_cell=15):
    """The discs' lesson, with a different fault in each of its first five turns."""
    notebook = read(DISCS)
    set_up = code_cells(notebook)[0]
    set_up.source = set_up.source.replace("_per_cell=60", f"_per_cell={seconds_per_cell}")
    turns = [cell for cell in notebook.cells if has_tag(cell, "turn", "exercise")]
    bodies = ["return -1", "return )", "return 1 / 0"]
    for turn, body in zip(turns, bodies):
        turn.source = turn.source.replace("raise NotImplementedError", body)
    turns[3].source = f"while True:\n    pass\n{turns[3].source}"
    turns[4].source = f"no_such_name\n{turns[4].source}"
    return notebook


def assert_run_all_goes_past_the_faults_and_lists_them(page):
    page.evaluate("void jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells').catch(() => {})")
    page.wait_for_function(f"{CELLS}.at(-1).outputs.length", timeout=300_000)
    cells = [cell for cell in page.evaluate(CELLS) if cell["cell_type"] == "code"]
    assert all(cell["execution_count"] for cell in cells)
    errors = [o for cell in cells for o in cell["outputs"] if o["output_type"] == "error"]
    words = ["expected:", "SyntaxError", "ZeroDivisionError", "seconds_per_cell", "NameError"]
    for error, word in zip(errors, words, strict=True):
        assert word in "".join(error["traceback"])

    page.evaluate(GO_TO, "lesson.list_turns")
    outcomes = page.locator(".aoc-turns span")
    failed, untried = "✗ failed", "○ not yet tried"  # three of the faults come before a check
    expect(outcomes).to_have_text([failed, untried, failed, *[untried] * 4])
    for heading in ("Exercise 3: how many chances?", "Your turn: never lose a disc"):
        page.evaluate(GO_TO, "lesson.list_turns")
        page.locator(".aoc-turns").get_by_role("link", name=heading).click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()

    mended = "my_sieve = sieve\nchecks.part1(my_sieve, at_scale=True)"
    page.evaluate(GO_TO, "def my_sieve")
    page.evaluate(f"code => {NOTEBOOK}.activeCell.model.sharedModel.setSource(code)", mended)
    jupyter_lab.command(page, "notebook:run-cell")
    page.evaluate(GO_TO, "lesson.list_turns")
    expect(outcomes.nth(1)).to_have_text("✓ passed")


def test_no_fault_in_a_turn_stops_run_all(browser, tmp_path):
    with jupyter_lab.serve(tmp_path) as url:
        nbformat.write(spoiled_lesson(), tmp_path / "notebooks" / "spoiled.ipynb")
        page = jupyter_lab.open_notebook(browser, url("notebooks/spoiled.ipynb"))
        assert_run_all_goes_past_the_faults_and_lists_them(page)
        jupyter_lab.close(page)


def test_the_box_can_be_run_first_and_takes_the_same_file_twice(browser, folder, url, tmp_path):
    (file := tmp_path / "input.txt").write_bytes(b"7 7")
    page = jupyter_lab.open_notebook(browser, url(DICE.as_posix()))
    page.evaluate(GO_TO, "own_input()")
    jupyter_lab.command(page, "notebook:run-cell")
    box = page.locator(".aoc-explorer")
    for _ in range(2):
        expect(box).to_contain_text("it will use our input")
        with page.expect_file_chooser() as chooser:
            box.get_by_text("Upload a file").click()
        chooser.value.set_files(file)
        expect(box).to_contain_text("it will use your input")
        box.get_by_role("button", name="Go back to our input").click()
    expect(box).to_contain_text("because you chose that")
    jupyter_lab.close(page)
    shutil.rmtree(folder / "inputs" / "mine")

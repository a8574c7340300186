"""The lessons in real JupyterLab, in headless Chromium."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from aoc_helpers import dice
from aoc_helpers._explorers.explorer import WAKE
from tests.lesson_runner import (
    DICE,
    DISCS,
    LESSON_OF,
    code_cells,
    has_tag,
    quick_version,
    read,
)
from tests.sample_inputs import SOLVERS, example, samples
from tools import jupyter_lab

ERRORS = "[data-mime-type$='stderr'], [data-mime-type$='error'], .jupyter-widgets-error-widget"
HEIGHTS = "all => all.map(each => each.getBoundingClientRect().height)"
OUTPUTS = ".jp-CodeCell:has(.aoc-explorer) .jp-OutputArea"
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
CELLS = f"{NOTEBOOK}.model.toJSON().cells"
GO_TO = f"""async words => {{
    const {{cells}} = {NOTEBOOK}.model.sharedModel;
    const index = cells.findIndex(cell => cell.source.includes(words));
    {NOTEBOOK}.deselectAll();
    {NOTEBOOK}.activeCellIndex = index;
    await {NOTEBOOK}.scrollToItem(index, "center");
}}"""
PART_1_FROM_7_AND_7 = f"Part 1, on your input: {dice.part1((7, 7))}"
# A new limit applies from the next cell on. So an endless cell can restore the usual limit as
# it begins, and no cell that does real work is ever under the short one.
SHORTEN_THE_LIMIT, RESTORE_THE_LIMIT = "Lesson(seconds_per_cell=3)", "Lesson()"


def set_cells(page, sources):
    """Give the open notebook's cells these sources. A cell that is the same is not redrawn."""
    page.evaluate(
        f"""sources => {NOTEBOOK}.model.sharedModel.cells.forEach((cell, n) => {{
            if (cell.source !== sources[n]) cell.setSource(sources[n]);
        }})""",
        sources,
    )


def run_cells_above(page, words):
    """Run the notebook up to the first cell that holds `words`, and no further."""
    page.evaluate(GO_TO, words)
    jupyter_lab.command(page, "notebook:run-all-above")


def assert_films_respond(page):
    expect(page.locator(".aoc-film").first).to_be_attached()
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
    expect(page.locator("#main")).to_have_js_property("offsetWidth", 900)
    page.wait_for_function(f"{NOTEBOOK}.node.getBoundingClientRect().right <= 900")
    widths = "all => all.map(each => each.clientWidth)"
    assert min(page.locator(".noUi-target, .aoc-film input").evaluate_all(widths)) >= 80
    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
    assert not page.locator(
        ".aoc-film, .aoc-explorer, .aoc-explorer .widget-html-content"
    ).evaluate_all(cut)


def open_with_stills(browser, url, name):
    """Open a lesson, and see that it is worth reading before any cell has run."""
    page = jupyter_lab.open_notebook(browser, url(LESSON_OF[name].as_posix()))
    expect(page.get_by_text(WAKE)).to_have_count(len(samples(name).SLIDER_STEPS) + 1)
    expect(page.locator("img[alt^='Explorer']").first).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    assert_films_respond(page)
    return page


def assert_pictures_follow_their_sliders(page, name):
    outputs, steps = page.locator(OUTPUTS), samples(name).SLIDER_STEPS
    expect(outputs).to_have_count(len(steps) + 1)
    first, _input_box, *others = outputs.all()
    for explorer, (label, key, caption) in zip([first, *others], steps):
        pictures = explorer.locator("svg[role=img], img").last
        before = pictures.evaluate("picture => picture.outerHTML")
        expect(explorer).not_to_contain_text(caption)
        jupyter_lab.slider_handle(explorer, label).press(key)
        expect(explorer).to_contain_text(caption)
        expect(pictures).not_to_have_js_property("outerHTML", before)


def assert_the_box_takes_a_paste_and_a_large_file(page, name):
    part2 = str(SOLVERS[name].part2(SOLVERS[name].parse(example(name))))
    box = page.locator(OUTPUTS).nth(1)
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


def test_open_run_all_work_the_controls_save_and_come_back(browser, url):
    page = open_with_stills(browser, url, "stacks")
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    jupyter_lab.run_all(page)
    assert_films_respond(page)
    assert_pictures_follow_their_sliders(page, "stacks")
    assert_the_box_takes_a_paste_and_a_large_file(page, "stacks")
    expect(page.locator(ERRORS)).to_have_count(0)
    assert_everything_fits(page)

    jupyter_lab.command(page, "docmanager:save")
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    jupyter_lab.close(page)
    jupyter_lab.close(open_with_stills(browser, url, "stacks"))


@pytest.mark.parametrize("name", [name for name in SOLVERS if name != "stacks"])
def test_the_other_lessons_controls_work_and_fit(browser, url, name):
    page = open_with_stills(browser, url, name)
    cells = read(LESSON_OF[name]).cells
    set_cells(page, [quick_version(c.source) if "outputs" in c else c.source for c in cells])
    jupyter_lab.run_all(page)
    assert_pictures_follow_their_sliders(page, name)
    expect(page.locator(ERRORS)).to_have_count(0)
    assert_everything_fits(page)
    jupyter_lab.close(page)


def assert_the_box_takes_the_same_file_twice(page, file):
    box = page.locator(".aoc-explorer")
    for _ in range(2):
        expect(box).to_contain_text("it will use our input")
        with page.expect_file_chooser() as chooser:
            box.get_by_text("Upload a file").click()
        chooser.value.set_files(file)
        expect(box).to_contain_text("it will use your input")
        box.get_by_role("button", name="Go back to our input").click()
    expect(box).to_contain_text("because you chose that")


def test_the_box_can_be_run_first_and_a_paste_reaches_a_new_kernel(
    browser, folder, url, tmp_path
):
    (file := tmp_path / "input.txt").write_bytes(b"1 2")
    page = jupyter_lab.open_notebook(browser, url(DICE.as_posix()))
    page.evaluate(GO_TO, "own_input()")
    jupyter_lab.command(page, "notebook:run-cell")
    assert_the_box_takes_the_same_file_twice(page, file)
    page.get_by_placeholder("Paste your input").fill("7 and 7")
    expect(page.locator(".aoc-explorer")).to_contain_text("it will use your input")
    jupyter_lab.close(page)

    page = jupyter_lab.open_notebook(browser, url(DICE.as_posix()))
    run_cells_above(page, "diagrams.splitting(")
    expect(page.get_by_text(PART_1_FROM_7_AND_7)).to_have_count(1)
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
    run_cells_above(page, "def turned_ahead(")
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
    page.wait_for_timeout(1500)  # long enough for any late tick to arrive
    assert "52,649, the capsule falls through" in explorer.inner_text()
    jupyter_lab.close(page)


def spoiled_lesson():
    """The discs' lesson, cut down to its turns, with a different fault in the first five."""
    notebook = read(DISCS)
    set_up, *cells, _list_of_turns = code_cells(notebook)
    set_up.source += "\nDiscs = Congruence = tuple  # for the turns' type hints"
    turns = [cell for cell in cells if has_tag(cell, "turn", "exercise")]
    for cell in cells:
        if cell not in turns:
            cell.source = "pass"
    bodies = ["return -1", "return )", "return 1 / 0"]
    for turn, body in zip(turns, bodies):
        turn.source = turn.source.replace("raise NotImplementedError", body)
    turns[2].source = f"{SHORTEN_THE_LIMIT}\n{turns[2].source}"
    turns[3].source = f"{RESTORE_THE_LIMIT}\nwhile True:\n    pass\n{turns[3].source}"
    turns[4].source = f"no_such_name\n{turns[4].source}"
    return notebook


def assert_run_all_goes_past_the_faults_and_lists_them(page):
    page.evaluate("void jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells').catch(() => {})")
    last_cell = f"{NOTEBOOK}.widgets.at(-1).model"
    page.wait_for_function(f"{last_cell}.executionCount", timeout=300_000)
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

    mended = "def my_sieve(discs):\n    return reference.part1(discs)\n"
    mended += "checks.part1(my_sieve, at_scale=True)"
    page.evaluate(GO_TO, "def my_sieve")
    page.evaluate(f"code => {NOTEBOOK}.activeCell.model.sharedModel.setSource(code)", mended)
    jupyter_lab.command(page, "notebook:run-cell")
    page.evaluate(GO_TO, "lesson.list_turns")
    expect(outcomes.nth(1)).to_have_text("✓ passed")


def test_no_fault_in_a_turn_stops_run_all(browser, folder, url):
    nbformat.write(spoiled_lesson(), folder / "notebooks" / "spoiled.ipynb")
    page = jupyter_lab.open_notebook(browser, url("notebooks/spoiled.ipynb"))
    assert_run_all_goes_past_the_faults_and_lists_them(page)
    jupyter_lab.close(page)

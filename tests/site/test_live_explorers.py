"""The explorers on the lessons' own pages, in headless Chromium."""

import pytest
from playwright.sync_api import expect

from aoc_helpers.puzzles import FOLDERS
from tests.lesson_runner import DICE, DISCS, LESSON_OF, STACKS
from tests.sample_inputs import samples
from tests.site.test_book import SCREENS
from tests.site.test_bridge import explorer_cells
from tests.site.test_why_wrong import SLOW_START

pytestmark = pytest.mark.usefixtures("with_python")


def slider(explorer, label):
    return explorer.get_by_role("slider", name=label, exact=True)


def pictures(explorer):
    return explorer.locator("svg, img").evaluate_all("all => all.map(each => each.outerHTML)")


def has_fetched(asked, words):
    return any(words in request.url for request in asked)


@pytest.mark.parametrize("puzzle", FOLDERS)
def test_every_picture_follows_its_slider_and_nothing_loads_too_soon(visit, asked, puzzle):
    page = visit(f"{LESSON_OF[puzzle].stem}.html")
    explorers = page.locator(".aoc-explorer").all()
    assert len(explorers) == len(explorer_cells(LESSON_OF[puzzle]))
    for explorer in explorers:
        explorer.hover()
    assert not has_fetched(asked, "worker.js") and not has_fetched(asked, "pyodide")
    steps = zip(explorers, samples(puzzle).SLIDER_STEPS, strict=True)
    charts_last = sorted(steps, key=lambda step: step[0].locator("img").count())
    for explorer, (label, key, caption) in charts_last:
        before = pictures(explorer)
        expect(explorer).not_to_contain_text(caption)
        slider(explorer, label).press(key)
        expect(explorer).to_contain_text(caption, timeout=SLOW_START)
        assert all(old != new for old, new in zip(before, pictures(explorer), strict=True))
        has_chart = bool(explorer.locator("img").count())
        assert has_fetched(asked, "matplotlib") == has_fetched(asked, "numpy") == has_chart
    assert not has_fetched(asked, "/ipython-")


def test_moves_made_while_python_loads_are_all_kept(visit):
    explorer = visit(f"{STACKS.stem}.html").locator(".aoc-explorer").last
    slider(explorer, "depth (crates above it)").fill("2")
    slider(explorer, "multiply the crates by").fill("3")
    explorer.get_by_label("part 2").check()
    expect(explorer).to_contain_text("ends at depth 2,000 of stack 3", timeout=SLOW_START)
    expect(slider(explorer, "depth (crates above it)")).to_have_value("2000")
    expect(explorer.locator(".aoc-readout")).to_have_text(["3", "2,000", "1,000"])
    expect(explorer.get_by_label("part 2")).to_be_checked()
    expect(explorer).to_contain_text("its letter is Z")


def test_buttons_and_play_work_by_touch_on_a_phone(visit):
    page = visit(f"{DISCS.stem}.html", **SCREENS["phone"])
    for control in page.locator(".aoc-controls :is(label, button)").all():
        box = control.bounding_box()
        assert box["height"] >= 44 and box["x"] + box["width"] <= 390
    for track in page.locator(".aoc-controls [type=range]").all():
        assert track.bounding_box()["width"] >= 120
    explorer = page.locator(".aoc-explorer").first
    explorer.get_by_role("button", name="Jump to the answer").tap()
    expect(slider(explorer, "press at")).to_have_value("5", timeout=SLOW_START)
    slider(explorer, "press at").fill("26")
    explorer.get_by_role("button", name="Play").tap()
    expect(explorer).to_contain_text("Released at time 29")
    expect(explorer.get_by_role("button", name="Play")).to_be_visible()  # it stops at the end
    explorer.get_by_role("button", name="Zoom").tap()
    explorer.get_by_role("button", name="Back to 0").tap()
    expect(explorer).to_contain_text("Released at time 0")
    assert explorer.locator("svg").bounding_box()["width"] > 700
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("lesson", [STACKS, DISCS], ids=lambda lesson: lesson.stem)
def test_on_a_phone_a_label_stays_with_its_radio_buttons(visit, lesson):
    page = visit(f"{lesson.stem}.html", **SCREENS["phone"])
    explorers = page.locator(".aoc-explorer:has([type=radio])")
    label = explorers.locator("[data-kind=label]", has_text=":").last
    first_button = explorers.last.get_by_role("radio").first
    for width in (320, 360, 390, 430):
        page.set_viewport_size({"width": width, "height": 700})
        words, button = label.bounding_box(), first_button.bounding_box()
        is_beside = abs(words["y"] - button["y"]) < 10
        is_above = abs(words["x"] - button["x"]) < 10
        assert is_beside or is_above, width


def test_after_a_failed_download_the_next_touch_tries_again(visit):
    # matplotlib needs dateutil, which in turn needs six.
    files = ["**/code.zip", "**/matplotlib-*", "**/six-*"]
    lose = dict.fromkeys(files, lambda route: route.abort())
    page = visit(f"{DICE.stem}.html", routes=lose)
    _, growth, key, _ = page.locator(".aoc-explorer").all()
    key.get_by_label("the scores").check()
    expect(key).to_contain_text("Python could not load", timeout=SLOW_START)
    page.context.unroute("**/code.zip")
    key.get_by_label("whose turn").check()
    expect(key).to_contain_text("the answer is right", timeout=SLOW_START)

    slider(growth, "target").press("Home")
    expect(growth).to_contain_text("Move a control to try again", timeout=SLOW_START)
    page.context.unroute("**/matplotlib-*")
    with page.context.expect_event("requestfailed", lambda request: "/six-" in request.url):
        growth.locator(".aoc-controls").dispatch_event("click")
    expect(growth).to_contain_text("part of matplotlib did not arrive", timeout=SLOW_START)
    page.context.unroute("**/six-*")
    slider(growth, "sides of the die").press("Home")
    expect(growth).to_contain_text("Player 1 wins 8 universes", timeout=SLOW_START)

"""The lessons in real JupyterLab, and the static site, in headless Chromium."""

import os

import pytest
from playwright.sync_api import expect

from aoc_helpers._reading.shipped_files import lessons
from tests.sample_inputs import example
from tools import jupyter_lab
from tools.build_site import build

expect.set_options(timeout=30_000)

# For each lesson: its example's part 2, and a (slider, key, caption) for each explorer.
SCRIPTS = [
    ("stacks", "MCD", [("move", "End", "the tops are YKXZKTTLA (part 1) and RGLOACCTA")]),
    ("discs", "85", [("#1 size", "Home", "then every 62,985 seconds")]),
    (
        "dice",
        "444356092776315",
        [
            ("target", "Home", "Player 1 wins 27 universes"),
            ("turn", "ArrowRight", "rolls 6 in"),
        ],
    ),
]


@pytest.fixture(scope="module")
def browser():
    if not jupyter_lab.find_chromium():
        reason = "no Chromium on PATH or in the CHROMIUM variable"
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(reason)
    with jupyter_lab.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def url(browser, tmp_path_factory):
    with jupyter_lab.serve(tmp_path_factory.mktemp("lab")) as url:
        yield url


def picture_of(explorer):
    read = "async i => new Uint8Array(await (await fetch(i.src)).arrayBuffer()).join()"
    return hash(explorer.locator("img").evaluate(read))


@pytest.mark.parametrize(
    ("lesson", "script"), list(zip(lessons(), SCRIPTS)), ids=[name for name, *_ in SCRIPTS]
)
def test_run_all_then_work_the_controls(browser, url, lesson, script):
    name, part2, steps = script
    page = jupyter_lab.open_notebook(browser, url(lesson.as_posix()))
    explorer_cells = page.locator(".jp-CodeCell", has_text="explorers.").filter(
        has_text="(puzzle"
    )
    expect(explorer_cells.locator(".jp-RenderedImage img")).to_have_count(len(steps) + 1)

    jupyter_lab.run_all(page)
    explorers = page.locator(".aoc-explorer")
    expect(explorers).to_have_count(len(steps) + 1)
    expect(explorer_cells.locator(".jp-OutputArea-output img")).to_have_count(len(steps) + 1)

    for explorer, (label, key, caption) in zip(explorers.all(), steps):
        before, height = picture_of(explorer), explorer.bounding_box()["height"]
        source = explorer.locator("img").get_attribute("src")
        expect(explorer).not_to_contain_text(caption)
        jupyter_lab.slider_handle(explorer, label).press(key)
        expect(explorer).to_contain_text(caption)
        expect(explorer.locator("img")).not_to_have_attribute("src", source)
        assert picture_of(explorer) != before
        assert explorer.bounding_box()["height"] == height < 600

    inbox = explorers.last
    inbox.locator("textarea").fill("<b>bold</b>")
    expect(inbox).to_contain_text('line 1: "<b>bold</b>"')
    with page.expect_file_chooser() as chooser:
        inbox.get_by_text("Upload a file").click()
    # Padded past the 10 MB that Jupyter would allow by itself.
    padded = example(name) + b"\n" * 11_000_000
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": padded})
    expect(inbox).to_contain_text(f"Part 2: {part2}")

    errors = (
        "[data-mime-type$='stderr'], [data-mime-type$='error'], .jupyter-widgets-error-widget"
    )
    expect(page.locator(errors)).to_have_count(0)
    page.close()


def test_a_fast_drag_ends_on_its_last_value_and_play_moves_on(browser, url):
    page = jupyter_lab.open_notebook(browser, url(lessons()[0].as_posix()))
    jupyter_lab.run_all(page)
    explorer = page.locator(".aoc-explorer").first
    handle = jupyter_lab.slider_handle(explorer, "move")
    handle.hover()
    page.mouse.down()
    page.mouse.move(1270, handle.bounding_box()["y"], steps=60)
    page.mouse.up()
    expect(explorer).to_contain_text("the tops are YKXZKTTLA")
    handle.press("Home")
    expect(explorer).to_contain_text("At the start")
    explorer.locator(".widget-play button").first.click()
    expect(explorer).to_contain_text("After move")
    page.close()


def test_the_static_site_has_pictures_hints_and_working_links(browser, tmp_path):
    build(tmp_path)
    page = browser.new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "index.html").as_uri())
    for link in ("Supply Stacks", "Timing is Everything", "Dirac Dice"):
        page.get_by_role("link", name=link).first.click()
        expect(page.locator("h1")).to_contain_text(link)
        expect(page.locator("img[alt^='Explorer']").first).to_be_visible()
        hint = page.locator("details", has=page.get_by_text("Hint", exact=True)).first
        expect(hint.locator("p")).to_be_hidden()
        hint.locator("summary").click()
        expect(hint.locator("p")).to_be_visible()
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator("h1")).to_contain_text("From slow to fast")
    assert all(request.startswith("file:") for request in requests)

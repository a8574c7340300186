"""The book, in headless Chromium, on a desktop and on a phone."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from aoc_helpers.puzzles import PUZZLES
from tests.lesson_runner import (
    DISCS,
    FILMED_LESSONS,
    NOTEBOOKS,
    PRACTICE,
    STACKS,
    code_cells,
    has_tag,
    read,
)
from tests.lessons.test_films_in_a_browser import SCRUB

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}
LESSONS = {path.stem: path for path in NOTEBOOKS}
FILMED = [path.stem for path in FILMED_LESSONS]
OPEN_ALL = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
# For each label that shows: its size on the screen, and whether the film's edge cuts it.
LABELS = """film => {
    const edge = film.querySelector("svg").getBoundingClientRect();
    return [...film.querySelectorAll("text")].flatMap(text => {
        const box = text.getBoundingClientRect(), {a, b} = text.getScreenCTM();
        const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
        const isCut = box.left < edge.left - 1 || box.right > edge.right + 1;
        return box.width ? [[size, isCut]] : [];
    });
}"""
# The browser's own `:has` is much quicker than Playwright's on a long page.
COUNT_TOO_WIDE = """[...document.querySelectorAll("article :is(pre, :has(pre))")]
    .filter(box => box.scrollWidth > box.clientWidth
        && (box.matches("pre") || getComputedStyle(box).overflowX !== "visible")).length"""
COUNT_CUT_OFF = """all => all.filter(code => {
    code.scrollLeft = 1e5;
    const range = document.createRange();
    range.selectNodeContents(code);
    return range.getBoundingClientRect().right > 390;
}).length"""


def stored(name, words):
    outputs = [o for cell in code_cells(read(LESSONS[name])) for o in cell.outputs]
    return sum(words in output.get("data", {}).get("text/html", "") for output in outputs)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_front_page_opens_on_a_film_that_plays(visit, screen):
    page = visit("", **SCREENS[screen])
    play = page.get_by_role("button", name="Play")
    expect(play).to_be_in_viewport(ratio=1)
    play.click()
    expect(page.locator(".aoc-film")).to_contain_text(re.compile("[2-5] / 5"))


def test_the_front_page_runs_each_puzzles_own_lesson(with_python, visit):
    page = visit("")
    for record in PUZZLES:
        title = record.title.partition(" (")[0]
        address = page.get_by_role("link", name=f"Run {title}").get_attribute("href")
        assert title in read(address.partition("path=")[2]).cells[0].source.splitlines()[0]


@pytest.mark.parametrize("screen", SCREENS)
def test_a_lessons_films_scrub(visit, screen):
    """One lesson is enough here, since test_films_in_a_browser.py scrubs every film."""
    films = visit(f"{STACKS.stem}.html", **SCREENS[screen]).locator(".aoc-film")
    expect(films).to_have_count(stored(STACKS.stem, 'class="aoc-film"'))
    for film in films.all():
        seen = set()
        for share in (0, 0.45, 1):
            film.get_by_role("slider").evaluate(SCRUB, share)
            seen.add(film.locator(".aoc-frame").screenshot())
        assert len(seen) == 3


@pytest.mark.parametrize("name", LESSONS)
def test_whatever_needs_python_links_to_where_it_runs(visit, why_no_lite, name):
    page = visit(f"{name}.html")
    target = f"lite/lab/index.html?path=notebooks/{name}.ipynb"
    target = "docs/installing.html" if why_no_lite else target
    expect(page.locator(".aoc-run a").first).to_have_attribute("href", target)
    turns = [c for c in code_cells(read(LESSONS[name])) if has_tag(c, "turn", "exercise")]
    links = page.get_by_role("link", name="Write it, and have it checked").all()
    for turn, link in zip(turns, links, strict=True):
        address, _, landmark = unquote(link.get_attribute("href")).partition("&at=")
        assert address == target
        assert why_no_lite or (landmark.startswith("def my_") and landmark in turn.source)
    text = page.locator("article").text_content()
    assert "wake the" not in text and "Waiting for your code" not in text
    assert "into the box and choose" not in text or why_no_lite
    pictures = "all => all.every(i => i.naturalWidth && i.alt.includes(' '))"
    assert page.locator("article img").evaluate_all(pictures)


def test_hints_open_one_at_a_time_and_solutions_are_shut(visit):
    """One lesson is enough, since test_turns.py holds every turn to the same shape."""
    page = visit(f"{DISCS.stem}.html")
    hints = [page.get_by_text(f"Hint {number}:").first for number in (1, 2, 3)]
    for opened in range(3):
        assert [hint.is_visible() for hint in hints] == [n <= opened for n in range(3)]
        hints[opened].click()
    solution = page.locator(".tag_solution").first
    expect(solution.locator(".cell_input")).to_be_hidden()
    solution.get_by_text("Show our version").click()
    expect(solution.locator(".cell_input")).to_be_visible()


def test_the_list_of_turns_leads_back_to_each(visit):
    """One lesson is enough, since the build refuses a link to a missing heading in any."""
    page = visit(f"{PRACTICE.stem}.html")
    links = page.locator(".aoc-turns a").all()
    assert links
    for link in links:
        link.click()
        heading = link.inner_text().replace("'", "\u2019")  # Sphinx curls an apostrophe
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()


def test_on_a_phone_no_page_and_no_code_needs_a_sideways_swipe(visit, built, address):
    page = visit("", **SCREENS["phone"])
    for file in [*built.glob("*.html"), *built.glob("docs/*.html")]:
        page.goto(address + file.relative_to(built).as_posix())
        page.evaluate(OPEN_ALL)
        for width in (320, 390):
            page.set_viewport_size({"width": width, "height": 844})
            assert not page.evaluate(COUNT_TOO_WIDE), (file.name, width)
        assert page.evaluate("document.documentElement.scrollWidth") == 390, file.name
        assert not page.locator("article pre").evaluate_all(COUNT_CUT_OFF), file.name
        if file.stem in LESSONS:
            cells = code_cells(read(LESSONS[file.stem]))
            expect(page.locator(".cell_input pre")).to_have_count(len(cells))


@pytest.mark.parametrize("name", FILMED)
def test_on_a_phone_a_film_can_be_read_and_touched(visit, name):
    page = visit(f"{name}.html", **SCREENS["phone"])
    expect(page.locator(".aoc-film")).to_have_count(stored(name, 'class="aoc-film"'))
    sizes = []
    for film in page.locator(".aoc-film").all():
        for control in film.locator("button, input").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44
        film.get_by_role("slider").evaluate(SCRUB, 1)
        labels = film.evaluate(LABELS)
        assert not any(is_cut for _, is_cut in labels)
        sizes.append(sorted(size for size, _ in labels)[len(labels) // 2])
        film.get_by_role("button", name="Zoom").tap()
        assert min(size for size, _ in film.evaluate(LABELS)) >= 10
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert sorted(sizes)[len(sizes) // 2] >= 9.5


def test_contents_previous_and_next_search_and_the_reference(visit):
    page = visit(f"{DISCS.stem}.html")
    expect(page.locator(".toc-tree")).to_contain_text("The naive solution")
    expect(page.locator(".prev-page")).to_have_attribute("href", f"{STACKS.stem}.html")
    page.locator(".next-page").click()
    expect(page.locator("h1")).to_contain_text("Dirac Dice")
    page.get_by_placeholder("Search").fill("count_wins")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="aoc_helpers.dice.count_wins").click()
    expect(page.locator("article")).to_contain_text("How many universes does each player win?")


def test_a_copy_button_copies_the_cell(visit):
    page = visit(f"{DISCS.stem}.html", permissions=["clipboard-read", "clipboard-write"])
    cell = page.locator(".cell_input", has_text="class Disc")
    cell.hover()
    cell.locator(".copybtn").click()
    copied = page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")
    assert copied in [cell.source for cell in code_cells(read(DISCS))]


def test_a_film_follows_the_page_into_the_dark(visit):
    page = visit("", color_scheme="light")
    paper = "all => all.map(each => getComputedStyle(each).backgroundColor)"
    both = page.locator("body, .aoc-frame > svg")
    (light,) = set(both.evaluate_all(paper))
    page.locator(".theme-toggle:visible").click()
    (dark,) = set(both.evaluate_all(paper))
    assert light != dark

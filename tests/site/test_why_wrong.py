"""The page "Why is my answer wrong?", in headless Chromium."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.lesson_runner import PUZZLE_LESSONS
from tests.site.test_book import LESSONS, SCREENS

pytestmark = pytest.mark.usefixtures("with_python")

PAGE = "why_wrong.html"
STARTS = "Player 1 starting position: 7\nPlayer 2 starting position: 7\n"
WRONG, RIGHT = "21706237591059762", "803934725594806"
BUG = "Letting player 2 finish the round"
SLOW_START = 300_000  # milliseconds


def ask(page, text, answer):
    page.get_by_label("Your input", exact=True).fill(text)
    page.get_by_label("Your program's answer").fill(answer)
    page.keyboard.press("Enter")
    return page.locator(".aoc-reply")


@pytest.mark.parametrize("screen", SCREENS)
def test_the_front_pages_first_screen_leads_to_it(visit, screen):
    page = visit("", **SCREENS[screen])
    link = page.locator("article").get_by_role("link", name="Why is my answer wrong?")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    expect(page.get_by_label("Your program's answer")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_links_to_it_at_its_top_and_in_place_of_its_box(visit, name):
    page = visit(f"{name}.html")
    expect(page.locator(f'article a[href="{PAGE}"]').first).to_be_in_viewport()
    boxes = page.locator(".cell", has_text="own_input()")
    expect(boxes).to_have_count(1 if LESSONS[name] in PUZZLE_LESSONS else 0)
    for box in boxes.all():
        expect(box.get_by_role("link")).to_have_attribute("href", PAGE)


def test_a_question_typed_while_python_loads_is_answered_on_a_phone(visit, asked):
    held = []
    page = visit(PAGE, routes={"**/code.zip": lambda r: held.append(r)}, **SCREENS["phone"])
    reply = ask(page, STARTS, WRONG)
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(reply.get_by_text(BUG)).to_be_in_viewport(timeout=SLOW_START)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator(".aoc-recognised")).to_contain_text("Dirac Dice")
    assert RIGHT not in page.content()
    page.get_by_role("button", name="Show the right answers").tap()
    expect(reply).to_contain_text(f"Part 2: {RIGHT}")

    ask(page, "7 9", "Part 1: 679329\nPart 2: 353242407657025")
    expect(reply).to_contain_text("679329 is right")
    expect(reply).to_contain_text("353242407657025 is wrong")
    page.get_by_label("Your program's answer").press("0")
    expect(reply).to_be_empty()  # it was about another answer
    ask(page, "7 9", "123456").locator("summary").first.tap()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_label("Your input", exact=True).fill("7 8")
    expect(reply).to_be_empty()  # it was about the other input

    assert {request.method for request in asked} == {"GET"}
    assert not [request.url for request in asked if "Player" in request.url]
    assert page.url.endswith(PAGE) and "Player" not in page.evaluate(
        "JSON.stringify(localStorage)"
    )


def test_it_downloads_at_most_8_mb_and_no_package(visit, asked):
    expect(ask(visit(PAGE), STARTS, WRONG)).to_contain_text(BUG, timeout=SLOW_START)
    urls = " ".join(request.url for request in asked)
    assert ".wasm" in urls and ".whl" not in urls
    page = asked[0].frame.page  # fetched again, since a browser drops a large response's body
    files = (page.request.get(request.url).body() for request in list(asked))
    assert sum(len(gzip.compress(file, 6)) for file in files) <= 8_000_000


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("worker.js", "lost"),
        ("pyodide.mjs", "lost"),
        ("pyodide.asm.wasm", "lost"),
        ("pyodide.asm.wasm", "damaged"),
        ("python_stdlib.zip", "missing"),
        ("code.zip", "missing"),
    ],
)
def test_it_says_when_python_cannot_load(visit, file, fault):
    handler = {
        "lost": lambda route: route.abort(),
        "missing": lambda route: route.fulfill(status=404),
        "damaged": lambda route: route.fulfill(body="?", content_type="application/wasm"),
    }[fault]
    page = visit(PAGE, routes={f"**/{file}": handler})
    status = page.locator(".aoc-status")
    expect(status).to_contain_text("Python could not load", timeout=SLOW_START)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    if fault == "damaged":  # one case is enough to show that asking again starts afresh
        page.context.unroute(f"**/{file}")
        expect(ask(page, STARTS, WRONG)).to_contain_text(BUG, timeout=SLOW_START)

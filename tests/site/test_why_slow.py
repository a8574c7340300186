"""The page "Why is my program slow?", in headless Chromium."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.site.test_book import SCREENS
from tests.site.test_watching import ENDLESS, LESSON_OF_EXAMPLE
from tests.site.test_why_wrong import SLOW_START

pytestmark = pytest.mark.usefixtures("with_python")

PAGE = "why_slow.html"
ONE_ENDLESS_CALL = "import itertools\nsum(itertools.count())\n"
# This runs in the page, so that even on a busy machine it presses Stop in time.
STOP_ONCE_IT_SHOWS = """
    const words = arguments[0], form = document.querySelector(".aoc-ask");
    new MutationObserver((_, observer) => {
        if (!form.textContent.includes(words)) return;
        observer.disconnect();
        document.querySelector(".aoc-stop").click();
    }).observe(form, {childList: true, subtree: true});
"""
# This multiplies the time that the page waits for Python to respond.
SET_PATIENCE = """
    window.plainTimeout ??= setTimeout.bind(window);
    window.setTimeout = (action, wait) => plainTimeout(action, wait * arguments[0]);
"""


def run(page, script):
    page.get_by_label("Your program", exact=True).fill(script)
    page.keyboard.press("Control+Enter")


def run_and_stop(page, script, at, patience):
    for code, argument in ((SET_PATIENCE, patience), (STOP_ONCE_IT_SHOWS, at)):
        page.evaluate(f"value => (function () {{ {code} }})(value)", argument)
    run(page, script)


def expect_reply(page, words):
    reply = page.get_by_role("region", name="The report")
    expect(reply).to_contain_text(words, timeout=SLOW_START)
    return reply


@pytest.mark.parametrize("screen", SCREENS)
def test_the_front_pages_first_screen_links_to_it(visit, screen):
    page = visit("", **SCREENS[screen])
    link = page.locator("article").get_by_role("link", name="Why is my program slow?")
    expect(link).to_be_in_viewport(ratio=1)
    expect(link).to_have_attribute("href", PAGE)


def test_the_headings_that_the_examples_link_to_exist(built):
    for address in LESSON_OF_EXAMPLE.values():
        name, anchor = address.split("#")
        assert f'id="{anchor}"' in (built / name).read_text(encoding="utf-8")


def test_a_visit_on_a_phone(visit, asked):
    """Python takes seconds to start, so one visit does it all."""
    page = visit(PAGE, **SCREENS["phone"])
    try_an_example(page)
    files = (page.request.get(r.url).body() for r in list(asked) if r.url.startswith("http"))
    assert sum(len(gzip.compress(file, 6)) for file in files) <= 8_000_000
    choose_files(page)
    stop_and_edit(page)
    assert not [request.url for request in asked if ".whl" in request.url]
    run(page, "import numpy\nprint('Sum:', numpy.loadtxt('day1.txt').sum())")
    expect_reply(page, "Sum: 16.0")
    assert {request.method for request in asked} == {"GET"}
    assert not [request.url for request in asked if "loadtxt" in request.url]


def try_an_example(page):
    page.get_by_role("button", name="Climbing stairs").tap()
    reply = expect_reply(page, "This is taught in")
    expect(reply).to_be_focused()
    expect(reply.get_by_role("img")).to_be_visible()
    expect(reply.get_by_role("button", name="Zoom")).to_be_visible()
    link = reply.get_by_role("link").first
    expect(link).to_have_attribute("href", LESSON_OF_EXAMPLE["climbing_stairs"])
    expect(reply.locator("mark", has_text="if stairs < 0:")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def choose_files(page):
    script = "print('<img src=x>', open('/Users/me/day 1/input').read(), input())"
    for whose, text, encoding in (("program", script, "utf-8"), ("input", "7 9", "utf-16")):
        file = {"name": whose, "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.get_by_label(f"Choose your {whose}'s file").set_input_files(file)
        expect(page.get_by_label(f"Your {whose}", exact=True)).to_have_value(text)
    page.get_by_role("button", name="Watch it run").tap()
    expect(expect_reply(page, "<img src=x> 7 9 7 9").locator("img")).to_have_count(0)
    run(page, "import networkx")
    reply = expect_reply(page, 'needs the module "networkx"')
    expect(reply.get_by_text("why-slow program.py")).to_be_visible()


def stop_and_edit(page):
    run_and_stop(page, ENDLESS, at="on line", patience=1000)
    expect_reply(page, "You stopped program.py")
    run_and_stop(page, ONE_ENDLESS_CALL, at="one long built-in call", patience=0.5)
    expect_reply(page, "Its last progress was")
    run(page, "print(input())")
    expect_reply(page, "The last one was stopped")

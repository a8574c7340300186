"""The films with no kernel: in a plain export, and with no scripts."""

import re

import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.gallery import draw
from tests.lesson_runner import FILMED_LESSONS, read

SCRUB = "(bar, to) => { bar.value = to * bar.max; bar.dispatchEvent(new Event('input')) }"


@pytest.fixture
def page_with(browser):
    pages = []

    def make(html, **options):
        pages.append(page := browser.new_page(offline=True, **options))
        page.route("**/*", lambda request: request.abort())
        page.set_content(html)
        return page

    yield make
    for page in pages:
        page.close()


def film_html(name="stacks.diagrams.two_cranes"):
    return draw(name)._repr_mimebundle_()["text/html"]


def picture(film):
    return film.locator("> svg").screenshot()


@pytest.mark.parametrize("lesson", FILMED_LESSONS, ids=lambda path: path.stem)
def test_every_film_scrubs_in_a_plain_export(page_with, lesson):
    films = page_with(HTMLExporter().from_notebook_node(read(lesson))[0]).locator(".aoc-film")
    assert films.count()
    for film in films.all():
        seen = set()
        for share in (0, 0.45, 1):
            film.get_by_role("slider").evaluate(SCRUB, share)
            seen.add(picture(film))
            expect(film.locator(".aoc-caption")).not_to_be_empty()
        assert len(seen) == 3


def test_two_films_on_a_page_do_not_disturb_each_other(page_with):
    first, second = page_with(film_html() * 2).locator(".aoc-film").all()
    opening = picture(second)
    first.get_by_role("slider").evaluate(SCRUB, 0.5)
    first.get_by_role("button", name="Play").click()
    expect(first).to_contain_text(re.compile("[45] / 5"))
    assert picture(second) == opening
    expect(second).to_contain_text("0 / 5")


def test_the_keyboard_and_the_buttons_take_whole_steps(page_with):
    film = page_with(film_html()).locator(".aoc-film")
    bar = film.get_by_role("slider")
    for _ in range(2):
        bar.press("ArrowRight")
    expect(bar).to_have_value("2")
    expect(film.locator(".aoc-caption")).to_contain_text("move 3 from 1 to 3")
    film.get_by_role("button", name="Previous step").click()
    expect(bar).to_have_value("1")
    bar.press("End")
    expect(film.locator(".aoc-caption")).to_contain_text("CMZ and MCD")
    film.get_by_role("button", name="Play").click()  # from the end, it starts again
    expect(film).to_contain_text(re.compile("[1-4] / 5"))
    film.get_by_role("button", name="Pause").click()
    expect(bar).to_have_value(re.compile(r"^\d$"))  # it settles on a whole step
    paused = bar.input_value()
    film.page.wait_for_timeout(300)
    assert bar.input_value() == paused


@pytest.mark.parametrize(("position", "step"), [(1.3, 1), (1.7, 2), (0.2, 0)])
def test_a_scrubber_that_is_let_go_settles_on_the_nearest_step(page_with, position, step):
    film = page_with(film_html()).locator(".aoc-film")
    bar, mouse = film.get_by_role("slider"), film.page.mouse
    box = bar.bounding_box()
    bar.hover(position={"x": 8, "y": 8})
    mouse.down()
    mouse.move(box["x"] + 8 + (box["width"] - 16) * position / 5, box["y"] + 60, steps=5)
    assert float(bar.input_value()) == pytest.approx(position, abs=0.1)
    mouse.up()
    expect(bar).to_have_value(str(step))
    caption = draw("stacks.diagrams.two_cranes").steps[step].caption
    expect(film.locator(".aoc-caption")).to_have_text(caption)


def test_taking_hold_of_the_scrubber_stops_play(page_with):
    film = page_with(film_html()).locator(".aoc-film")
    film.get_by_role("button", name="Play").click()
    film.get_by_role("slider").dispatch_event("pointerdown")
    assert film.get_by_role("button", name="Play").is_visible()


def test_the_hook_moves_too_though_it_keeps_its_own_time(page_with):
    film = page_with(film_html()).locator(".aoc-film")
    hook = film.locator("svg svg rect").first
    resting = hook.bounding_box()
    film.get_by_role("slider").evaluate(SCRUB, 0.1)
    expect(film).to_contain_text("1 / 5")
    assert hook.bounding_box() != resting


def test_less_motion_means_whole_steps_with_no_travel(page_with):
    film = page_with(film_html(), reduced_motion="reduce").locator(".aoc-film")
    press_and_read = "button => (button.click(), document.querySelector('input').value)"
    assert film.get_by_role("button", name="Next step").evaluate(press_and_read) == "1"


def test_with_no_scripts_a_film_plays_by_itself(page_with):
    page = page_with(film_html("discs.diagrams.walk"), java_script_enabled=False)
    opening = page.screenshot()
    assert any(page.wait_for_timeout(300) or page.screenshot() != opening for _ in range(50))


def test_with_no_scripts_and_less_motion_it_is_a_still(page_with):
    page = page_with(film_html(), java_script_enabled=False, reduced_motion="reduce")
    page.goto(page.locator("img").get_attribute("src"))
    expect(page.locator(".aoc-moving")).to_be_hidden()
    expect(page.locator(".aoc-still")).to_be_visible()

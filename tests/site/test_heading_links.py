"""A first click on a link to a heading lands on that heading, in JupyterLab and JupyterLite."""

from playwright.sync_api import expect

from tests.lesson_runner import DISCS, PRACTICE
from tools import jupyter_lab

NOTEBOOK = ".jp-Notebook:visible"
IS_AT_THE_TOP = """heading => {
    const top = element => element.getBoundingClientRect().y;
    const gap = top(heading) - top(heading.closest(".jp-Notebook"));
    return -5 < gap && gap < 100;
}"""


def assert_lands_on(page, heading, link):
    link.first.click()
    target = page.get_by_role("heading", name=heading).first
    expect(target).to_be_in_viewport()
    page.wait_for_timeout(1000)  # the cells above may still be changing their height
    page.wait_for_function(IS_AT_THE_TOP, arg=target.element_handle())


def assert_links_land_on_their_headings(page):
    within_the_lesson = page.locator("td a[href$='#Choose-the-container']")
    assert_lands_on(page, "Choose the container", within_the_lesson)
    to_a_closed_lesson = page.locator(f"td a[href*='{DISCS.name}']")
    assert_lands_on(page, "The optimised solution", to_a_closed_lesson)


def test_in_jupyterlab_as_the_launcher_starts_it(browser, tmp_path):
    with jupyter_lab.serve(tmp_path) as url:
        page = jupyter_lab.open_notebook(browser, url(PRACTICE.as_posix()))
        assert_links_land_on_their_headings(page)
        # Unless windowing is off, a jump back from the list of turns misses by a whole page.
        first_turn = page.locator(f"{NOTEBOOK} .jp-OutputArea a[href*='#Your-turn']").first
        first_turn.evaluate("link => link.removeAttribute('onclick')")
        assert_lands_on(page, first_turn.text_content(), first_turn)
        jupyter_lab.close(page)


def test_in_jupyterlite(with_python, visit):
    page = visit(f"lite/lab/index.html?path={PRACTICE.as_posix()}")
    assert_links_land_on_their_headings(page)

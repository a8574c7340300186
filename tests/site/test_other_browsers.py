"""The site in Firefox, through Selenium. BROWSER_ENGINE=webkit chooses WebKitGTK instead."""

import os
import shutil
from contextlib import contextmanager
from glob import glob

import pytest

from tests.lesson_runner import DICE, DISCS
from tests.site.test_lite import NOTEBOOK, assert_gives_the_stored_outputs
from tests.site.test_watching import ENDLESS
from tests.site.test_why_slow import ONE_ENDLESS_CALL, SET_PATIENCE, STOP_ONCE_IT_SHOWS
from tests.site.test_why_wrong import BUG, RIGHT, STARTS, WRONG

pytestmark = [
    pytest.mark.usefixtures("with_python"),
    # Selenium's own driver for WebKitGTK causes this warning.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

IS_WEBKIT = os.environ.get("BROWSER_ENGINE") == "webkit"
only_firefox = pytest.mark.skipif(IS_WEBKIT, reason="JupyterLite is tested in Firefox")
CSS = "css selector"
ENTER, RIGHT_ARROW = "\ue007", "\ue014"  # WebDriver's codes for these keys


@contextmanager
def launched(with_service_workers=True):
    webdriver = pytest.importorskip("selenium.webdriver", reason="no `other-browsers` group")
    name = "WebKitWebDriver" if IS_WEBKIT else "geckodriver"
    if not (program := shutil.which(name)):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(
            f"no {name} on PATH"
        )
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")  # Selenium must fetch nothing
    if IS_WEBKIT:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
        options.add_argument("--automation")
        driver = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program))
    else:
        options = webdriver.FirefoxOptions()
        options.add_argument("--headless")
        options.set_preference("dom.serviceWorkers.enabled", with_service_workers)
        driver = webdriver.Firefox(options, webdriver.FirefoxService(program))
    with driver:
        driver.set_window_size(1280, 1000)
        yield driver


@pytest.fixture(scope="module")
def driver():
    with launched() as driver:
        yield driver


def wait_for(driver, condition):
    from selenium.webdriver.support.wait import WebDriverWait

    WebDriverWait(driver, 400).until(lambda _: driver.execute_script(f"return {condition}"))


def wait_for_text(driver, selector, words):
    wait_for(driver, f"document.querySelector({selector!r})?.innerText.includes({words!r})")


def in_view(driver, selector):
    element = driver.find_element(CSS, selector)
    driver.execute_script(
        "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element
    )
    return element


def test_a_film_plays(driver, address):
    driver.get(address)
    places = """return [...document.querySelectorAll(".aoc-film text")]
        .map(text => text.getBoundingClientRect().x)"""
    opening = driver.execute_script(places)
    in_view(driver, ".aoc-film button").click()
    wait_for(driver, "document.querySelector('.aoc-film input').value >= 3")
    assert driver.execute_script(places) != opening


def test_a_bug_is_named(driver, address):
    driver.get(f"{address}why_wrong.html")
    in_view(driver, "#aoc-input").send_keys(STARTS.replace("\n", ENTER))
    in_view(driver, "#aoc-answer").send_keys(WRONG + ENTER)
    wait_for_text(driver, ".aoc-reply", BUG)
    assert RIGHT not in driver.page_source


def test_a_slow_program_is_watched_and_stopped(driver, address):
    def run(script):
        (field := in_view(driver, "#aoc-program")).clear()
        field.send_keys(script.replace("\n", ENTER))
        in_view(driver, ".aoc-ask [type=submit]").click()

    driver.get(f"{address}why_slow.html")
    in_view(driver, "#aoc-input").send_keys("7 9")
    for script, at, patience, words in (
        (ENDLESS, "on line", 1000, "You stopped program.py"),
        (ONE_ENDLESS_CALL, "one long built-in call", 0.5, "Its last progress was"),
    ):
        driver.execute_script(SET_PATIENCE, patience)
        driver.execute_script(STOP_ONCE_IT_SHOWS, at)
        run(script)
        wait_for_text(driver, ".aoc-reply", words)
    run("print('Read:', open('day1.txt').read())")
    wait_for_text(driver, ".aoc-reply", "Read: 7 9")


def test_a_picture_follows_its_slider(driver, address):
    driver.get(f"{address}{DICE.stem}.html")
    opening = in_view(driver, ".aoc-diagram").screenshot_as_png
    in_view(driver, '.aoc-explorer [aria-label="turn"]').send_keys(RIGHT_ARROW)
    wait_for_text(driver, ".aoc-words", "Scores: 10 and 0")
    assert in_view(driver, ".aoc-diagram").screenshot_as_png != opening


@only_firefox
def test_run_all_in_jupyterlite_gives_the_stored_outputs(driver, address):
    driver.get(f"{address}lite/lab/index.html?path={DISCS.as_posix()}")
    kernel = f"window.{NOTEBOOK.replace('.', '?.')}?.sessionContext?.session?.kernel"
    wait_for(driver, f"{kernel}?.status == 'idle'")
    driver.execute_script(
        "jupyterapp.commands.execute('notebook:clear-all-cell-outputs');"
        "jupyterapp.commands.execute('notebook:run-all-cells').finally(() => window.ran = true)"
    )
    wait_for(driver, "window.ran")
    cells = driver.execute_script(f"return {NOTEBOOK}.model.toJSON().cells")
    assert_gives_the_stored_outputs(cells, DISCS)


@only_firefox
def test_with_no_service_worker_the_box_does_not_claim_to_keep_an_input(address):
    with launched(with_service_workers=False) as driver:
        driver.get(f"{address}{DICE.stem}.html")
        driver.get(driver.find_element(CSS, "#your-own-input .aoc-live").get_attribute("href"))
        wait_for_text(driver, "body", "Ready. To run this cell")
        driver.execute_script("jupyterapp.commands.execute('notebook:run-cell')")
        wait_for(driver, "document.querySelector('.aoc-explorer textarea')")
        in_view(driver, ".aoc-explorer textarea").send_keys("7 7")
        box = ".aoc-explorer:has(textarea)"
        wait_for_text(driver, box, "it will use your input")
        words = driver.find_element(CSS, box).text
        assert "This browser cannot keep" in words
        assert "is kept in" not in words and "is saved" not in words

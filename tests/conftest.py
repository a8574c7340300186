import os

import pytest
from hypothesis import settings
from playwright.sync_api import expect

from aoc_helpers._explorers import marks
from slow_to_fast.running import attempt
from tests.drawn import OUTLINES
from tests.kernel import running_kernel
from tools import jupyter_lab

pytest.register_assert_rewrite("tests.wrong_programs")

collect_ignore_glob = ["*.ipynb"]  # fixtures, which nbval would take for lessons

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=90_000)  # only a failure waits this long


def pytest_itemcollected(item):
    """Whatever needs a browser, or a build of the site, is slow."""
    if {"browser", "sphinx", "why_no_lite"} & set(getattr(item, "fixturenames", ())):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def readable_labels():
    outline = marks._outline

    def noted(text, size):
        OUTLINES[path := outline(text, size)] = text
        return path

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(marks, "_outline", noted)
        yield


@pytest.fixture
def impatient(monkeypatch):
    """For a function that never ends, there is no need to wait the usual time."""
    monkeypatch.setattr(attempt, "PATIENCE_SECONDS", 0.3)


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Where a reader's inputs go, when a notebook runs in a copy of the lessons."""
    for folder in ("notebooks", "inputs"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    return tmp_path / "inputs" / "mine"


@pytest.fixture(scope="module")
def browser():
    if not jupyter_lab.find_chromium():
        reason = "no Chromium on PATH or in the CHROMIUM variable"
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(reason)
    with jupyter_lab.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def kernel():
    with running_kernel() as kernel:
        yield kernel


@pytest.fixture(scope="module")
def run_in_kernel(kernel):
    return kernel.run

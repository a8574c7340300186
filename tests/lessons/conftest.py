import os

import pytest
from playwright.sync_api import expect

from tools import jupyter_lab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not jupyter_lab.find_chromium():
        reason = "no Chromium on PATH or in the CHROMIUM variable"
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(reason)
    with jupyter_lab.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def url(browser, folder):
    with jupyter_lab.serve(folder) as url:
        yield url

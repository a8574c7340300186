"""The site, built once, and served from a sub-path."""

import os
from pathlib import Path

import pytest

from tests.site.clones import build_site, readers_clone
from tools.website import lite
from tools.website.hosting import hosted
from tools.website.sources import SiteError

PYODIDE = Path(os.environ["PYODIDE"]).resolve() if os.environ.get("PYODIDE") else None


@pytest.fixture(scope="session")
def sphinx():
    pytest.importorskip("myst_nb", reason="the `site` dependency group is not installed")


@pytest.fixture(scope="session")
def why_no_lite():
    try:
        lite.refuse_if_unable(PYODIDE)
    except SiteError as error:
        if PYODIDE:
            raise
        return f"no JupyterLite, and the PYODIDE variable names no folder: {error}"


@pytest.fixture(scope="session")
def with_python(why_no_lite):
    """For a test that needs a site which can run Python."""
    if why_no_lite:
        pytest.skip(why_no_lite)


@pytest.fixture(scope="session")
def clone(sphinx, tmp_path_factory):
    """What the site is built from. It holds a reader's files, which must not get in."""
    return readers_clone(tmp_path_factory.mktemp("clone"))


@pytest.fixture(scope="session")
def built(clone, why_no_lite, tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "some" / "path"
    options = ["--no-lite"] if why_no_lite else ["--pyodide", PYODIDE] if PYODIDE else []
    done = build_site(clone, out, *options)
    assert not done.returncode, done.stderr
    return out


@pytest.fixture(scope="session")
def address(built):
    with hosted(built.parents[1]) as host:
        yield f"{host}some/path/"


@pytest.fixture
def asked():
    """Every request that this test's pages, and their workers, have made."""
    return []


@pytest.fixture
def visit(browser, address, asked):
    """Opens a page as a new visitor. Whatever that asks of another host fails the test.

    `routes` maps patterns of addresses to functions that stand in for the network.
    """
    contexts = []

    def open_page(name, routes=None, **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(300_000)  # JupyterLite can take minutes on a busy machine
        context.on("request", lambda request: asked.append(request))
        for pattern, handler in (routes or {}).items():
            context.route(pattern, handler)
        page = context.new_page()
        page.goto(address + name)
        return page

    yield open_page
    allowed = (address.removesuffix("some/path/"), "data:", "blob:")
    urls = [request.url for request in asked]
    if not PYODIDE and any("/lite/" in url or "/worker.js" in url for url in urls):
        allowed += ("https://cdn.jsdelivr.net/pyodide/",)
    for context in contexts:
        context.close()
    assert not [url for url in urls if not url.startswith(allowed)]

"""A real JupyterLab on loopback, driven by headless Chromium, for the tests and benchmark."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from aoc_helpers._launch.readers_copy import copy_lessons

QUIET_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]


def find_chromium() -> str | None:
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_NETWORK)


@contextmanager
def serve(folder: Path) -> Iterator[Callable[[str], str]]:
    """Serve a copy of the lessons in `folder`; yields a function from a file to its URL."""
    copy_lessons(folder)
    (private := folder / ".jupyter").mkdir(exist_ok=True)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    call = [sys.executable, "-m", "aoc_helpers", "--no-browser", "--expose-app-in-browser"]
    call += ["--ip=127.0.0.1", f"--port={port}", f"--notebook-dir={folder}"]
    call += ["--LabApp.extension_manager=readonly"]
    environment = os.environ | {"JUPYTER_TOKEN": token}
    environment |= dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(private))
    log = private / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            call, cwd=folder, env=environment, stderr=output, stdout=output
        )
    try:
        deadline = time.monotonic() + 90
        while b"is running at" not in log.read_bytes():
            assert server.poll() is None and time.monotonic() < deadline, log.read_bytes()
            time.sleep(0.2)
        yield (
            lambda file: (
                f"http://127.0.0.1:{port}/lab/workspaces/{secrets.token_hex(4)}/tree/{file}?token={token}"
            )
        )
    finally:
        server.terminate()
        server.wait(60)


def open_notebook(browser: Browser, url: str, width: int = 1280, scale: int = 1) -> Page:
    page = browser.new_page(viewport={"width": width, "height": 720}, device_scale_factor=scale)
    page.set_default_timeout(180_000)
    page.goto(url)
    wait_for_kernel(page)
    return page


def wait_for_kernel(page: Page) -> None:
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
        " == 'idle'"
    )


def command(page: Page, name: str, **arguments: str) -> None:
    page.evaluate(
        "async ([n, a]) => void await jupyterapp.commands.execute(n, a)", [name, arguments]
    )


def run_all(page: Page) -> None:
    command(page, "notebook:run-all-cells")


def slider_handle(scope: Page | Locator, label: str) -> Locator:
    return scope.locator(
        f".widget-slider:has(> label:text-is({json.dumps(label)})) .noUi-handle"
    )


def close(page: Page) -> None:
    """Close a page, and shut down its kernel."""
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    page.close()

"""JupyterLite: the same notebooks, run by Pyodide in the reader's browser."""

import json
import shutil
import sys
from importlib import import_module
from pathlib import Path
from urllib.request import urlopen

from tools.website.hosting import hosted
from tools.website.sources import (
    HERE,
    INPUTS,
    LESSONS,
    SiteError,
    copy,
    read_lesson,
    require,
    run,
)

LOCK = "pyodide-lock.json"


def refuse_if_unable(pyodide: Path | None) -> None:
    if sys.version_info < (3, 12):
        raise SiteError(
            "JupyterLite needs Python 3.12 or later. For just the book, pass --no-lite"
        )
    require("jupyterlite_pyodide_kernel", "pyodide_lock", "hatchling")
    if pyodide and not all((pyodide / name).is_file() for name in (LOCK, "pyodide.mjs")):
        raise SiteError(
            f"{pyodide} is no Pyodide distribution: it needs {LOCK} and pyodide.mjs"
        )
    if not pyodide:
        _refuse_without_cdn()


def _refuse_without_cdn() -> None:
    """The build reads the CDN's list of packages, to add ours to it."""
    lock = import_module("jupyterlite_pyodide_kernel.constants").PYODIDE_LOCK_DEFAULT_URL
    try:
        urlopen(lock, timeout=20).close()
    except OSError as error:
        raise SiteError(
            f"Pyodide's CDN cannot be reached ({error}). Pass --pyodide FOLDER, or --no-lite"
        ) from None


def build(work: Path, lite: Path, wheel: Path, pyodide: Path | None) -> None:
    shutil.copytree(HERE / "jupyterlite", work)
    _add_files(work / "files")
    shutil.copytree(wheel.parent, work / "wheels")
    command = ["jupyterlite_core", "build", "--output-dir", lite]
    if pyodide:
        shutil.copytree(pyodide, work / "static" / "pyodide", copy_function=shutil.copyfile)
        # The step that adds our wheel to the lock can only fetch the others by address.
        with hosted(pyodide) as address:
            run(*command, f"--pyodide-lock-url={address}{LOCK}", folder=work)
        lock = lite / "static" / "pyodide-lock" / LOCK
        text = lock.read_text(encoding="utf-8").replace(address, "../../static/pyodide/")
        lock.write_text(text, encoding="utf-8")
    else:
        run(*command, folder=work)
    _add_scripts(work, lite / "lab" / "index.html")


def _add_files(folder: Path) -> None:
    copy(INPUTS, folder)
    for lesson in LESSONS:
        (folder / lesson).parent.mkdir(exist_ok=True)
        notebook = read_lesson(lesson)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.metadata.trusted = True  # so that the films have controls before any run
        # Not nbformat.write, which would drop that mark.
        (folder / lesson).write_text(json.dumps(notebook), encoding="utf-8")


def _add_scripts(work: Path, page: Path) -> None:
    tags = "".join(
        f'<script type="module">{script.read_text(encoding="utf-8")}</script>'
        for script in sorted(work.glob("*.js"))
    )
    html = page.read_text(encoding="utf-8").replace("</body>", f"{tags}</body>")
    page.write_text(html, encoding="utf-8")

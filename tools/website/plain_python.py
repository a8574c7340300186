"""The site's `live/` folder: what a page needs to run our code on plain Pyodide."""

import shutil
from importlib import import_module, metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.website.sources import HERE

# These are pure Python, so the copies that are installed here also run in a browser.
LIBRARIES = ("charset-normalizer", "comm", "ipywidgets", "traitlets")


def build(live: Path, wheel: Path, has_own_pyodide: bool) -> None:
    live.mkdir()
    for pattern in ("*.js", "*.css"):
        for file in (HERE / "live").glob(pattern):
            shutil.copyfile(file, live / file.name)
    cdn = import_module("jupyterlite_pyodide_kernel.constants").PYODIDE_CDN_URL
    address = "../lite/static/pyodide/" if has_own_pyodide else f"{cdn}/"
    script = f'export const PYODIDE = new URL("{address}", import.meta.url).href;\n'
    (live / "runtime.js").write_text(script, encoding="utf-8")
    _write_code(shutil.copyfile(wheel, live / "code.zip"))


def _write_code(archive: Path) -> None:
    """A wheel is a zip file, so we add the rest of the code to a copy of ours."""
    with ZipFile(archive, "a", ZIP_DEFLATED) as code:
        for file in sorted((HERE / "live").glob("*.py")):
            code.write(file, f"live/{file.name}")
        for library in LIBRARIES:
            for path in metadata.files(library) or ():
                is_code = path.suffix == ".py" and "tests" not in path.parts
                if is_code or path.name.startswith("LICENSE"):
                    code.write(path.locate(), path.as_posix())

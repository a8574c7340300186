"""Build the site: a book of the stored lessons, and the Python that runs them in a browser."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # the site is of this checkout

from tools.website import book, links, lite, plain_python
from tools.website.sources import ROOT, TITLE, SiteError, build_wheel


def build(out: Path, pyodide: Path | None = None, with_lite: bool = True) -> None:
    """Nothing reaches `out` unless all of it builds."""
    index = out / "index.html"
    is_ours = index.is_file() and TITLE.encode() in index.read_bytes()
    if out.exists() and not is_ours and (out.is_file() or any(out.iterdir())):
        raise SiteError(f"{out} holds something other than this site. Choose a new folder")
    if with_lite:
        lite.refuse_if_unable(pyodide)
    with TemporaryDirectory() as name:
        work, site = Path(name), Path(name, "site")
        book.build(work / "book", site, with_lite)
        if with_lite:
            wheel = build_wheel(work / "package")
            lite.build(work / "lite", site / "lite", wheel, pyodide)
            plain_python.build(site / "live", wheel, has_own_pyodide=bool(pyodide))
        links.refuse_broken(site)
        if is_ours:
            for folder in ("lite", "live"):  # their files may be renamed, or no longer wanted
                shutil.rmtree(out / folder, ignore_errors=True)
        shutil.copytree(site, out, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("OUT", type=Path, nargs="?", default=ROOT / "site", help="a folder")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--pyodide",
        metavar="FOLDER",
        type=Path,
        help="put this Pyodide distribution into the site, in place of the CDN's",
    )
    choice.add_argument("--no-lite", action="store_true", help="build only the book")
    call = parser.parse_args()
    try:
        build(call.OUT, call.pyodide, not call.no_lite)
    except (SiteError, OSError) as error:
        sys.exit(f"build_site: {error}")
    print(f'To read it, run: python -m http.server --bind 127.0.0.1 --directory "{call.OUT}"')


if __name__ == "__main__":
    main()

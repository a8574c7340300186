"""Run the lessons and store their outputs: python tools/refresh.py [NOTEBOOK...]"""

import os
import re
import sys
from base64 import b64decode
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from aoc_helpers._input.saved_input import IGNORED, folder_for
from aoc_helpers._input.shipped_files import HOME, lessons
from aoc_helpers._launch.readers_copy import (
    DIGESTS,
    EDITION,
    digest_of,
    fingerprint,
    shipped_digests,
)
from aoc_helpers._launch.server_extension import keep_only_stills

README_FILM = HOME / "docs" / "film.svg"
# Cells with these tags stay shut until the reader opens them.
FOLDED = {"setup", "picture", "solution", "turn-list"}
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def uses_own_input(notebook: NotebookNode) -> bool:
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    settings = re.findall(r"^\s*MY_INPUT\b[^=\n]*=\s*(\S+)", code, re.MULTILINE)
    return any(setting != "None" for setting in settings)


def refuse_errors(notebook: NotebookNode, path: Path) -> None:
    """A run goes on past an error in a turn, but no lesson may be stored with one."""
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if output.output_type == "error":
                sys.exit(f"{path.name}: cell {cell.execution_count} raised {output.ename}")


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    if uses_own_input(notebook):
        sys.exit(f"{path.name}: set MY_INPUT = None first, so that no personal input is stored")
    environment = os.environ | {IGNORED: str(folder_for(path.resolve().parent).resolve())}
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute(env=environment)
    refuse_errors(notebook, path)
    notebook.metadata = nbformat.from_dict(METADATA | {EDITION: fingerprint(notebook)})
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        cell.metadata = {"tags": tags} if tags else {}
        if FOLDED.intersection(tags):
            cell.metadata["jupyter"] = {"source_hidden": True}
    keep_only_stills(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    print(f"refreshed {path.name}")


def record_digests(refreshed: list[Path]) -> None:
    """The site publishes whatever has its digest here, so add only what we have just run."""
    digests, paths = shipped_digests(), [path.resolve() for path in refreshed]
    digests |= {name: digest_of(HOME / name) for name in lessons() if HOME / name in paths}
    rows = [f"{digests[name]}  {name.as_posix()}\n" for name in lessons() if name in digests]
    DIGESTS.write_text("".join(rows), encoding="utf-8", newline="\n")


def opening_film(lesson: NotebookNode) -> str:
    return lesson.cells[1].outputs[0].data["text/html"]


def readme_film() -> bytes:
    """The first lesson's first film, as a file that plays by itself."""
    html = opening_film(nbformat.read(HOME / lessons()[0], as_version=4))
    return b64decode(re.findall(r'base64,(.*?)"', html)[0])


if __name__ == "__main__":
    chosen = [Path(name) for name in sys.argv[1:]] or [HOME / name for name in lessons()]
    for path in chosen:
        refresh(path)
    record_digests(chosen)
    README_FILM.write_bytes(readme_film())

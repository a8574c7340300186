"""Run the lessons and store their outputs: python tools/refresh.py [NOTEBOOK...]"""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from aoc_helpers._reading.readers_copy import EDITION, fingerprint
from aoc_helpers._reading.shipped_files import HOME, lessons

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def uses_own_input(notebook: NotebookNode) -> bool:
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    return set(re.findall(r"^\s*MY_INPUT\b[^=\n]*=\s*(\S+)", code, re.MULTILINE)) != {"None"}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    if uses_own_input(notebook):
        sys.exit(f"{path.name}: set MY_INPUT = None first, so that no personal input is stored")
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    notebook.metadata = nbformat.from_dict(METADATA | {EDITION: fingerprint(notebook)})
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        # With no kernel a widget is an error message; without this entry its picture shows.
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    print(f"refreshed {path.name}")


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or [HOME / name for name in lessons()]:
        refresh(path)

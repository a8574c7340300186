"""Export the stored lessons as a static site: python tools/build_site.py [FOLDER]"""

import re
import sys
from pathlib import Path

import nbformat
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from aoc_helpers._reading.shipped_files import HOME, lessons

INTRODUCTION = """\
# From slow to fast: Advent of Code in notebooks

Each lesson follows one puzzle from the obvious solution to a fast one. The films play
here, but the explorers are stills: for working sliders and exercises, run the notebooks
as the project's README says.

{lessons}

The puzzles are by Eric Wastl. This project is not affiliated with
[Advent of Code](https://adventofcode.com).
"""
# The stock page, with the figures' alt text, folded solutions, and no outside scripts.
TEMPLATE = """
{% extends "lab/index.html.j2" %}
{% block html_head_js %}{% endblock %}
{% block html_head_js_mathjax %}{% endblock %}
{% block html_head_js_mermaidjs %}
<style>main { max-width: 980px; margin: auto } summary { cursor: pointer }</style>
{% endblock %}
{% block input_group %}
{% if cell.metadata.get("jupyter", {}).get("source_hidden") %}
<details><summary>Show the code</summary>{{ super() }}</details>
{% else %}{{ super() }}{% endif %}
{% endblock %}
{% block data_png scoped %}
{% set image = output.metadata["image/png"] %}
<div class="jp-RenderedImage jp-OutputArea-output">
<img src="data:image/png;base64,{{ output.data['image/png'] }}"
     width="{{ image.width }}" alt="{{ image.alt | e }}">
</div>
{% endblock %}
"""


def write_page(notebook: NotebookNode, title: str, path: Path) -> None:
    exporter = HTMLExporter(
        raw_template=TEMPLATE, exclude_input_prompt=True, exclude_output_prompt=True
    )
    page, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": title}})
    page = re.sub(r'href="(\w+)\.ipynb', r'href="\1.html', page)
    path.write_text(page, encoding="utf-8")


def build(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    links = []
    for lesson in lessons():
        notebook = nbformat.read(HOME / lesson, as_version=4)
        title = notebook.cells[0].source.splitlines()[0].partition(". ")[2]
        notebook.cells.insert(0, new_markdown_cell("[All lessons](index.html)"))
        write_page(notebook, title, folder / f"{lesson.stem}.html")
        links.append(f"1. [{title}]({lesson.name})")
    index = new_markdown_cell(INTRODUCTION.format(lessons="\n".join(links)))
    write_page(new_notebook(cells=[index]), "From slow to fast", folder / "index.html")
    print(f"Open {folder / 'index.html'}")


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else HOME / "site")

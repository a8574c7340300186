"""The book: the stored lessons and the manual, laid out for Sphinx and built."""

import os
import re
import shutil
from html import escape
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import nbformat

import aoc_helpers
from aoc_helpers.puzzles import PUZZLES
from tools.refresh import opening_film
from tools.website import invitations, pages
from tools.website.sources import EXAMPLES, HERE, LESSONS, ROOT, read_lesson, require, run

_NO_FORM = (
    "<p><em>This copy of the site was built without Python, so it cannot do that. You can do"
    ' it <a href="docs/installing.html">on your computer</a>.</em></p>'
)


def build(source: Path, site: Path, with_lite: bool) -> None:
    require("sphinx", "myst_nb", "furo", "sphinx_copybutton")
    shutil.copytree(HERE / "sphinx", source)
    (source / "docs").mkdir()
    for lesson in LESSONS:
        nbformat.write(pages.page(lesson, with_lite), source / lesson.name)
    for name in _manual():
        text = (ROOT / name).read_text(encoding="utf-8").replace("../README.md", "../index.md")
        text = text.replace("](../notebooks/", "](../")  # the lessons are at the site's top
        (source / name).write_text(text, encoding="utf-8")
    (source / "docs" / "reference.md").write_text(_reference(), encoding="utf-8")
    _fill_in(source / "index.md", _front_page(with_lite))
    for name in ("why_wrong", "why_slow"):
        form = _form(name) if with_lite else _NO_FORM
        _fill_in(source / f"{name}.md", {"form": form, "repository": _repository()})
    options = [
        "--fail-on-warning",
        "--keep-going",
        "--quiet",
        "--doctree-dir",
        source / "_cache",
    ]
    run("sphinx", *options, source, site, folder=ROOT)
    (site / ".nojekyll").touch()  # or GitHub Pages would drop the folders that begin with _


def _readme() -> str:
    return (ROOT / "README.md").read_text(encoding="utf-8")


def _manual() -> list[str]:
    """The pages that the README's table lists, in its order."""
    return re.findall(r"^\| \[.*?\]\(([\w/-]+\.md)\)", _readme(), re.MULTILINE)


def _fill_in(template: Path, fields: dict[str, str]) -> None:
    text = template.read_text(encoding="utf-8")
    page = re.sub(r"\{\{(.*?)\}\}", lambda field: fields[field[1]], text)
    page = page.replace("](notebooks/", "](").replace("[MIT licence](LICENSE)", "MIT licence")
    template.write_text(page, encoding="utf-8")


def _form(name: str) -> str:
    form = (HERE / "live" / f"{name}.html").read_text(encoding="utf-8")
    return form.replace("{{examples}}", "\n".join(map(_example_button, EXAMPLES)))


def _example_button(script: Path) -> str:
    """A button that holds one of our slow programs, and the input that lies beside it."""
    program, text = (
        escape(file.read_text(encoding="utf-8")).replace("\n", "&#10;")
        for file in (script, script.with_suffix(".txt"))
    )
    words = script.stem.replace("_", " ").capitalize()
    return (
        f'<button type="button" data-program="{program}" data-input="{text}">{words}</button>'
    )


def _front_page(with_lite: bool) -> dict[str, str]:
    """The front page borrows sections from the README, so that they are written only once."""
    sections = dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", _readme()))
    manual = _manual()
    manual.insert(manual.index("docs/api.md") + 1, "docs/reference.md")
    return {
        "film": opening_film(read_lesson(LESSONS[0])),
        "invitation": _invitation(with_lite),
        "repository": _repository(),
        "commands": re.findall(r"(?s)```sh.*?```", _readme())[0],
        "lesson_pages": "\n".join(lesson.name for lesson in LESSONS),
        "manual_pages": "\n".join(manual),
        **sections,
    }


def _invitation(with_lite: bool) -> str:
    """A button for each puzzle. Without JupyterLite they would all lead to the same page."""
    buttons = {
        Path("notebooks", record.lesson): f"Run {record.title.partition(' (')[0]}"
        for record in PUZZLES
    }
    return invitations.buttons(buttons if with_lite else {LESSONS[0]: "Run {}"}, with_lite)


def _repository() -> str:
    """A link to the repository. Its address is known only when GitHub builds the site."""
    server, name = map(os.environ.get, ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY"))
    return f"[the repository]({server}/{name})" if server and name else "the repository"


def _reference() -> str:
    """Every module that has public names, from their docstrings."""
    found = walk_packages(aoc_helpers.__path__, "aoc_helpers.")
    names = ["aoc_helpers", *(module.name for module in found if "._" not in module.name)]
    names.append("slow_to_fast")
    page = "# API reference\n\n[The helper API](api.md) shows these at work.\n"
    for name in names:
        if getattr(import_module(name), "__all__", None):
            page += f"\n## {name.removeprefix('aoc_helpers.')}\n\n```{{eval-rst}}\n"
            page += f".. automodule:: {name}\n   :members:\n```\n"
    return page

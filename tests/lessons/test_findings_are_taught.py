"""Every finding of `why_slow` leads to a heading that teaches its cure."""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from slow_to_fast.waste import findings
from slow_to_fast.waste.findings.finding import Waste
from tests.lesson_runner import NOTEBOOKS, PRACTICE, WAYS_OUT, read, sections_of

MODULES = [
    import_module(f"{findings.__name__}.{each.name}")
    for each in iter_modules(findings.__path__)
]
WASTES = {
    f"{module.__name__.rpartition('.')[2]}.{name}": value
    for module in MODULES
    for name, value in vars(module).items()
    if isinstance(value, Waste)
}
each_waste = pytest.mark.parametrize("waste", WASTES.values(), ids=WASTES)


def prose_of(notebook):
    cells = read(notebook).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def anchors_in(notebook):
    headings = re.findall(r"^#+ (.*)", prose_of(notebook), re.MULTILINE)
    return [heading.replace(" ", "-") for heading in headings]


def link_to(waste, from_notebook):
    file = "" if waste.notebook[1] == from_notebook.name else waste.notebook[1]
    return f"]({file}#{waste.section.replace(' ', '-')})"


def test_no_kind_of_waste_escapes_these_tests():
    made = sum(
        len(re.findall(r"\bWaste\(\n|\._replace\(", Path(module.__file__).read_text("utf-8")))
        for module in MODULES
    )
    assert made == len(WASTES), "give each Waste a name at the top of its module"
    assert len({each.heading for each in WASTES.values() if each.heading[-1] != "?"}) == 11
    assert "any of eleven kinds of waste" in prose_of(PRACTICE)


@each_waste
def test_a_finding_names_one_heading_of_a_notebook(waste):
    words, file = waste.notebook
    assert int(words.split()[-1]) == int(file[:2])
    assert anchors_in(Path("notebooks", file)).count(waste.section.replace(" ", "-")) == 1


@each_waste
def test_the_tables_of_symptoms_lead_where_the_report_does(waste):
    for notebook in {PRACTICE, Path("notebooks", waste.notebook[1])} & {PRACTICE, WAYS_OUT}:
        rows = [line for line in prose_of(notebook).splitlines() if waste.heading in line]
        assert any(link_to(waste, notebook) in row for row in rows), notebook


@pytest.mark.parametrize(
    ("notebook", "section"),
    sorted(
        {(Path("notebooks", waste.notebook[1]), waste.section) for waste in WASTES.values()}
        & {(each, name) for each in (PRACTICE, WAYS_OUT) for name in sections_of(each)}
        - {(PRACTICE, "Choose the container")}  # a table, with no program
    ),
    ids=str,
)
def test_a_sections_own_report_leads_first_to_that_section(notebook, section):
    (cell,) = [
        cell
        for cell in sections_of(notebook)[section]
        if cell.cell_type == "code" and "why_slow(" in cell.source
    ]
    page = cell.outputs[0].data["text/html"]
    headings = [waste.heading for waste in WASTES.values() if waste.section == section]
    assert re.search("<strong.*?>(.*?)</strong>", page)[1] in headings
    assert re.search('href="(.*?)"', page)[1] == f"{notebook.name}#{section.replace(' ', '-')}"
    assert "once we had seen enough" in page, "a report that the clock cut short will vary"


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_link_to_a_heading_has_its_heading(notebook):
    for file, anchor in re.findall(r"\]\((\w+\.ipynb)?#(.*?)\)", prose_of(notebook)):
        assert anchor in anchors_in(notebook.with_name(file or notebook.name))

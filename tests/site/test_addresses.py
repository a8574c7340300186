"""The addresses of the released site's pages still lead somewhere. Never remove an entry."""

PAGES = [
    "index.html",
    "search.html",
    "genindex.html",
    "01_supply_stacks.html",
    "02_timing_is_everything.html",
    "03_dirac_dice.html",
    "04_find_the_trick.html",
    "05_more_ways_out.html",
    "docs/api.html",
    "docs/contributing.html",
    "docs/installing.html",
    "docs/performance.html",
    "docs/reference.html",
    "docs/site.html",
    "docs/your-input.html",
]


def test_every_released_page_is_still_built(built):
    assert [page for page in PAGES if not (built / page).is_file()] == []


def test_jupyterlite_still_opens_each_released_lesson(with_python, built):
    lessons = [page.replace(".html", ".ipynb") for page in PAGES if page[0].isdigit()]
    files = ["lab/index.html", *(f"files/notebooks/{lesson}" for lesson in lessons)]
    assert [file for file in files if not (built / "lite" / file).is_file()] == []

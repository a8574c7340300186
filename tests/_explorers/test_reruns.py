import pytest

from tests.gallery import ARGUMENTS

CENSUS = """
import gc, ipywidgets.widgets.widget, matplotlib.figure
print(len(ipywidgets.widgets.widget._instances))
print(sum(type(thing) is matplotlib.figure.Figure for thing in gc.get_objects()))
print(sum(isinstance(thing, ipywidgets.IntSlider) for thing in gc.get_objects()))
"""


def cell_for(name):
    return f"from tests.gallery import draw\ndraw({name!r})"


def printed(outputs):
    return "".join(output["text"] for output in outputs)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in ARGUMENTS if ".explorers." in name])
def test_rerunning_a_cell_frees_its_old_explorer(run_in_kernel, name):
    run_in_kernel(cell_for(name), cell=name)
    once = printed(run_in_kernel(CENSUS))
    for edit in ("", "  # edited"):
        shown, *_ = run_in_kernel(cell_for(name) + edit, cell=name)
        assert "text/html" in shown["data"]
    assert printed(run_in_kernel(CENSUS)) == once


def test_a_front_end_that_sends_no_ids_is_followed_by_the_cells_text(run_in_kernel):
    counts = []
    for _ in range(2):
        run_in_kernel(cell_for("dice.explorers.practice"))
        counts.append(printed(run_in_kernel(CENSUS)))
    assert counts[0] == counts[1]


def test_other_explorers_stay_alive(run_in_kernel):
    run_in_kernel("from aoc_helpers.dice.explorers import practice\nalive = []")
    for cell in ("one", "two", "two"):
        run_in_kernel("alive += [practice((4, 8)), practice((4, 8))]", cell=cell)
    report = printed(run_in_kernel("print(*[int(bool(each.comm)) for each in alive])"))
    assert report == "1 1 0 0 1 1\n"

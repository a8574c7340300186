from importlib import import_module

import matplotlib
import pytest
from cycler import cycler

from aoc_helpers import notebook
from aoc_helpers._charts import cost_charts
from aoc_helpers._charts.style import house_style
from aoc_helpers._running.attempt import Attempt
from tests.gallery import ARGUMENTS, draw
from tests.sample_inputs import SOLVERS

GARISH = {
    "axes.facecolor": "black",
    "axes.grid": True,
    "axes.prop_cycle": cycler(color=["red"]),
    "figure.dpi": 30,
    "figure.facecolor": "pink",
    "font.family": "serif",
    "font.size": 30,
    "lines.linewidth": 9,
    "path.sketch": (2, 50, 2),
    "savefig.bbox": "tight",
    "savefig.transparent": True,
    "text.usetex": True,
    "xtick.major.size": 20,
}


def test_every_public_picture_is_in_the_gallery_and_is_tested_against_its_data():
    tests_of = {
        f"notebook.{n}": "_charts.test_cost_charts" for n in notebook.__all__ if "chart" in n
    }
    for puzzle in SOLVERS:
        for kind in ("plots", "explorers", "diagrams"):
            for name in import_module(f"aoc_helpers.{puzzle}.{kind}").__all__:
                tests_of[f"{puzzle}.{kind}.{name}"] = f"{puzzle}.test_{kind}"
    assert tests_of.keys() == ARGUMENTS.keys()
    for name, module in tests_of.items():
        prefix = f"test_{name.rpartition('.')[2]}_"
        assert any(test.startswith(prefix) for test in dir(import_module(f"tests.{module}"))), (
            name
        )


@pytest.mark.parametrize("name", [name for name in ARGUMENTS if ".diagrams." not in name])
def test_a_readers_settings_change_no_picture_and_are_kept(name, monkeypatch):
    monkeypatch.setattr(cost_charts, "timeit", lambda run, number: 0.001)

    monkeypatch.setattr(
        cost_charts, "timed", lambda function, case: (Attempt(0, None, "", []), 1)
    )

    def png():
        return draw(name)._repr_mimebundle_()[0].get("image/png")

    with matplotlib.rc_context(GARISH):
        theirs = matplotlib.rcParams.copy()
        garish = png()
        assert all(matplotlib.rcParams[key] == theirs[key] for key in GARISH)
    assert garish == png()


def test_a_setting_that_the_reader_changes_while_we_draw_is_kept():
    with matplotlib.rc_context():
        with house_style():
            matplotlib.rcParams["font.size"] = 30
        assert matplotlib.rcParams["font.size"] == 30

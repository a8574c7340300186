import matplotlib
import pytest
from cycler import cycler

from slow_to_fast.growth import measuring, timing
from slow_to_fast.running.attempt import Attempt
from tests.gallery import ARGUMENTS, draw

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


QUICK = ["discs.plots.phases", "discs.explorers.phases", "notebook.steps_chart"]


def has_a_chart(name):
    if ".explorers." in name:
        return draw(name).chart is not None
    return ".diagrams." not in name


def assert_settings_change_nothing(name):
    def png():
        if ".explorers." in name:
            return draw(name).children[-1].value
        return draw(name)._repr_mimebundle_()[0]["image/png"]

    with matplotlib.rc_context(GARISH):
        theirs = matplotlib.rcParams.copy()
        garish = png()
        assert all(matplotlib.rcParams[key] == theirs[key] for key in GARISH), name
    assert garish == png(), name


@pytest.mark.parametrize("name", QUICK)
def test_a_readers_settings_change_no_chart_and_are_kept(name):
    assert_settings_change_nothing(name)


@pytest.mark.slow
def test_that_holds_for_every_other_chart(monkeypatch):
    # Otherwise the charts of measured time would differ.
    steady = timing.Timing(Attempt(0, None, "", [], 0.01), [0.01, 0.01])
    monkeypatch.setattr(timing, "timed", lambda _, new_case, __: new_case() and steady)
    monkeypatch.setattr(measuring, "processor_time", lambda: 0)
    for name in filter(has_a_chart, ARGUMENTS.keys() - QUICK):
        assert_settings_change_nothing(name)

OURS = "from aoc_helpers.dice import plots\nplots.steps({'a': {1: 10, 2: 100}})"
THEIRS = """
%config InlineBackend.figure_formats = ["svg", "retina"]
import matplotlib.pyplot as plt
plt.style.use("dark_background")
plt.plot([1, 2]);
"""


def test_a_readers_pyplot_plot_changes_nothing_that_we_show(run_in_kernel):
    (before,) = run_in_kernel(OURS)
    (theirs,) = run_in_kernel(THEIRS)
    (after,) = run_in_kernel(OURS)
    assert "image/svg+xml" in theirs["data"]
    assert (after["data"], after["metadata"]) == (before["data"], before["metadata"])
    assert after["data"]["text/plain"].startswith("Steps against")

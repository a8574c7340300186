"""The lessons' charts of cost against size. They import matplotlib only when they draw."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle
from math import inf
from typing import TYPE_CHECKING, Any

from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PINK, SKY
from slow_to_fast.drawing.style import house_style
from slow_to_fast.growth.timing import TimesBySize
from slow_to_fast.running.attempt import Function
from slow_to_fast.running.copying import GeneratorItems, copy_of
from slow_to_fast.running.growing_sizes import try_growing_sizes
from slow_to_fast.wording import in_brief

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SLOW_SECONDS = 0.04  # a method leaves the timing chart once it takes longer than this
REMEMBERS = " (first calls only:\nit remembers its results)"


@house_style()
def steps_chart(
    counted: Mapping[int, int], predicted: Mapping[int, int], title: str, xlabel: str
) -> "Figure":
    """Chart the steps that were counted at each size, and a dashed line through predictions."""
    from slow_to_fast.drawing.picture import Picture

    picture = Picture(f"Steps against {xlabel}, counted and then extrapolated. {title}.")
    picture.headline(title)
    (ax,) = picture.panels()
    onward = {max(counted): counted[max(counted)], **predicted}
    ax.plot(list(counted), list(map(float, counted.values())), "o-", color=INK, label="counted")
    ax.plot(
        list(onward), list(map(float, onward.values())), "--", color=GREY, label="predicted"
    )
    last = (max(onward), float(onward[max(onward)]))
    ax.plot(*last, "o", color=GREY, markerfacecolor="white")
    text = in_brief(onward[max(onward)])
    ax.annotate(text, last, (-10, 2), textcoords="offset points", ha="right", fontsize=9)
    ax.set(yscale="log", xlabel=xlabel, ylabel="steps (log scale)")
    if max(onward) > 100 * min(counted):
        ax.set(xscale="log", xlabel=f"{xlabel} (log scale)")
    ax.margins(y=0.1)
    ax.legend(frameon=False, fontsize=9, loc="lower right")
    return picture


@house_style()
def timing_chart(
    methods: Mapping[str, Function],
    inputs: Mapping[int, Any],
    title: str,
    xlabel: str,
    crossover: tuple[str, str] | None = None,
) -> "Figure":
    """Time each method on the inputs, smallest first, until it becomes slow.

    Each call gets its own copy of the input. `crossover` names two methods, and marks the size
    from which the second is the faster.
    """
    from matplotlib.ticker import EngFormatter, LogLocator, NullLocator

    from slow_to_fast.drawing.picture import Picture

    inputs = copy_of(dict(inputs), GeneratorItems)  # a generator can be read only once
    timings = {name: _times_until_slow(method, inputs) for name, method in methods.items()}
    picture = Picture(f"Measured time against {xlabel} for each method. {title}.", height=3.6)
    picture.headline(title)
    (ax,) = picture.panels()
    looks = zip(cycle([INK, GOLD, PINK, GREEN, BLUE, ORANGE, SKY, GREY]), cycle("os^DvPX*<"))
    for (name, times), (colour, marker) in zip(timings.items(), looks):
        label = name + (REMEMBERS if times.remembers() else "")
        sizes, took = list(times.to_plot), list(times.to_plot.values())
        ax.plot(sizes, took, color=colour, marker=marker, ms=4, label=label)
    if crossover:
        first, second = (timings[name].to_plot for name in crossover)
        if wins := [size for size in second if second[size] < first.get(size, inf)]:
            label = f"{crossover[1]} beats\n{crossover[0]} from {wins[0]:,}"
            ax.axvline(wins[0], color=GREY, ls=":", label=label)
    ax.set(
        xscale="log", yscale="log", xlabel=f"{xlabel} (log scale)", ylabel="time (log scale)"
    )
    ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if ax.get_xlim()[1] < 2000 else (1,)))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.xaxis.set_minor_locator(NullLocator())
    ax.yaxis.set_major_formatter(EngFormatter(unit="s"))
    ax.grid(alpha=0.25)
    ax.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    return picture


def _times_until_slow(method: Function, inputs: Mapping[int, Any]) -> TimesBySize:
    """A method's time on a copy of the input of each size, smallest first, until it is slow."""
    times = TimesBySize()
    measure = partial(times.measure, method, lambda size: copy_of((inputs[size],)))
    for _, tried in try_growing_sizes(sorted(inputs), measure, SLOW_SECONDS):
        if tried.error and not tried.gave_up:
            raise tried.error
    return times

"""Charts of cost against size: counted steps, and measured time."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle
from math import inf
from timeit import timeit
from typing import Any

from matplotlib.ticker import EngFormatter, LogLocator, NullLocator

from aoc_helpers._display.picture import Picture
from aoc_helpers._display.style import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PINK,
    SKY,
    house_style,
)
from aoc_helpers._feedback.budget import OverBudgetError
from aoc_helpers._feedback.long_numbers import in_brief

PATIENCE_SECONDS = 0.08


@house_style()
def steps_chart(
    counted: Mapping[int, int], predicted: Mapping[int, int], title: str, xlabel: str
) -> Picture:
    """Counted steps as dots, and a dashed line on to the last prediction."""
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
    methods: Mapping[str, Callable[[Any], object]],
    inputs: Mapping[int, Any],
    title: str,
    xlabel: str,
    crossover: tuple[str, str] | None = None,
) -> Picture:
    """Time each method on the inputs, smallest first, until it becomes slow.

    `crossover` names two methods, and marks the size from which the second is the faster.
    """
    picture = Picture(f"Measured time against {xlabel} for each method. {title}.", height=3.6)
    picture.headline(title)
    (ax,) = picture.panels()
    looks = zip(cycle([INK, GOLD, PINK, GREEN, BLUE, ORANGE, SKY, GREY]), cycle("os^DvPX*<"))
    measured = {name: measure(method, inputs) for name, method in methods.items()}
    for (name, seconds), (colour, marker) in zip(measured.items(), looks):
        ax.plot(
            list(seconds), list(seconds.values()), color=colour, marker=marker, ms=4, label=name
        )
    if crossover:
        first, second = (measured[name] for name in crossover)
        if wins := [size for size in second if second[size] < first.get(size, inf)]:
            ax.axvline(
                wins[0],
                color=GREY,
                ls=":",
                label=f"{crossover[1]} beats\n{crossover[0]} from {wins[0]:,}",
            )
    ax.set(
        xscale="log", yscale="log", xlabel=f"{xlabel} (log scale)", ylabel="time (log scale)"
    )
    ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if max(inputs) <= 1000 else (1,)))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.xaxis.set_minor_locator(NullLocator())
    ax.yaxis.set_major_formatter(EngFormatter(unit="s"))
    ax.grid(alpha=0.25)
    ax.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    return picture


def measure(method: Callable[[Any], object], inputs: Mapping[int, Any]) -> dict[int, float]:
    seconds = {}
    for size in sorted(inputs):
        run = partial(method, inputs[size])
        try:
            seconds[size] = timeit(run, number=1)
        except OverBudgetError:
            break
        if seconds[size] > PATIENCE_SECONDS:
            break
        seconds[size] = min(seconds[size], timeit(run, number=1), timeit(run, number=1))
    return seconds

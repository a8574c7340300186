"""Charts of cost against size: counted steps, and measured time."""

from collections.abc import Mapping
from itertools import cycle
from math import inf, log10
from textwrap import fill

from matplotlib.axes import Axes
from matplotlib.ticker import EngFormatter, LogLocator, NullLocator

from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PINK, SKY
from slow_to_fast.drawing.picture import Picture
from slow_to_fast.drawing.style import house_style
from slow_to_fast.growth.fitting import fit
from slow_to_fast.growth.measuring import Measurements
from slow_to_fast.growth.timing import TimesBySize
from slow_to_fast.wording import duration, in_brief, power_of_ten

REMEMBERS = " (first calls only:\nit remembers its results)"


@house_style()
def draw_steps(
    counted: Mapping[int, int], predicted: Mapping[int, int], title: str, xlabel: str
) -> Picture:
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
def draw_timings(
    timings: Mapping[str, TimesBySize],
    title: str,
    xlabel: str,
    crossover: tuple[str, str] | None,
) -> Picture:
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


@house_style()
def draw_growth(name: str, measured: Measurements, forecast: int | None) -> Picture:
    # nbval compares the alt text with the stored one, so it holds nothing that was measured.
    picture = Picture(f"Measured time against size for {name}, with its growth in words.", 3.6)
    (ax,) = picture.panels()
    points = [(log10(n), log10(took)) for n, took in measured.times.to_plot.items()]
    ax.plot(*zip(*points), "o-", color=INK, ms=4)
    findings = _describe_growth(ax, name, measured, forecast)
    low, high = ax.get_ylim()
    ax.set_ylim(min(low, high - 1.5), max(high, low + 1.5))  # or noise would look like growth
    picture.headline("\n".join(fill(finding, 88) for finding in findings if finding))
    ax.set(xlabel="size, n (log scale)", ylabel="time (log scale)")
    ax.xaxis.set_major_formatter(
        lambda log, _: f"{10**log:,.0f}" if 0 <= log < 4 else power_of_ten(log)
    )
    ax.yaxis.set_major_formatter(lambda exponent, _: duration(exponent))
    ax.grid(alpha=0.25)
    return picture


def _describe_growth(
    ax: Axes, name: str, measured: Measurements, forecast: int | None
) -> list[str]:
    """The sentences of the title. If they hold a forecast, it is drawn as well."""
    if measured.times.remembers():
        return [
            f"{name} remembers its results: a second call is far quicker than the first",
            "No forecast: each time depends on the calls before it. To get one, start each call"
            " with nothing remembered, as by emptying your dictionary",
        ]
    growth, last = fit(measured.seconds), max(measured.seconds)
    stop = "passes Python's limit on recursion" if measured.too_deep else "cannot be timed"
    no_forecast = f"No forecast: at n = {in_brief(measured.unfinished)} it {stop}"
    if growth.may_be_flat and measured.unfinished > last:  # so it cannot truly be flat
        doubt = f"We cannot tell how {name} grows. Does it remember earlier results?"
        return [doubt, no_forecast]
    words = f"The time of {name} {growth.words}"
    if measured.too_deep:
        return [words, no_forecast]
    if not forecast:
        return [words]
    onward = [last + (forecast - last) * k**4 // 50**4 for k in range(51)]
    for curve in growth.curves:
        # Past the age of the universe, a line would only squash the measurements flat.
        shown = [(log10(n), log) for n in onward if (log := curve.log_cost(n)) < 20]
        ax.plot(*zip(*shown), "--", color=GREY)
    wait = f"Forecast for n = {in_brief(forecast)}: {growth.forecast(forecast, duration)}"
    return [words, wait, measured.memory_warning(forecast)]

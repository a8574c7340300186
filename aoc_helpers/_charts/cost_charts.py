"""Charts of cost against size: counted steps, and measured time."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle
from math import inf, log10
from time import perf_counter
from timeit import timeit
from typing import Any

from matplotlib.ticker import EngFormatter, LogLocator, NullLocator

from aoc_helpers._charts.picture import Picture
from aoc_helpers._charts.style import house_style
from aoc_helpers._checks.compare import new_case
from aoc_helpers._checks.growth import fit, timed
from aoc_helpers._films.colours import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PINK, SKY
from aoc_helpers._running.budget import OverBudgetError
from aoc_helpers._running.guard import TooLongError
from aoc_helpers._wording import duration, in_brief, power_of_ten
from aoc_helpers.errors import InputError

PATIENCE_SECONDS = 0.04
LARGEST_SIZE = 10**9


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
        except (OverBudgetError, TooLongError):
            break
        if seconds[size] > PATIENCE_SECONDS:
            break
        for _ in range(2 if seconds[size] < PATIENCE_SECONDS / 4 else 0):  # noise matters here
            seconds[size] = min(seconds[size], timeit(run, number=1))
    return seconds


@house_style()
def _growth_picture(
    name: str, seconds: dict[int, float], forecast: int | None, too_deep: int = 0
) -> Picture:
    growth, last = fit(seconds), max(seconds)
    # The alt text is stored and compared, so it holds nothing that was measured.
    picture = Picture(f"Measured time against size for {name}, with its growth in words.")
    finding = f"The time of {name} {growth.grows}"
    (ax,) = picture.panels()
    ax.plot(
        [log10(n) for n in seconds],
        [log10(took) for took in seconds.values()],
        "o-",
        color=INK,
        ms=4,
    )
    if too_deep:
        finding += f"\nNo forecast: at n = {too_deep:,} it passes Python's limit on recursion"
    elif forecast:
        finding += (
            f"\nForecast for n = {in_brief(forecast)}: about"
            f" {duration(growth.log_seconds(forecast))}"
        )
        onward = [last + (forecast - last) * k**4 // 50**4 for k in range(51)]
        # Beyond the age of the universe the line would only flatten the measurements.
        shown = [(log10(n), log) for n in onward if (log := growth.log_seconds(n)) < 20]
        ax.plot(*zip(*shown), "--", color=GREY)
    low, high = ax.get_ylim()
    ax.set_ylim(min(low, high - 1.5), max(high, low + 1.5))  # or noise would look like growth
    picture.headline(finding)
    ax.set(xlabel="size, n (log scale)", ylabel="time (log scale)")
    ax.xaxis.set_major_formatter(
        lambda log, _: f"{10**log:,.0f}" if 0 <= log < 4 else power_of_ten(log)
    )
    ax.yaxis.set_major_formatter(lambda exponent, _: duration(exponent))
    ax.grid(alpha=0.25)
    return picture


def growth_chart(
    function: Callable[..., Any], make_input: Callable[[int], Any], forecast: int | None = None
) -> Picture:
    """Time `function` at growing sizes: how does it grow, and how long would `forecast` take?

    `make_input(size)` returns its argument, or a tuple if it takes several.
    """
    seconds: dict[int, float] = {}
    size, took = 1, 0.0
    while size <= LARGEST_SIZE:
        began, before = perf_counter(), took
        tried, took = timed(function, partial(new_case, function, make_input, size))
        if len(seconds) > 3 and (tried.gave_up or isinstance(tried.error, RecursionError)):
            break
        if tried.gave_up:
            raise InputError(f"it gave no answer at size {size}: is there an endless loop?")
        if tried.error:
            tried.error.add_note(f"The size was {size}.")
            raise tried.error
        seconds[size] = took
        if len(seconds) > 3 and (took > PATIENCE_SECONDS or perf_counter() - began > 0.5):
            break
        is_steep = took > 1e-4 and took > 3 * before  # a long stride could now cost hours
        size += max(1, size // 8 if is_steep else size // 3 if size < 100 else size)
    too_deep = size if isinstance(tried.error, RecursionError) else 0
    return _growth_picture(
        getattr(function, "__name__", "the function"), seconds, forecast, too_deep
    )

"""The `growth_chart` tool. It imports matplotlib only when it draws."""

from collections.abc import Iterable
from math import log10
from textwrap import fill
from typing import TYPE_CHECKING, Any

from slow_to_fast.drawing.colours import GREY, INK
from slow_to_fast.drawing.style import house_style
from slow_to_fast.growth.fitting import fit
from slow_to_fast.growth.measuring import Measurements
from slow_to_fast.running.attempt import Function
from slow_to_fast.running.input_maker import MakeInput
from slow_to_fast.wording import duration, in_brief, power_of_ten

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@house_style()
def growth_chart(
    function: Function,
    make_input: MakeInput,
    forecast: int | None = None,
    sizes: Iterable[int] | None = None,
) -> "Figure":
    """Time `function` at growing sizes: how does it grow, and how long would `forecast` take?

    `make_input(size)` returns its argument, or a tuple if it takes several. Unless you give
    `sizes`, they grow until one call takes about a tenth of a second.
    """
    from slow_to_fast.drawing.picture import Picture

    name = getattr(function, "__name__", "the function")
    measured = Measurements(function, make_input, sizes)
    # nbval compares the alt text with the stored one, so it holds nothing that was measured.
    picture = Picture(f"Measured time against size for {name}, with its growth in words.", 3.6)
    (ax,) = picture.panels()
    points = [(log10(n), log10(took)) for n, took in measured.times.to_plot.items()]
    ax.plot(*zip(*points), "o-", color=INK, ms=4)
    findings = _findings(ax, name, measured, forecast)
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


def _findings(ax: Any, name: str, measured: Measurements, forecast: int | None) -> list[str]:
    """The sentences of the title. If they hold a forecast, it is drawn as well."""
    if measured.times.remembers():
        return [
            f"{name} remembers its results: a second call is far quicker than the first",
            "No forecast: each time depends on the calls before it. To get one, start each call"
            " with nothing remembered, as by emptying your dictionary",
        ]
    growth, last = fit(measured.seconds), max(measured.seconds)
    stop = "we reach Python's limit on recursion" if measured.too_deep else "it cannot be timed"
    no_forecast = f"No forecast: at n = {in_brief(measured.unfinished)} {stop}"
    if growth.may_be_flat and measured.unfinished > last:  # it may only look flat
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
    return [words, wait]

"""The `growth_chart` tool. It imports matplotlib only when it draws."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from slow_to_fast.growth.measuring import Measurements
from slow_to_fast.running.attempt import Function
from slow_to_fast.running.input_maker import MakeInput

if TYPE_CHECKING:
    from matplotlib.figure import Figure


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
    from slow_to_fast.growth.charts import draw_growth

    name = getattr(function, "__name__", "the function")
    return draw_growth(name, Measurements(function, make_input, sizes), forecast)

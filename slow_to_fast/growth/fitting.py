"""Which kinds of growth fit some measured costs, and what they forecast for a larger size."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import exp, expm1, log, log1p, log10
from typing import NamedTuple

LogCost = Callable[[int], float]  # from a size to the logarithm of a cost, which may be vast

FLAT = "hardly at all"
POWERS = {0.5: "√n", 1: "n", 2: "n²", 3: "n³", 4: "n⁴", 5: "n⁵"}
WIDEST_RATIO = 1000  # we fit the sizes whose cost is within this many times the last one's
# Large inputs outgrow the processor's cache, which can look like a very slow exponential. A
# true one is steeper than this, which doubles the cost for about each 700 added to n.
LOWEST_RATE = 0.001
# The fixed costs to try, each as a multiple of the growing cost at the smallest size.
FIXED_COSTS = [0.0, *(0.03 * 1.4**n for n in range(40))]
# A misfit is the typical error of a curve, as a logarithm: 0.1 is about 10%.
NOISE_MISFIT, TIMES_THE_BEST, POOR_MISFIT = 0.04, 1.5, 0.35


class Curve(NamedTuple):
    """One kind of growth, fitted to the measured costs."""

    words: str  # they follow "grows", as in "grows as about n²"
    misfit: float
    log_cost: LogCost  # in base 10


class Growth(NamedTuple):
    curves: list[Curve]  # each kind that fits about as well as the best, gentlest first

    @property
    def words(self) -> str:
        """Such as "grows as about n²". They admit it if more than one kind fits, or none."""
        kinds = [curve.words for curve in self.curves]
        if len(kinds) > 2:
            return f"grows at least {kinds[0]}, and at most {kinds[-1]}; we cannot tell which"
        if len(kinds) == 2:
            return f"grows {kinds[0]}, or else {kinds[1]}; we cannot tell which"
        if self.curves[0].misfit > POOR_MISFIT:
            return f"grows unevenly, so we are unsure; at a guess, {kinds[0]}"
        return f"grows {kinds[0]}"

    @property
    def may_be_flat(self) -> bool:
        return self.curves[0].words == FLAT

    def forecast(self, size: int, in_words: Callable[[float], str]) -> str:
        """One figure, or a range. `in_words` turns the logarithm of a cost into words."""
        logs = [curve.log_cost(size) for curve in self.curves]
        low, high = in_words(min(logs)), in_words(max(logs))
        return f"about {low}" if low == high else f"between {low} and {high}"


def fit(costs: Mapping[int, float], too_small: float = 2e-5) -> Growth:
    """Fit each kind of growth to the largest sizes, where smaller terms matter least.

    Differences of under `too_small` are mostly noise, so we add that to every cost.
    """
    sizes = sorted(size for size in costs if size > 0)
    last = sizes[-1]
    padded = {size: costs[size] + too_small for size in sizes}
    recent = sum(WIDEST_RATIO * cost >= padded[last] for cost in padded.values())
    logs = {size: log(padded[size]) for size in sizes[-max(4, recent) :]}
    is_level = max(logs.values()) - min(logs.values()) < log(4)
    if is_level and last >= 1000 * min(logs):
        return Growth([Curve(FLAT, 0, lambda _: log10(costs[last]))])
    curves = [_best_curve(shapes, logs, costs[last]) for shapes in _kinds(logs)]
    good_enough = TIMES_THE_BEST * min(curve.misfit for curve in curves) + NOISE_MISFIT
    return Growth([curve for curve in curves if curve.misfit <= good_enough])


def _kinds(logs: dict[int, float]) -> Iterator[dict[LogCost, str]]:
    """For each kind of growth, gentlest first, the shapes to try and the words for each."""
    yield {lambda _: 0.0: FLAT}
    yield {lambda n: log(log(n + 1)): "as about log n"}
    for power, name in POWERS.items():
        yield {partial(lambda power, n: power * log(n), power): f"as about {name}"}
    # The true rate is near that of the last few steps. At a very low rate an exponential is
    # just a straight line, so we try only rates at which it has begun to curve.
    sizes = list(logs)
    start, last = sizes[max(0, len(sizes) - 4)], sizes[-1]
    guess = (logs[last] - logs[start]) / (last - start)
    nearby = (guess * 1.02**n for n in range(-25, 26))
    if rates := [rate for rate in nearby if rate >= max(LOWEST_RATE, 3 / last)]:
        yield {partial(_exponential, rate): _exponential_words(rate) for rate in rates}


def _exponential(rate: float, size: int) -> float:
    """The logarithm of the cost of `size` steps, if each costs e**rate times the last."""
    exponent = rate * min(size, 10**100)
    return exponent + log(-expm1(-exponent))


def _exponential_words(rate: float) -> str:
    if rate < 0.02:
        return f"exponentially, doubling for each {log(2) / rate:,.0f} added to n"
    return f"exponentially, by about {exp(rate):,.3g} times for each 1 added to n"


def _best_curve(shapes: dict[LogCost, str], logs: dict[int, float], last_cost: float) -> Curve:
    """Of these shapes, with any fixed cost added, the one that runs closest to the points."""
    first, last = min(logs), max(logs)

    def height(shape: LogCost, fixed: float, size: int) -> float:
        growing = shape(size) - shape(first)
        return growing + log1p(fixed * exp(min(100, -growing)))

    def misfit(shape: LogCost, fixed: float) -> float:
        gaps = [cost - height(shape, fixed, size) for size, cost in logs.items()]
        middle = sum(gaps) / len(gaps)
        return float((sum((gap - middle) ** 2 for gap in gaps) / len(gaps)) ** 0.5)

    choices = ((shape, fixed) for shape in shapes for fixed in FIXED_COSTS)
    shape, fixed = min(choices, key=lambda choice: misfit(*choice))

    def log_cost(size: int) -> float:
        rise = height(shape, fixed, max(1, size)) - height(shape, fixed, last)
        return log10(last_cost) + rise / log(10)

    return Curve(shapes[shape], misfit(shape, fixed), log_cost)

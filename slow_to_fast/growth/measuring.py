"""Measuring a reader's function at growing sizes, for `growth_chart`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from slow_to_fast.errors import ArgumentError
from slow_to_fast.growth.timing import CLEAR_SECONDS, TimesBySize
from slow_to_fast.running.attempt import Attempt, Case, Function, attempt
from slow_to_fast.running.copying import copy_of
from slow_to_fast.running.growing_sizes import try_growing_sizes
from slow_to_fast.running.input_maker import MakeInput, are_several_arguments, seeded
from slow_to_fast.running.meters import processor_time

FEWEST_SIZES, LARGEST_SIZE = 3, 10**9
FIRST_SIZES = range(1, 21)  # a function may need up to 20 items before it works at all
# We stop at a size that takes the first of these. Later sizes are cut off at the second.
ENOUGH_SECONDS, MOST_SECONDS = 0.1, 3.0


class Measurements:
    """Times a function at the given sizes. If those are None, it chooses the sizes."""

    def __init__(
        self, function: Function, make_input: MakeInput, sizes: Iterable[int] | None
    ) -> None:
        self._function, self._make_input = function, make_input
        self.times = TimesBySize()
        self.seconds = self.times.best  # at each size that the function finished
        self.unfinished = 0  # the last size that it could not finish, if any
        self.too_deep = False  # whether that was because of Python's limit on recursion
        self._making_seconds: dict[int, float] = {}  # how long each size's input takes to make
        given = None if sizes is None else sorted(set(sizes))
        samples = (attempt(seeded, (make_input, n)) for n in given or FIRST_SIZES)
        made = (sample.result for sample in samples if not sample.error)
        self._unpacks = are_several_arguments(function, islice(made, 6))
        if given is not None:
            self._use_sizes(given)
        elif first := self._time_the_first_size():
            # A cost that every size has must not hide the growth, so we go well past it.
            self._go_on_to_larger_sizes(max(ENOUGH_SECONDS, 10 * first))
        if len(self.seconds) < FEWEST_SIZES:
            raise ArgumentError(
                f"It takes {FEWEST_SIZES} sizes above 0 to see how a time grows, and this"
                f" finished {len(self.seconds)}. Is there a loop that never ends? If it is only"
                " slow, give smaller `sizes`."
            )

    def _case(self, size: int) -> Case:
        began = processor_time()
        made = copy_of(seeded(self._make_input, size))  # it may hand out the same list twice
        self._making_seconds[size] = processor_time() - began
        return tuple(made) if self._unpacks else (made,)

    def _measure(self, size: int, limit: float | None = None) -> Attempt:
        """Record the time at one size. Raises the reader's error, if that is a true fault."""
        tried = self.times.measure(self._function, self._case, size, limit)
        if tried.error:
            self.unfinished = size
        if isinstance(tried.result, Iterator):
            raise ArgumentError(
                "This function returns a generator, which does no work until it is read, so"
                " there is nothing to time. Chart `lambda x: list(your_function(x))` instead."
            )
        if isinstance(tried.error, RecursionError) and len(self.seconds) >= FEWEST_SIZES:
            self.too_deep = True
        elif tried.error and not tried.gave_up:
            tried.error.add_note(f"The size was {size}.")
            raise tried.error
        return tried

    def _use_sizes(self, sizes: list[int]) -> None:
        for size in sizes:
            if size > 0 and self._measure(size).error:
                return
        # If the cell is being run again, a function may remember all of the given sizes. Only
        # a larger size can show that.
        if len(self.seconds) >= FEWEST_SIZES and self.times.first[sizes[-1]] < CLEAR_SECONDS:
            with suppress(Exception):  # the reader never promised that other sizes would work
                self._go_on_to_larger_sizes(CLEAR_SECONDS)

    def _time_the_first_size(self) -> float | None:
        """The seconds at the first size that raises no error, or None if it is too slow."""
        for size in FIRST_SIZES:
            with suppress(Exception):
                self._measure(size)
                break
        else:
            self._measure(size)  # no size works, so this time we let the error through
        return self.seconds.get(size)

    def _go_on_to_larger_sizes(self, enough_seconds: float, stride: int = 1) -> None:
        sizes, fewest = self._larger_sizes(stride), FEWEST_SIZES + 1 - len(self.seconds)
        for size, tried in try_growing_sizes(sizes, self._try_larger, enough_seconds, fewest):
            last = max(self.seconds)
            was_quick = self.seconds[last] < ENOUGH_SECONDS / 10
            # If it has become steep all at once, approach that size in shorter strides.
            if tried.error and was_quick and size - last >= 4 and not self.too_deep:
                self._go_on_to_larger_sizes(enough_seconds, stride=(size - last) // 4)

    def _larger_sizes(self, stride: int) -> Iterator[int]:
        """Sizes that each about double the time, whether it grows gently or steeply."""
        size = max(self.seconds)
        while size + stride <= LARGEST_SIZE:
            before, size = self.seconds[size], size + stride
            yield size
            rise = (self.seconds[size] + 1e-5) / (before + 1e-5)
            if rise < 1.8:
                stride = min(2 * stride, size)
            elif rise > 3:
                stride = max(1, stride // 2)

    def _try_larger(self, size: int) -> Attempt:
        """Making the input may be the slow part, so the growth in that time counts too."""
        tried = self._measure(size, MOST_SECONDS if len(self.seconds) >= FEWEST_SIZES else None)
        making = self._making_seconds.get(size, 0) - 2 * min(self._making_seconds.values())
        return tried._replace(seconds=max(tried.seconds, making))

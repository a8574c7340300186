"""A check for any puzzle: the reader's fast function, against the reader's slow one."""

from collections.abc import Iterable
from functools import partial, wraps
from inspect import unwrap
from typing import Any

from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import fail, short_repr, what_went_wrong
from slow_to_fast.comparing.pasting import argument_names, call_as_code, verified_code
from slow_to_fast.comparing.verdicts import judging
from slow_to_fast.errors import ArgumentError, CheckError
from slow_to_fast.running.attempt import Attempt, Case, Function, attempt
from slow_to_fast.running.copying import GeneratorItems, copy_of
from slow_to_fast.running.growing_sizes import try_growing_sizes
from slow_to_fast.running.input_maker import MakeInput, are_several_arguments, seeded
from slow_to_fast.wording import say

USUAL_SIZES = range(1, 11)
LARGER_SIZES = [12, 14, 16, 20, 24, 28, 32, 40, 50, 60, 80, 100, 130, 160, 200, 300, 500, 1000]
LARGER_TRIES, ENOUGH_SECONDS, MOST_SECONDS = 3, 0.1, 2.0
LONGEST_CASE = 50_000  # in characters


def compare(
    fast: Function,
    slow: Function,
    make_input: MakeInput,
    sizes: Iterable[int] = USUAL_SIZES,
    tries: int = 20,
) -> None:
    """Compare `fast` with `slow` on `tries` inputs of each size, and show the smallest failure.

    `make_input(size)` returns their argument, or a tuple if they take several. It may use the
    `random` module or `np.random`, which are seeded so that every run is the same. Unless you
    give `sizes`, a few larger inputs follow, for as long as `slow` can do them quickly.
    """
    arguments = {"slow": slow, "make_input": make_input, "sizes": sizes, "tries": tries}
    with judging(fast, compare, arguments):
        comparison = _Comparison(fast, slow, make_input, sorted(sizes), tries)
        say(comparison.run(tries_larger_sizes=sizes is USUAL_SIZES))


class _Comparison:
    """One call of `compare`, and how far it has got."""

    def __init__(
        self, fast: Function, slow: Function, maker: MakeInput, sizes: list[int], tries: int
    ) -> None:
        if not sizes or tries < 1:
            raise ArgumentError("`sizes` or `tries` leaves nothing to compare")
        self._fast, self._slow, self._tries = _on_a_copy(fast), _on_a_copy(slow), tries
        self._readers_names = getattr(unwrap(maker), "__globals__", {})
        # A generator draws its random numbers as it is read, so it is copied while seeded.
        self._make = partial(seeded, lambda size: copy_of(maker(size), GeneratorItems))
        seeds = range(tries)
        self._inputs = {size: [self._make(size, seed) for seed in seeds] for size in sizes}
        every_input = (made for inputs in self._inputs.values() for made in inputs)
        self._unpacks = are_several_arguments(slow, every_input)
        self._agreed: list[int] = []  # the sizes at which every input has been tried
        self._cases_passed, self._has_a_result = 0, False

    def run(self, tries_larger_sizes: bool) -> str:
        """Returns the words for a pass. A failure raises CheckError."""
        unfinished = self._try_given_sizes()
        if not self._has_a_result:
            raise CheckError("✗ Both gave None, which proves nothing. Is a `return` missing?")
        first, last = self._agreed[0], self._agreed[-1]
        sizes = f"size {first}" if first == last else f"sizes {first} to {last}"
        words = f"✓ Agrees with the slow one, for {sizes}, on all {self._cases_passed} cases."
        if tries_larger_sizes and not unfinished:
            self._try_larger_sizes()  # how far this gets depends on the machine
        return words + unfinished

    def _slow_results(self, inputs: list[Any]) -> list[tuple[Case, Any]]:
        """The case that each input stands for, and the slow one's result on it."""
        cases = (tuple(made) if self._unpacks else (made,) for made in inputs)
        return [(case, self._slow(*case)) for case in cases]

    def _judge(self, size: int, results: list[tuple[Case, Any]]) -> None:
        """Raise CheckError unless the fast one gives each of the slow one's results."""
        for case, expected in results:
            tried = attempt(self._fast, case)
            if faults := what_went_wrong(tried, expected):
                if not tried.error:
                    self._refuse_a_changing_result(case, expected)
                names = argument_names(self._slow, len(case))
                codes = dict(zip(names, verified_code(case, self._readers_names)))
                fail(tried, [*call_as_code(self._fast, codes, tried.gave_up), *faults])
            self._cases_passed += 1
            self._has_a_result |= expected is not None
        self._agreed.append(size)

    def _refuse_a_changing_result(self, case: Case, expected: Any) -> None:
        """The fast one cannot be blamed if the slow one does not even agree with itself."""
        again = attempt(self._slow, case)
        if not again.error and first_difference(again.result, expected):
            raise CheckError(
                "✗ We cannot judge the fast one, since the slow one disagrees with itself.\n\n"
                f"given:    {', '.join(map(short_repr, case))}\n"
                f"it gave:  {short_repr(expected)}\n"
                f"and then: {short_repr(again.result)}\n\n"
                "Does it keep something between calls, such as a global list, or use random\n"
                "numbers? If those two results look the same, return plain numbers or lists."
            )

    def _try_given_sizes(self) -> str:
        """Returns a sentence if the slow one could not finish them."""
        for size, inputs in self._inputs.items():
            tried = attempt(self._slow_results, (inputs,))
            if tried.gave_up and self._agreed:
                return f"\nThe slow one could not finish size {size}, so we stopped there."
            if tried.error:
                raise tried.error
            self._judge(size, tried.result)
        return ""

    def _try_larger_sizes(self) -> None:
        def try_slow(size: int) -> Attempt:
            return attempt(self._results_at_larger, (size,), MOST_SECONDS)

        # The first size has been tried before. It is here to show if we can afford more.
        sizes = [self._agreed[-1], *LARGER_SIZES]
        try:
            for size, tried in try_growing_sizes(sizes, try_slow, ENOUGH_SECONDS):
                if not tried.error:
                    self._judge(size, tried.result)
        except CheckError as failure:
            if not isinstance(failure.__cause__, RecursionError):  # too deep is not wrong
                raise

    def _results_at_larger(self, size: int) -> list[tuple[Case, Any]]:
        seeds = range(self._tries, self._tries + LARGER_TRIES)
        inputs = [self._make(size, seed) for seed in seeds]
        if len(repr(inputs[0])) > LONGEST_CASE:
            raise ArgumentError("this input is too long to show in a report")
        return self._slow_results(inputs)


def _on_a_copy(function: Function) -> Function:
    """Wrap a function to copy its input and result, so that no later call can change them."""

    @wraps(function)
    def copying(*case: Any) -> Any:
        try:
            return copy_of(function(*copy_of(case)), generators_as=list)
        except Exception as error:
            error.add_note(f"It was given: {', '.join(map(short_repr, case))}")
            raise

    return copying

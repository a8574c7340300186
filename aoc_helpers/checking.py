"""Comparing a function from a notebook cell with the reference, smallest case first."""

import _thread
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import signature
from pprint import pformat
from typing import Any

from aoc_helpers.diagnosis import Mistake
from aoc_helpers.errors import PlainError

PATIENCE_SECONDS = 10.0

Case = tuple[Any, ...]


class CheckError(PlainError, AssertionError):
    """A function disagrees with the reference."""


@dataclass(frozen=True)
class Check:
    reference: Callable[..., Any]
    cases: Sequence[Case]
    mistakes: Sequence[Mistake] = ()
    try_mistake: Callable[..., Any] = (
        Mistake.__call__
    )  # given a mistake, then a case's arguments

    def __call__(self, function: Callable[..., Any]) -> None:
        """Print one line if `function` is right or not yet written; raise if it is wrong."""
        for case in sorted(self.cases, key=lambda case: len(repr(case))):
            expected = self.reference(*case)
            try:
                with _time_limit():
                    actual = function(*case)
            except NotImplementedError:
                print(
                    "Waiting for your code: replace `raise NotImplementedError` and run again."
                )
                return
            except Exception as error:
                outcome = f"{type(error).__name__}: {error}"
                raise CheckError(self._report(case, expected, outcome)) from error
            if actual != expected:
                report = self._report(case, expected, repr(actual))
                raise CheckError(report + self._name_the_bug(function, case, actual))
        print(f"✓ Agrees with the reference on all {len(self.cases)} cases.")

    def _report(self, case: Case, expected: Any, outcome: str) -> str:
        names = signature(self.reference).parameters
        arguments = [f"{name} = {pformat(value)}" for name, value in zip(names, case)]
        lines = ["✗ The smallest of our cases on which it fails:", "", *arguments, ""]
        return "\n".join([*lines, f"expected: {expected!r}", f"actual:   {outcome}"])

    def _name_the_bug(self, function: Callable[..., Any], failing: Case, actual: Any) -> str:
        suspects = [
            wrong for wrong in self.mistakes if self.try_mistake(wrong, *failing) == actual
        ]
        # On one tiny case many bugs agree by chance, so a suspect must fit the others too.
        for case in self.cases if suspects else ():
            try:
                with _time_limit():
                    actual = function(*case)
            except TimeoutError:
                break
            except Exception:
                continue
            suspects = [s for s in suspects if self.try_mistake(s, *case) in (actual, None)]
        if not suspects:
            return ""
        return "\n".join(["\n\nIt behaves like this mistake:", *map(str, suspects)])


@contextmanager
def _time_limit() -> Iterator[None]:
    """Stop a loop that never ends. A timer, because Windows has no alarm signal."""
    expired = threading.Event()

    def interrupt() -> None:
        expired.set()
        _thread.interrupt_main()

    timer = threading.Timer(PATIENCE_SECONDS, interrupt)
    if threading.current_thread() is threading.main_thread():
        timer.start()
    try:
        yield
    except KeyboardInterrupt:
        if not expired.is_set():
            raise
        raise TimeoutError(f"no answer after {PATIENCE_SECONDS:g} seconds") from None
    finally:
        timer.cancel()

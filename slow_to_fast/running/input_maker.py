"""Turning what a reader's `make_input(size)` returns into the arguments of a call."""

import random
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from inspect import signature
from typing import Any

MakeInput = Callable[[int], Any]


def seeded(make_input: MakeInput, size: int, seed: int = 0) -> Any:
    """The same input on every run. The reader's own random numbers are left as they were."""
    numpy = sys.modules.get("numpy")  # it is slow to import, so we leave that to the reader
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        random.seed(f"{size} {seed}")
        if numpy:
            afterwards.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(list(f"{size} {seed}".encode()))
        made = make_input(size)
    if not numpy and "numpy" in sys.modules:  # `make_input` has only just imported it
        return seeded(make_input, size, seed)
    return made


def are_several_arguments(function: Callable[..., Any], inputs: Iterable[Any]) -> bool:
    """Is each input a tuple of the function's arguments, and not just its first argument?

    All of them must fit, since a tuple of numbers may have the right length by chance.
    """
    try:
        parameters = signature(function)
        parameters.bind_partial(1, 2)  # a function of one argument always gets the whole tuple
        return all(isinstance(made, tuple) and parameters.bind(*made) for made in inputs)
    except (TypeError, ValueError):  # they do not fit, or it is a built-in with no signature
        return False

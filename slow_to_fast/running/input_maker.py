"""Turning what a reader's `make_input(size)` returns into the arguments of a call."""

import random
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from inspect import Parameter, signature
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
        parameters = signature(function).parameters.values()
    except ValueError:  # some built-ins have no signature
        return False
    by_position = [p for p in parameters if p.kind <= Parameter.POSITIONAL_OR_KEYWORD]
    needed = sum(p.default is Parameter.empty for p in by_position)
    takes_any = any(p.kind is Parameter.VAR_POSITIONAL for p in parameters)
    if len(by_position) < 2 and not takes_any:
        return False
    return all(
        isinstance(made, tuple)
        and len(made) >= needed
        and (takes_any or len(made) <= len(by_position))
        for made in inputs
    )

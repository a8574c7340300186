"""Turning what a reader's `make_input(size)` returns into the arguments of a call."""

import random
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from inspect import Parameter, signature
from itertools import islice
from typing import Any

from aoc_helpers.errors import InputError

MakeInput = Callable[[int], Any]
LONGEST_GENERATOR = 1_000_000


def seeded(make_input: MakeInput, size: int, seed: int = 0) -> Any:
    """The same input on every run. The reader's own random numbers are left as they were."""
    theirs = random.getstate()
    random.seed(f"{size} {seed}")
    try:
        return make_input(size)
    finally:
        random.setstate(theirs)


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


class _Replay:
    """The items of a generator, which can be read only once. A deep copy is a new iterator."""

    def __init__(self, iterator: Iterator[Any]) -> None:
        self.items = list(islice(iterator, LONGEST_GENERATOR + 1))
        if len(self.items) > LONGEST_GENERATOR:
            raise InputError("make_input gave a generator of over a million items. Give fewer.")

    def __deepcopy__(self, _: object) -> Iterator[Any]:
        return iter(deepcopy(self.items))

    def __repr__(self) -> str:
        return f"iter({self.items!r})"


def copyable(made: Any) -> Any:
    """The same input, changed so that `deepcopy` can give each function a copy of its own."""
    if isinstance(made, Iterator):
        return _Replay(made)
    if type(made) is tuple:
        return tuple(map(copyable, made))
    if type(made) is dict:
        return {key: copyable(value) for key, value in made.items()}
    return made

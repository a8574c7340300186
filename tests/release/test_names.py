"""Every name that release 0.3.0 documented is still public, and still takes its arguments.

`names.json` has each one's parameters, where "..." stands for a default that is a function. It
leaves out the names that were marked as being only for older lessons. Never edit it.
"""

import json
import re
from importlib import import_module
from inspect import isfunction, signature
from operator import attrgetter
from pathlib import Path

import pytest

from aoc_helpers import InputError, __version__, discs, stacks
from aoc_helpers.notebook import Budget

NAMES = json.loads((Path(__file__).with_name("0.3.0") / "names.json").read_bytes())
RELEASED = [
    pytest.param(module, name, parameters, id=f"{module}.{name}")
    for module, names in NAMES.items()
    for name, parameters in names.items()
]


def spelled(parameter):
    if parameter.kind is parameter.VAR_KEYWORD:
        return "**"
    if parameter.kind is parameter.VAR_POSITIONAL:
        return "*"
    assert parameter.kind is not parameter.POSITIONAL_ONLY
    if parameter.default is parameter.empty:
        return parameter.name
    return f"{parameter.name}={'...' if isfunction(parameter.default) else parameter.default}"


@pytest.mark.parametrize(("module", "name", "released"), RELEASED)
def test_a_released_name_is_public_and_takes_its_arguments(module, name, released):
    home = import_module(module)
    assert name.partition(".")[0] in home.__all__
    thing = attrgetter(name)(home)
    if released is not None:
        now = list(signature(thing).parameters.values())
        for was, parameter in zip(released, now[: len(released)], strict=True):
            assert was in (spelled(parameter), parameter.name)  # it may gain a default
        for added in now[len(released) :]:
            assert added.default is not added.empty or added.kind is added.VAR_KEYWORD


def test_released_objects_keep_their_attributes():
    assert re.fullmatch(r"\d+\.\d+\.\d+", __version__)

    with Budget(limit=9) as budget:
        budget.spend(steps=2)
        budget.spend()
    assert (budget.spent, budget.limit) == (3, 9)

    assert issubclass(discs.NeverAlignsError, InputError) and issubclass(InputError, ValueError)
    assert (InputError("cause", 3).line, InputError("cause").line) == (3, None)

    puzzle = stacks.parse("[A]    \n 1   2 \n\nmove 1 from 1 to 2")
    assert puzzle._asdict() == {"stacks": ("A", ""), "moves": ((1, 0, 1),)}
    assert puzzle.moves[0]._fields == ("amount", "source", "target")
    (disc,) = discs.parse("Disc #1 has 7 positions; at time=0, it is at position 2.")
    assert disc._asdict() == {"depth": 1, "size": 7, "start": 2}

"""Every name of release 0.1.0 is still public, and still takes its arguments."""

from importlib import import_module
from inspect import isfunction, signature

import pytest

from aoc_helpers import InputError, discs, stacks
from aoc_helpers.notebook import Budget

CHECK = "function"
WHY_WRONG = {"why_wrong": "puzzle, part, answer"}
# "..." stands for a default that is a function. Never edit an entry: readers' code uses it.
RELEASED = {
    "": {"InputError": "cause, line=None", "stacks": None, "discs": None, "dice": None},
    ".notebook": {
        "Budget": "limit=1000000",
        "in_full": "answer",
        "read_input": "solver, path",
        "steps_chart": "counted, predicted, title, xlabel",
        "timing_chart": "methods, inputs, title, xlabel, crossover=None",
    },
    ".stacks": {
        "parse": "text",
        "history": "puzzle, flips, step=...",
        **dict.fromkeys(["part1", "part2", "to_text"], "puzzle"),
    },
    ".stacks.plots": {
        "both_cranes": "flipped, kept, move=None",
        "filmstrip": "states, moves, flips, path=()",
        "heights": "heights, path=()",
        "quarter_turn": "before, after",
    },
    ".stacks.explorers": {"cranes": "puzzle, step=...", "own_input": "puzzle"},
    ".stacks.checks": dict.fromkeys(
        ["parse", "part1", "part2", "top_crates", "bottom_crates", "undo_all", "weak_crane"],
        CHECK,
    ),
    ".stacks.cases": {"deal": "height, moves=500, stacks=9, seed=0"},
    ".stacks.mistakes": WHY_WRONG,
    ".discs": {
        "NeverAlignsError": "cause, line=None",
        "parse": "text",
        **dict.fromkeys(["part1", "part2", "to_text"], "discs"),
    },
    ".discs.plots": {
        "phases": "discs, press",
        "remainders": "*pairs",
        "sieve": "discs, survivors, seconds",
        "wheels": "discs, press",
    },
    ".discs.explorers": {"sculpture": "discs, solve=...", "own_input": "discs"},
    ".discs.checks": dict.fromkeys(
        ["parse", "part1", "part2", "any_sizes", "slow_fall", "count_presses", "geared"], CHECK
    ),
    ".discs.cases": {"deal": "sizes, seed=0", "primes": "how_many, at_least=2"},
    ".discs.mistakes": WHY_WRONG,
    ".dice": {
        "parse": "text",
        **dict.fromkeys(["part1", "part2", "to_text"], "starts"),
        **dict.fromkeys(["count_wins", "win_probability"], "starts, target=21, sides=3"),
    },
    ".dice.plots": {
        "growth": "censuses",
        "matrix": "turn",
        "race": "scores, repeats_every",
        "rolls": "ways",
        "start_maps": "shares, chances",
        "track": "positions, rolled",
    },
    ".dice.explorers": {
        "universes": "starts",
        "practice": "starts, play=...",
        "own_input": "starts",
    },
    ".dice.checks": {
        **dict.fromkeys(["parse", "part1", "count_wins", "count_wins_tiny"], CHECK),
        **dict.fromkeys(["win_probability", "longest_game", "handicap", "many_players"], CHECK),
    },
    ".dice.mistakes": WHY_WRONG,
}


def spelled(parameter):
    if parameter.kind is parameter.VAR_POSITIONAL:
        return f"*{parameter.name}"
    assert parameter.kind is parameter.POSITIONAL_OR_KEYWORD
    if parameter.default is parameter.empty:
        return parameter.name
    return f"{parameter.name}={'...' if isfunction(parameter.default) else parameter.default}"


@pytest.mark.parametrize(
    ("module", "name"), [(module, name) for module in RELEASED for name in RELEASED[module]]
)
def test_a_released_name_is_public_and_takes_its_arguments(module, name):
    home = import_module(f"aoc_helpers{module}")
    assert name in home.__all__
    thing = getattr(home, name)
    if arguments := RELEASED[module][name]:
        released = arguments.split(", ")
        now = list(signature(thing).parameters.values())
        for was, parameter in zip(released, now[: len(released)], strict=True):
            assert was in (spelled(parameter), parameter.name)  # it may gain a default
        assert all(added.default is not added.empty for added in now[len(released) :])


def test_released_objects_keep_their_attributes():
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

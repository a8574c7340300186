"""Every released name is still public, and still takes its arguments."""

import re
from importlib import import_module
from inspect import isfunction, signature

import pytest

from aoc_helpers import InputError, __version__, discs, stacks
from aoc_helpers.notebook import Budget

CHECK = "function, at_scale=False"  # the second release gave every check this argument
WHY_WRONG = {"why_wrong": "puzzle, part, answer"}
# "..." stands for a default that is a function. Never edit an entry: readers' code uses it.
FIRST_RELEASE = {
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
ADDED_BY_THE_SECOND = {
    ".notebook": {
        "compare": "fast, slow, make_input, sizes=range(1, 11), tries=20",
        "growth_chart": "function, make_input, forecast=None",
        "lesson_input": "solver, path=None",
        "stop_after": "seconds",
    },
    ".practice.checks": {
        **dict.fromkeys(["card_at", "count_routes", "count_snowballs"], CHECK),
        **dict.fromkeys(["display_after", "fewest_dances", "letter_at"], CHECK),
    },
    ".practice.cases": {"giant": "name"},
    ".stacks.diagrams": {
        "handing_on": "moves, states, flips",
        "pop_or_slice": "move, before, after",
        "quarter_turn": "rows, turned",
        "rewind": "moves, states, places, flips",
        "two_cranes": "moves, flipped, kept",
        "undoing": "move, before, after, places",
        "wasted_work": "moves, states, flips",
    },
    ".stacks.explorers": {
        "heights": "puzzle, step=...",
        "own_input": "puzzle=None",
        "starting_stacks": "puzzle",
    },
    ".stacks.checks": {"undo": CHECK},
    ".stacks.cases": {"giant": ""},
    ".discs.diagrams": {
        "counting_back": "size, remainders",
        "euclid": "rectangles",
        "falling": "discs, presses",
        "opening": "discs, presses",
        "sieve": "discs, survivors, seconds",
        "turning_ahead": "discs, positions, press",
        "walk": "sizes, remainders",
    },
    ".discs.explorers": {"own_input": "discs=None", "phases": "discs, solve=..."},
    ".discs.checks": {"merge": CHECK},
    ".dice.plots": {"steps": "counted"},
    ".dice.diagrams": {
        "calls": "pawns, results",
        "flowing": "counts, target",
        "folding": "tree",
        "heaps": "rolls, totals",
        "meeting": "first, second",
        "practice": "starts",
        "repeating": "points, every",
        "splitting": "starts, target, move",
    },
    ".dice.explorers": {"growth": "starts", "odds": "starts", "own_input": "starts=None"},
}
RELEASED = [
    pytest.param(module, name, arguments, id=f"{version}{module}.{name}")
    for version, modules in (("0.1.0", FIRST_RELEASE), ("0.2.0", ADDED_BY_THE_SECOND))
    for module, names in modules.items()
    for name, arguments in names.items()
]


def spelled(parameter):
    if parameter.kind is parameter.VAR_POSITIONAL:
        return f"*{parameter.name}"
    assert parameter.kind is parameter.POSITIONAL_OR_KEYWORD
    if parameter.default is parameter.empty:
        return parameter.name
    return f"{parameter.name}={'...' if isfunction(parameter.default) else parameter.default}"


@pytest.mark.parametrize(("module", "name", "arguments"), RELEASED)
def test_a_released_name_is_public_and_takes_its_arguments(module, name, arguments):
    home = import_module(f"aoc_helpers{module}")
    assert name in home.__all__
    thing = getattr(home, name)
    if arguments is not None:
        released = re.findall(r"(?:[^,( ]|\(.*?\))+", arguments)  # range(1, 11) holds a comma
        now = list(signature(thing).parameters.values())
        for was, parameter in zip(released, now[: len(released)], strict=True):
            assert was in (spelled(parameter), parameter.name)  # it may gain a default
        assert all(added.default is not added.empty for added in now[len(released) :])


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

"""One call of every public picture. A test fails until a new picture is added here."""

from pkgutil import resolve_name

import numpy as np

from aoc_helpers import stacks
from aoc_helpers.discs.cases import EXAMPLE as DISCS
from aoc_helpers.stacks.cases import EXAMPLE as STACKS

ARGUMENTS = {
    "notebook.steps_chart": ({1: 10, 2: 40}, {8: 640}, "Title", "size"),
    "notebook.timing_chart": ({"one": abs}, {1: 1, 10: 10}, "Title", "size"),
    "stacks.plots.both_cranes": (STACKS.stacks, STACKS.stacks),
    "stacks.plots.filmstrip": (stacks.history(STACKS, True), STACKS.moves, True),
    "stacks.plots.heights": ([[4, 0], [1, 3]],),
    "stacks.plots.quarter_turn": (["[A]", " 1 "], [" [", "1A", " ]"]),
    "stacks.explorers.cranes": (STACKS,),
    "stacks.explorers.own_input": (STACKS,),
    "discs.plots.phases": (DISCS, 0),
    "discs.plots.remainders": ((3, 5),),
    "discs.plots.sieve": (DISCS, [[0, 5], [5]], 10),
    "discs.plots.wheels": (DISCS, 0),
    "discs.explorers.sculpture": (DISCS,),
    "discs.explorers.own_input": (DISCS,),
    "dice.plots.growth": ([(1, 0, 0, 1), (6, 21, 0, 1)],),
    "dice.plots.matrix": (np.eye(30, 10, -12, dtype=int),),
    "dice.plots.race": ([(0, 0), (10, 0)], 2),
    "dice.plots.rolls": ({3: 1, 4: 3},),
    "dice.plots.start_maps": ({(1, 2): 0.4}, {(1, 2): 0.7}),
    "dice.plots.track": ([(4, 8), (10, 8)], [6]),
    "dice.explorers.universes": ((4, 8),),
    "dice.explorers.practice": ((4, 8),),
    "dice.explorers.own_input": ((4, 8),),
}


def draw(name):
    return resolve_name(f"aoc_helpers.{name}")(*ARGUMENTS[name])

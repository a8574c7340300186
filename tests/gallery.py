"""One call of every public picture. A test fails until a new picture is added here."""

from pkgutil import resolve_name

import numpy as np

from aoc_helpers import stacks
from aoc_helpers.discs.cases import EXAMPLE as DISCS
from aoc_helpers.stacks.cases import EXAMPLE as STACKS

STATES = stacks.history(STACKS, True)
TREE = [[(4, 0)], [(7, 7), (2, 2)], [(5, 9), (1, 8), (5, 9), (3, 5)]]
ARGUMENTS = {
    "notebook.growth_chart": (abs, int, 1000),
    "stacks.diagrams.handing_on": (STACKS.moves, STATES, True),
    "stacks.diagrams.pop_or_slice": (STACKS.moves[1], *STATES[1:3]),
    "stacks.diagrams.quarter_turn": (["[A]", " 1 "], [" [", "1A", " ]"]),
    "stacks.diagrams.rewind": (STACKS.moves, STATES, [(0, 1), (0, 2), *[(2, 0)] * 3], True),
    "stacks.diagrams.two_cranes": (STACKS.moves, STATES, stacks.history(STACKS, False)),
    "stacks.diagrams.undoing": (STACKS.moves[1], *STATES[1:3], {(2, 0): (0, 2)}),
    "stacks.diagrams.wasted_work": (STACKS.moves, STATES, True),
    "stacks.explorers.heights": (STACKS,),
    "stacks.explorers.starting_stacks": (STACKS,),
    "discs.diagrams.counting_back": (5, [0, 4, 3]),
    "discs.diagrams.euclid": ([(3, 2, 1, 0), (1, 2, 1, 0)],),
    "discs.diagrams.falling": (DISCS, [0, 5]),
    "discs.diagrams.opening": (DISCS, [0, 5]),
    "discs.diagrams.sieve": (DISCS, [[0, 5], [5]], 10),
    "discs.diagrams.turning_ahead": (DISCS, [0, 1], 5),
    "discs.diagrams.walk": ((2, 3), [(t % 2, t % 3) for t in range(7)]),
    "discs.explorers.phases": (DISCS,),
    "dice.diagrams.calls": ([((4, 0), (8, 0)), ((8, 0), (7, 7))], [(27, 0), (0, 1)]),
    "dice.diagrams.flowing": ([{(4, 0): 1}, {(7, 7): 1}], 21),
    "dice.diagrams.folding": (TREE,),
    "dice.diagrams.heaps": ([(1, 2), (2, 1), (2, 2)], [3, 3, 4]),
    "dice.diagrams.meeting": (([0, 21, 162], [1, 6, 0]), ([0, 26, 27], [1, 1, 0])),
    "dice.diagrams.practice": ((4, 8),),
    "dice.diagrams.repeating": ([1, 2] * 3, 2),
    "dice.diagrams.splitting": ((4, 8), 2, lambda pawn, steps: (1, pawn[1] + steps - 2)),
    "dice.explorers.growth": ((4, 8),),
    "dice.explorers.odds": ((4, 8),),
    "dice.plots.steps": ({"slow": {1: 10, 2: 1000}, "fast": {1: 10, 2: 20}},),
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

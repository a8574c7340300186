"""What the tests that every lesson shares need to know about this one."""

from aoc_helpers.stacks import history
from aoc_helpers.stacks.cases import EXAMPLE

STATES = history(EXAMPLE, True)

# The arguments for one call of each public picture.
PICTURES = {
    "diagrams.handing_on": (EXAMPLE.moves, STATES, True),
    "diagrams.pop_or_slice": (EXAMPLE.moves[1], *STATES[1:3]),
    "diagrams.quarter_turn": (["[A]", " 1 "], [" [", "1A", " ]"]),
    "diagrams.rewind": (EXAMPLE.moves, STATES, [(0, 1), (0, 2), *[(2, 0)] * 3], True),
    "diagrams.two_cranes": (EXAMPLE.moves, STATES, history(EXAMPLE, False)),
    "diagrams.undoing": (EXAMPLE.moves[1], *STATES[1:3], {(2, 0): (0, 2)}),
    "diagrams.wasted_work": (EXAMPLE.moves, STATES, True),
    "explorers.follow_back": (),
    "explorers.heights": (EXAMPLE,),
    "explorers.own_input": (),
    "explorers.starting_stacks": (EXAMPLE,),
    "plots.heights": ([[4, 0], [1, 3]],),
}
# For each turn: some code in our version, a slip to put there, and the bug to be named.
SLIPS = {
    "one_at_a_time": ("if flips:", "if not flips:", "other part's crane"),
    "undo": ("amount - 1 - depth", "amount - depth", ""),
    "backwards": ("reversed(puzzle.moves)", "puzzle.moves", ""),
    "part2_with_strings": ("len(stacks[source]) - amount :", "-amount:", "[-0:]"),
    "bottom_crates": ("heights[stack] - 1", "0", ""),
    "undo_all": ("reversed(moves)", "moves", ""),
    "weak_crane": ("min((trip + 1) * capacity, move.amount)", "(trip + 1) * capacity", ""),
}
# For each explorer but the input box: a slider, a key to press on it, and the new caption.
SLIDER_STEPS = [
    ("stack 1 starts with", "End", "are CMB in"),
    ("move", "End", "YKXZKTTLA"),
    ("multiply the crates by", "End", "4 steps, where the crane moves 7,000,000 crates"),
]

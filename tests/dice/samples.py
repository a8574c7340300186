"""What the tests that every lesson shares need to know about this one."""

import numpy as np

TREE = [[(4, 0)], [(7, 7), (2, 2)], [(5, 9), (1, 8), (5, 9), (3, 5)]]

# The arguments for one call of each public picture.
PICTURES = {
    "diagrams.calls": ([((4, 0), (8, 0)), ((8, 0), (7, 7))], [(27, 0), (0, 1)]),
    "diagrams.flowing": ([{(4, 0): 1}, {(7, 7): 1}], 21),
    "diagrams.folding": (TREE,),
    "diagrams.heaps": ([(1, 2), (2, 1), (2, 2)], [3, 3, 4]),
    "diagrams.meeting": (([0, 21, 162], [1, 6, 0]), ([0, 26, 27], [1, 1, 0])),
    "diagrams.practice": ((4, 8),),
    "diagrams.repeating": ([1, 2] * 3, 2),
    "diagrams.splitting": ((4, 8), 2, lambda pawn, steps: (1, pawn[1] + steps - 2)),
    "explorers.choose_the_key": (),
    "explorers.growth": ((4, 8),),
    "explorers.odds": ((4, 8),),
    "explorers.own_input": (),
    "explorers.practice": ((4, 8),),
    "plots.growth": ([(1, 0, 0, 1), (6, 21, 0, 1)],),
    "plots.matrix": (np.eye(30, 10, -12, dtype=int),),
    "plots.start_maps": ({(1, 2): 0.4}, {(1, 2): 0.7}),
    "plots.steps": ({"slow": {1: 10, 2: 1000}, "fast": {1: 10, 2: 20}},),
}
# For each turn: some code in our version, a slip to put there, and the bug to be named.
SLIPS = {
    "part1": ("mover[1] * rolls", "mover[1] * rolls // 3", "Counting turns"),
    "grouped": ("ways * my_wins", "my_wins", ""),
    "remembered": ("their_wins, my_wins", "my_wins, their_wins", ""),
    "part1_from_zero": ("start - 1 for", "start for", "label as an index"),
    "longest_game": ("1 + max(", "1 + min(", ""),
    "handicap": ("line - targets[0]", "0", ""),
    "many_players": ("27 * universes", "universes", ""),
}
# For each explorer but the input box: a slider, a key to press on it, and the new caption.
SLIDER_STEPS = [
    ("turn", "ArrowRight", "Scores: 10 and 0"),
    ("target", "Home", "Player 1 wins 27 universes"),
    ("target", "End", "to a target of 21, this key takes"),
    ("player 1 starts on", "ArrowRight", "chance of 81.7%"),
]

"""What the tests that every lesson shares need to know about this one."""

from aoc_helpers.discs.cases import EXAMPLE

# The arguments for one call of each public picture.
PICTURES = {
    "diagrams.counting_back": (5, [0, 4, 3]),
    "diagrams.euclid": ([(3, 2, 1, 0), (1, 2, 1, 0)],),
    "diagrams.falling": (EXAMPLE, [0, 5]),
    "diagrams.opening": (EXAMPLE, [0, 5]),
    "diagrams.sieve": (EXAMPLE, [[0, 5], [5]], 10),
    "diagrams.turning_ahead": (EXAMPLE, [0, 1], 5),
    "diagrams.walk": ((2, 3), [(t % 2, t % 3) for t in range(7)]),
    "explorers.be_the_sieve": (),
    "explorers.own_input": (),
    "explorers.phases": (EXAMPLE,),
    "explorers.sculpture": (EXAMPLE,),
    "plots.phases": (EXAMPLE, 0),
}
# For each turn: some code in our version, a slip to put there, and the bug to be named.
SLIPS = {
    "try_every_time": ("press = 0", "press = 1", "time 1"),
    "sieve": ("press, stride = 0, 1", "press, stride = 1, 1", "time 1"),
    "merge": ("(goal - press)", "(press - goal)", ""),
    "slow_fall": ("delay * disc.depth", "0", "same moment"),
    "safe_sieve": ("lcm(stride, disc.size)", "stride * disc.size", "product of the sizes"),
    "count_presses": ("lcm(*[", "prod([", ""),
    "geared": ("(time + depth)", "time", ""),
}
# For each explorer but the input box: a slider, a key to press on it, and the new caption.
SLIDER_STEPS = [
    ("disc 1 starts at", "Home", "works: 9,"),
    ("press at", "End", "time 29,"),
    ("stride", "End", "A stride of 120 keeps discs 1 and 2 open"),
]

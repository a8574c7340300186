"""One call of every public picture, for the tests of what they all have in common."""

from pkgutil import resolve_name

from tests.sample_inputs import SOLVERS, public_names, samples

ARGUMENTS = {
    "notebook.growth_chart": (abs, int, 1000),
    "notebook.steps_chart": ({1: 10, 2: 40}, {8: 640}, "Title", "size"),
    "notebook.timing_chart": ({"one": abs}, {1: 1, 10: 10}, "Title", "size"),
} | {
    f"{puzzle}.{part}.{name}": samples(puzzle).PICTURES[f"{part}.{name}"]
    for puzzle in SOLVERS
    for part in ("diagrams", "plots", "explorers")
    for name in public_names(puzzle, part)
}


def draw(name):
    return resolve_name(f"aoc_helpers.{name}")(*ARGUMENTS[name])

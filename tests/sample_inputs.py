"""The inputs that several tests share."""

import json
from pathlib import Path

from aoc_helpers import dice, discs, stacks
from aoc_helpers._input.shipped_files import HOME

MESSY = Path(__file__).parent / "messy_inputs"
EXPECTED = json.loads((MESSY / "expected.json").read_bytes())
SOLVERS = {"stacks": stacks, "discs": discs, "dice": dice}


def example(name):
    return (HOME / "inputs" / f"{name}_example.txt").read_bytes()

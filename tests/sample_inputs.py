"""The inputs that several tests share."""

import json
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from aoc_helpers._input.shipped_files import HOME
from aoc_helpers.puzzles import FOLDERS

MESSY = Path(__file__).parent / "messy_inputs"
EXPECTED = json.loads((MESSY / "expected.json").read_bytes())
SOLVERS = {name: import_module(f"aoc_helpers.{name}") for name in FOLDERS}


def example(name):
    return (HOME / "inputs" / f"{name}_example.txt").read_bytes()


def samples(name):
    """What a puzzle, or the practice notebook, gives the tests that every lesson shares."""
    return import_module(f"tests.{name}.samples")


def public_names(name, part):
    """The public names in one part of a puzzle's folder. It may not have that part."""
    module = f"aoc_helpers.{name}.{part}"
    return import_module(module).__all__ if find_spec(module) else []

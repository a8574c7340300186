"""Films of the discs. Each one draws the data that it is given, right or wrong."""

from aoc_helpers.discs.diagrams.capsules import falling, turning_ahead
from aoc_helpers.discs.diagrams.rectangles import euclid
from aoc_helpers.discs.diagrams.remainders import counting_back, walk
from aoc_helpers.discs.diagrams.sieving import opening, sieve

__all__ = ["counting_back", "euclid", "falling", "opening", "sieve", "turning_ahead", "walk"]

"""Puzzles that are made to be hard for the reference solvers."""

import random
import string

from aoc_helpers.stacks.parsing import Move, Puzzle


def all_riding(stacks: int, moves: int, under: int = 0) -> Puzzle:
    """A hard case for tracing: every final top rides in almost every load.

    One pile goes to and fro, and then its top crates are dealt out, one to each stack.
    """
    pile = "".join(random.Random(stacks).choices(string.ascii_uppercase, k=stacks + under))
    to_and_fro = [Move(len(pile), 0, 1), Move(len(pile), 1, 0)] * (moves // 2)
    dealing = [Move(1, 0, target) for target in range(1, stacks)]
    return Puzzle((pile, *[""] * (stacks - 1)), (*to_and_fro, *dealing))

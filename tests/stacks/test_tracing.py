import random

import pytest
from hypothesis import given

from aoc_helpers.stacks import cases
from aoc_helpers.stacks.parsing import Puzzle
from aoc_helpers.stacks.solvers import TALL, history, top_crates, trace_tops
from benchmarks.hard_cases import all_riding
from tests.strategies import stack_puzzles


def assert_traced_rightly(puzzle):
    for flips in (True, False):
        tops = "".join(stack[-1:] for stack in history(puzzle, flips)[-1])
        assert trace_tops(puzzle, flips) == top_crates(puzzle, flips) == tops


@given(stack_puzzles())
def test_small_puzzles(puzzle):
    assert_traced_rightly(puzzle)


@pytest.mark.parametrize("seed", range(12))
def test_many_tops_in_one_load_are_split_up_and_turned_over(seed):
    """Read backwards: the tops gather on one stack, which random moves then cut up."""
    riding = all_riding(stacks=60, moves=0, under=40 * (seed % 2))
    shuffling = cases._with_moves([len(riding.stacks[0]), 0, 0], 80, random.Random(seed))
    undone = [move._replace(source=move.target, target=move.source) for move in shuffling.moves]
    heights = [len(stack) for stack in history(shuffling, True)[-1]]
    letters = iter(map(chr, range(0x100, 0x1000)))  # all different, so no slip can hide
    stacks = ["".join(next(letters) for _ in range(n)) for n in heights + [0] * 57]
    assert_traced_rightly(Puzzle(tuple(stacks), (*undone[::-1], *riding.moves)))


def test_stacks_that_are_tall_enough_to_be_traced():
    assert_traced_rightly(cases.deal(TALL + 1, 300))

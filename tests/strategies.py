"""Hypothesis strategies for valid puzzles."""

from hypothesis import strategies as st

from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks.parsing import Move, Puzzle

starts = st.tuples(st.integers(1, 10), st.integers(1, 10))


@st.composite
def stack_puzzles(draw):
    stacks = draw(
        st.lists(st.text("ABCDEFGH", max_size=5), min_size=1, max_size=12).filter(any)
    )
    heights, moves = [len(stack) for stack in stacks], []
    index = st.integers(0, len(stacks) - 1)
    for source, target in draw(st.lists(st.tuples(index, index), max_size=15)):
        amount = draw(st.integers(0, heights[source]))
        heights[source] -= amount
        heights[target] += amount
        moves.append(Move(amount, source, target))
    return Puzzle(tuple(stacks), tuple(moves))


@st.composite
def disc_puzzles(draw):
    depths = sorted(draw(st.sets(st.integers(1, 9), min_size=1, max_size=4)))
    sizes = [draw(st.integers(1, 12)) for _ in depths]
    return tuple(
        Disc(d, size, draw(st.integers(0, size - 1))) for d, size in zip(depths, sizes)
    )

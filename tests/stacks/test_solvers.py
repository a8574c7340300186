from hypothesis import given

from aoc_helpers import stacks
from aoc_helpers.stacks import cases, solvers
from tests.stacks.paths import path_of_top
from tests.strategies import stack_puzzles


def brute_force(puzzle, flips):
    """Every state, with each crate known by its starting place."""
    piles = [
        [(i, level) for level in range(len(stack))] for i, stack in enumerate(puzzle.stacks)
    ]
    states = [[pile.copy() for pile in piles]]
    for amount, source, target in puzzle.moves:
        if flips:
            for _ in range(amount):
                piles[target].append(piles[source].pop())
        else:
            piles[target] += [piles[source].pop() for _ in range(amount)][::-1]
        states.append([pile.copy() for pile in piles])
    return states


def test_worked_example():
    assert (stacks.part1(cases.EXAMPLE), stacks.part2(cases.EXAMPLE)) == ("CMZ", "MCD")


@given(stack_puzzles())
def test_solvers_agree_with_brute_force(puzzle):
    for flips, solve in ((True, stacks.part1), (False, stacks.part2)):
        states = brute_force(puzzle, flips)
        letters = [
            tuple("".join(puzzle.stacks[i][level] for i, level in pile) for pile in state)
            for state in states
        ]
        assert solve(puzzle) == "".join(stack[-1:] for stack in letters[-1])
        assert stacks.history(puzzle, flips) == letters
        assert solvers.height_history(puzzle) == [list(map(len, state)) for state in states]
        for i, pile in enumerate(states[-1]):
            path = path_of_top(puzzle, i, flips)
            followed = [state[stack][-1 - depth] for state, (stack, depth) in zip(states, path)]
            assert followed == pile[-1:] * len(states)

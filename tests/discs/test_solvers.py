import re
from math import lcm

import pytest
from hypothesis import given

from aoc_helpers import discs
from aoc_helpers.discs import cases
from tests.strategies import disc_puzzles


def brute_force(puzzle):
    for press in range(lcm(*(size for _, size, _ in puzzle))):
        if all((start + press + depth) % size == 0 for depth, size, start in puzzle):
            return press
    return None


def test_worked_example():
    assert (discs.part1(cases.EXAMPLE), discs.part2(cases.EXAMPLE)) == (5, 85)


@given(disc_puzzles())
def test_solvers_agree_with_brute_force_or_name_a_real_conflict(puzzle):
    longer = (*puzzle, (puzzle[-1].depth + 1, 11, 0))
    for solve, all_discs in ((discs.part1, puzzle), (discs.part2, longer)):
        if (expected := brute_force(all_discs)) is not None:
            assert solve(puzzle) == expected
            continue
        with pytest.raises(discs.NeverAlignsError) as conflict:
            solve(puzzle)
        named = re.search(r"discs (\d+) and (\d+)", str(conflict.value)).groups()
        assert brute_force([disc for disc in all_discs if str(disc[0]) in named]) is None


def test_a_thousand_discs_all_line_up():
    puzzle = cases.deal(cases.primes(1000))
    press = discs.part1(puzzle)
    assert all((start + press + depth) % size == 0 for depth, size, start in puzzle)
    assert press < lcm(*(disc.size for disc in puzzle))

import pytest
from hypothesis import given

from aoc_helpers import InputError, stacks
from aoc_helpers.stacks import cases, solvers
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
            path = solvers.path_of_top(puzzle, i, flips)
            followed = [state[stack][-1 - depth] for state, (stack, depth) in zip(states, path)]
            assert followed == pile[-1:] * len(states)


@given(stack_puzzles())
def test_a_stripped_input_with_padded_rows_is_restored(puzzle):
    if puzzle.moves and len(puzzle.stacks) < 10:
        assert stacks.parse(stacks.to_text(puzzle).strip()) == puzzle


@given(stack_puzzles())
def test_stripping_every_line_never_moves_a_crate(puzzle):
    text = "\n".join(line.strip() for line in stacks.to_text(puzzle).splitlines())
    try:
        assert stacks.parse(text) == puzzle
    except InputError as error:
        assert "leading spaces" in str(error)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[A]\n[B] [C]\n1   2", None),
        ("[A] [B]\n[C] [D]\n1   2", ("CA", "DB")),
        ("[A]     [B]\n[C] [D]     [E]\n1   2   3   4", ("C", "DA", "", "EB")),
        ("[A]\n    [B] [C]\n 1   2   3", None),
        ("[A]\n    [B]\n 1   2", ("", "BA")),
        ("[A]\n[B] [C]\n 1   2", ("BA", "C")),
        ("[A] \n[B] [C] \n 1   2 ", ("BA", "C")),
        ("[A]    \n    [B] [C]\n     1   2 ", ("BA", "C")),
        ("[A]\n    [B] [C]\n     1   2", None),
        ("\t    [A]\n\t[B] [C]\n\t 1   2", ("B", "CA")),
    ],
)
def test_lost_indents_are_restored_only_on_evidence(text, expected):
    if expected:
        assert stacks.parse(text).stacks == expected
    else:
        with pytest.raises(InputError, match=r"line 1: .*lost its leading spaces"):
            stacks.parse(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[A]\n[B] [C]\n 1   2\nmove 2 from 2 to 1", r"line 4: .*holds 1.*leading spaces"),
        ("[A]    \n[B] [C]\n 1   2 \nmove 2 from 2 to 1", r"line 4: .*holds 1$"),
        ("[A]    \n    [B]\n 1   2 ", r"line 1: crate \[A\] floats"),
        ("[A] [B]\n 1", "line 1: .*past the last stack"),
        ("[A] [B]\n 1 2", "line 2: .*spacing"),
        ("[A] [B]\n 1   3", "line 2: .*not understood"),
        ("\t[A]\n[B] [C]\n 1   2", "line 1: .*not understood"),
        ("[A]\n[BB]\n 1   2", "line 2: .*not understood"),
        ("[A] [B]\n[C] [D]\n", "line 2: .*cut off"),
        ("[A] [B]\n\nmove 1 from 1 to 2", "line 3: .*labels"),
        ("[A]\n 1   2\nmove -1 from 1 to 2", "line 3: .*negative"),
        ("[A]\n 1   2\nmove 1 from 1 to 2 twice", "line 3: .*not understood"),
        ("[A]\n 1   2\nthen move 1 from 1 to 2", "line 3: .*not understood"),
        ("[A]\n " + "   ".join(map(str, range(1, 1002))), "line 2: .*1,000 stacks"),
    ],
    ids=range(14),
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        stacks.parse(text)


def test_tall_and_wide_drawings_are_read_whole():
    for puzzle in (cases.deal(25_000, 20, stacks=2), cases.deal(2, 20, stacks=1000)):
        assert stacks.parse(stacks.to_text(puzzle)) == puzzle


def test_a_deal_that_would_hang_the_kernel_is_refused():
    with pytest.raises(InputError, match="50 million crates"):
        cases.deal(height=10**9)

import pytest

from aoc_helpers.dice import mistakes as dice
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import mistakes as discs
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import mistakes as stacks
from aoc_helpers.stacks.parsing import Move, Puzzle

STACKS, DISCS = stacks_cases.EXAMPLE, discs_cases.EXAMPLE


# Wrong answers that were worked out apart from the code under test.
WRONG = [
    (stacks, STACKS, 1, "MCD", "other part's crane"),
    (stacks, STACKS, 1, "CDN", "upside down"),
    (stacks, Puzzle(("A", "BC"), ()), 1, "CB", "strip()"),
    (stacks, Puzzle(("ABCDEFGHIJKLM", "N"), (Move(12, 0, 1),)), 2, "LM", "one digit"),
    (stacks, Puzzle(("ABC", "D"), (Move(1, 0, 1),)), 2, "AB", "part 1 left"),
    (stacks, Puzzle(("AB", "CD"), (Move(0, 0, 1),)), 2, "B", "[-0:]"),
    (discs, DISCS, 1, 6, "first second"),
    (discs, DISCS, 1, 1, "same moment"),
    (discs, (Disc(1, 5, 0),), 1, 1, "wrong sign"),
    (discs, DISCS, 2, 75, "wrong depth"),
    (discs, (Disc(1, 3, 2),), 1, 3, "time 1"),
    (discs, (Disc(1, 4, 3), Disc(2, 6, 4), Disc(3, 5, 0)), 1, 72, "product"),
    (dice, (4, 8), 1, 1190820, "% 10"),
    (dice, (3, 7), 1, 739785, "as an index"),
    (dice, (4, 8), 1, 60480, "scoring the roll"),
    (dice, (4, 8), 1, 749988, "finish the round"),
    (dice, (4, 8), 1, 246595, "counting turns"),
    (dice, (4, 8), 2, 307571216519574, "whose turn"),
    (dice, (4, 8), 2, 59966214, "seven sums"),
    (dice, (4, 8), 2, 341960390180808, "wrong player"),
]


@pytest.mark.parametrize(("module", "puzzle", "part", "answer", "name"), WRONG)
def test_each_mistake_is_recognised(module, puzzle, part, answer, name):
    assert name in " ".join(module.why_wrong(puzzle, part, answer).lower().split())


def test_no_mistake_is_left_untested():
    for module in (stacks, discs, dice):
        names = [name for owner, *_, name in WRONG if owner is module]
        assert all(any(name in wrong.name for name in names) for wrong in module.MISTAKES)


@pytest.mark.parametrize(
    ("module", "puzzles"),
    [
        (stacks, stacks_cases.small_puzzles()),
        (discs, discs_cases.small_coprime()),
        (dice, [(a, b) for a in range(1, 11) for b in range(1, 11)]),
    ],
)
def test_a_right_answer_is_never_called_a_mistake(module, puzzles):
    for puzzle in puzzles:
        for part, solve in ((1, module.RECORD.part1), (2, module.RECORD.part2)):
            assert module.why_wrong(puzzle, part, solve(puzzle)).startswith("That is right")


def test_printing_habits_are_forgiven():
    assert stacks.why_wrong(STACKS, 1, "['C', 'M', 'Z']").endswith("exactly like this: CMZ")
    assert dice.why_wrong((4, 8), 1, " 739,785.0 ").endswith("exactly like this: 739785")


def test_the_other_parts_answer_is_named():
    assert discs.why_wrong(DISCS, 2, 5) == "That is the answer to part 1, not part 2."


@pytest.mark.parametrize("module", [stacks, discs, dice])
def test_an_unknown_mistake_gets_a_tiny_input_with_its_answer(module):
    message = module.why_wrong(module.TINY, 1, "123456")
    assert "none of the common mistakes" in message
    assert f"part 1 is {module.RECORD.part1(module.TINY)}" in message
    assert module.RECORD.to_text(module.TINY).rstrip("\n") in message
